// The Request and Response tabs, which show the exchange as HTTP.
import type { RequestDetail, SentAnswer, SentRequest } from "@zerolayer/schema/console";
import { counted } from "@zerolayer/wire";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Body } from "../parts/body.tsx";
import { CopyButton } from "../parts/copy.tsx";
import { VisibilityNotice } from "./notices.tsx";
import { useUpstreamRequest } from "./upstream-request.tsx";

export function RawRequest({ detail }: { detail: RequestDetail }): VNode {
  const { sent } = detail;
  const upstream = useUpstreamRequest(detail);
  if (!sent) return <VisibilityNotice visibility={detail.visibility} />;
  if (!upstream.sent) return <Http message={sent} />;
  return (
    <div class="sides">
      <div class="stack">
        <h3 class="side">The caller sent</h3>
        <Http message={sent} />
      </div>
      <div class="stack">
        <h3 class="side">{upstream.label}</h3>
        <Http message={upstream.sent} />
      </div>
    </div>
  );
}

export function RawResponse({ detail: { answer, row } }: { detail: RequestDetail }): VNode {
  if (answer) return <Http message={answer} />;
  if (row.state === "open") return <p class="muted">No answer yet.</p>;
  return (
    <p class="muted">{row.status ? "The answer was not kept." : "The caller got no answer."}</p>
  );
}

function Http({ message }: { message: SentRequest | SentAnswer }): VNode {
  const { headers, body, truncated } = message;
  const [isVerbatim, setVerbatim] = useState(false);
  return (
    <div class="stack raw">
      <p class="first-line">
        {"status" in message ? message.status : `${message.method} ${message.url}`}
      </p>
      <dl class="headers">
        {Object.entries(headers).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {body === undefined && <p class="muted">The body is not shown.</p>}
      {body && (
        <>
          <div class="toolbar">
            <span class="muted">
              {truncated && "The first "}
              {counted(body.length, "character")}
            </span>
            <button
              type="button"
              class="button"
              aria-pressed={isVerbatim}
              onClick={() => setVerbatim(!isVerbatim)}
            >
              Unformatted
            </button>
            <CopyButton label="Copy body" text={() => body} />
          </div>
          <Body body={body} isVerbatim={isVerbatim} />
        </>
      )}
    </div>
  );
}
