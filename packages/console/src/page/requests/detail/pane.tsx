// One request in full. It is loaded again whenever the list says that there is more to show.
import type { RequestDetail, RequestRow } from "@zerolayer/schema/console";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { BASE_URL, CallError, call, connected } from "../../shell/client.ts";
import { formatDuration } from "../../shell/format.ts";
import { usePoll } from "../../shell/poll.ts";
import { useStore } from "../../shell/store.ts";
import { canRepeat, curlCommand } from "../curl.ts";
import { CopyButton } from "../parts/copy.tsx";
import { StatusBadge, Time } from "../parts/status.tsx";
import { Placeholders, patternOf } from "../parts/text.tsx";
import { useShortcuts } from "../shortcuts.ts";
import { Events } from "./events.tsx";
import { Panel } from "./panel.tsx";
import { RawRequest, RawResponse } from "./raw.tsx";
import { type Jump, Summary } from "./summary.tsx";

const OPEN_POLL_MS = 200;
const TABS = ["Conversation", "Events", "Request", "Response"];

interface PaneProps {
  id: string;
  /** The request's row in the list, unless the list lacks it. */
  row?: RequestRow;
  generation: string;
  /** The address of a request, or with no id that of the list. */
  linkTo(id?: string): string;
}

function isDetail(loaded?: RequestDetail | CallError): loaded is RequestDetail {
  return loaded !== undefined && !(loaded instanceof CallError);
}

/** The server's refusal takes the request's place on the page. A lost connection does not. */
function refusalOf(error: unknown): CallError {
  if (error instanceof CallError && error.status) return error;
  throw error;
}

export function RequestPane({ id, row, generation, linkTo }: PaneProps): VNode {
  const listedVersion = useRef(row?.version);
  listedVersion.current = row?.version;
  // An open request's version is no input: each change would abort a load, and a large one would
  // never finish.
  const stage = row?.state === "open" ? "open" : row?.version;
  const { data: detail } = usePoll<RequestDetail | CallError>(
    async (signal, previous) => {
      const isCurrent = isDetail(previous) && previous.row.version === listedVersion.current;
      return isCurrent ? previous : call("getRequest", { id }, signal).catch(refusalOf);
    },
    [id, stage, generation, useStore(connected)],
    (loaded) => (isDetail(loaded) && loaded.row.state === "open" ? OPEN_POLL_MS : undefined),
  );
  return (
    <>
      <a class="back" href={linkTo()}>
        ← Requests
      </a>
      {detail instanceof CallError ? (
        <div class="empty">
          <h2>Cannot show this request</h2>
          <p>{detail.message}</p>
          <a href={linkTo()}>Show the latest</a>
        </div>
      ) : (
        // After a reset, the mock gives the same id to another request.
        detail && <Request key={detail.row.time} detail={detail} linkTo={linkTo} />
      )}
    </>
  );
}

/** The tab stays as it is from one request to the next. */
let lastTab = 0;

function Request({ detail, linkTo }: { detail: RequestDetail; linkTo(id: string): string }): VNode {
  const [tab, setTab] = useState(lastTab);
  lastTab = tab;
  const [jump, setJump] = useState<Jump>();
  const jumpTo = (to: Jump["to"]) => (): void => {
    setTab(0);
    setJump({ to });
  };
  useShortcuts({
    ...Object.fromEntries(TABS.map((_, at) => [at + 1, () => setTab(at)])),
    n: jumpTo("next finding"),
    r: jumpTo("reply"),
  });
  // A panel is drawn when it is first shown, and then kept with all that was opened in it.
  const visited = useRef(new Set<number>()).current.add(tab);
  const views = [
    <Summary key="summary" detail={detail} jump={jump} linkTo={linkTo} />,
    <Events key="events" detail={detail} />,
    <RawRequest key="request" detail={detail} />,
    <RawResponse key="response" detail={detail} />,
  ];
  const placeholders = useMemo(
    () => patternOf(detail.placeholders ?? []),
    [detail.placeholders?.join()],
  );
  const isStreaming = detail.row.state === "open" && detail.row.status !== undefined;
  return (
    <Placeholders.Provider value={placeholders}>
      <Heading detail={detail} />
      <TabBar current={tab} onSelect={setTab} />
      {TABS.map((name, at) => (
        <Panel key={name} name={name} isShown={at === tab} isGrowing={isStreaming && at < 2}>
          {visited.has(at) && views[at]}
        </Panel>
      ))}
    </Placeholders.Provider>
  );
}

function Heading({ detail: { row, sent, key, rule } }: { detail: RequestDetail }): VNode {
  const facts: ComponentChildren[] = [
    /^\d+$/.test(row.id) && `#${row.id}`,
    <Time key="time" time={row.time} />,
    row.title && row.route,
    row.model,
    row.duration_ms !== undefined && formatDuration(row.duration_ms),
    row.account && `account ${row.account}`,
    key && `key ${key}`,
    rule && `rule ${rule}`,
    row.request_id,
  ];
  return (
    <header class="heading">
      <h2>
        <StatusBadge row={row} />
        <bdi>{row.title || row.route}</bdi>
      </h2>
      {sent && canRepeat(sent) && (
        <CopyButton label="Copy as curl" text={() => curlCommand(BASE_URL, sent)} />
      )}
      <p class="meta">{facts.map((fact) => fact && <bdi>{fact}</bdi>)}</p>
    </header>
  );
}

function TabBar({ current, onSelect }: { current: number; onSelect(at: number): void }): VNode {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
    if (!step) return;
    const next = (current + step) % TABS.length;
    onSelect(next);
    ((currentTarget as Element).children[next] as HTMLElement).focus();
  }
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {TABS.map((name, at) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={at === current}
          tabIndex={at === current ? 0 : -1}
          onClick={() => onSelect(at)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
