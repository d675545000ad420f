// The first tab: what went wrong, what the gateway did, the conversation and its reply.
import type { RequestDetail } from "@zerolayer/schema/console";
import type { Finding } from "@zerolayer/schema/mock";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Conversation } from "../conversation/conversation.tsx";
import { FindingsIndex } from "../conversation/findings.tsx";
import { indexFindings, PlacesContext, type Target } from "../conversation/places.tsx";
import { Reply } from "../conversation/reply.tsx";
import { placeOf } from "../conversation/structure.ts";
import { Body } from "../parts/body.tsx";
import { hasFields, parseBody } from "../values.ts";
import { Changes } from "./changes.tsx";
import { CacheMissNotice, FailureNotice, VisibilityNotice } from "./notices.tsx";
import { Timeline } from "./timeline.tsx";

/** A request to scroll. Each is a new object, so that asking twice scrolls twice. */
export interface Jump {
  to: "next finding" | "reply";
}

interface SummaryProps {
  detail: RequestDetail;
  jump?: Jump;
  linkTo(id: string): string;
}

export function Summary({ detail, jump, linkTo }: SummaryProps): VNode {
  const { row, failure, findings, findings_attempt, attempts, cache_miss } = detail;
  // Findings have their places in the request that was checked, so that is the one to draw.
  const checked = findings.length > 0 ? attempts[findings_attempt ?? -1]?.sent : undefined;
  const { body, truncated } = checked ?? detail.sent ?? {};
  const request = useMemo(() => parseBody(body), [body]);
  const hasPlaces = checked !== undefined || findings_attempt === undefined;
  const placed = useMemo(
    () =>
      findings.map((finding): [string, Finding] => [
        hasPlaces ? placeOf(request, finding.location) : "",
        finding,
      ]),
    [request, findings.length],
  );

  const [target, setTarget] = useState<Target>();
  const reply = useRef<HTMLDivElement>(null);
  const findingsVisited = useRef(0);
  useLayoutEffect(() => {
    if (jump?.to === "reply") reply.current?.scrollIntoView();
    const paths = [...new Set(placed.map(([path]) => path))].filter(Boolean);
    if (jump?.to !== "next finding" || paths.length === 0) return;
    setTarget({ path: paths[findingsVisited.current++ % paths.length] as string });
  }, [jump]);

  // It is drawn once, however often a growing reply draws the rest again.
  const conversation = useMemo(() => {
    const goTo = (path: string): void => setTarget({ path });
    const index = indexFindings(placed.filter(([path]) => path));
    return {
      findings: placed.length > 0 && <FindingsIndex placed={placed} goTo={goTo} />,
      request: hasFields(request) ? (
        <PlacesContext.Provider value={{ ...index, target, goTo }}>
          <Conversation request={request} />
        </PlacesContext.Provider>
      ) : (
        body && <Body body={body} />
      ),
    };
  }, [body, placed, target]);

  // The refusal of a faulty request repeats its first finding.
  const isExplained = placed.length > 0 && failure?.message.includes(findings[0]?.message ?? "");
  return (
    <div class="summary stack">
      {failure && (
        <FailureNotice failure={isExplained ? { ...failure, message: "" } : failure} row={row} />
      )}
      {conversation.findings}
      {cache_miss && <CacheMissNotice miss={cache_miss} linkTo={linkTo} />}
      <Timeline detail={detail} />
      <Changes detail={detail} />
      <VisibilityNotice visibility={detail.visibility} />
      {truncated && <p class="notice warning">Only the start of this large body was kept.</p>}
      {checked && (
        <p class="muted">This is the request as the upstream got it, which was checked.</p>
      )}
      {conversation.request}
      <div ref={reply}>
        <Reply detail={detail} />
      </div>
    </div>
  );
}
