import type { RequestRow, RequestState } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { formatTime } from "../../shell/format.ts";

const STATES: Record<RequestState, [tone: string, meaning: string]> = {
  open: ["accent waiting", "In progress"],
  answered: ["ok", "Answered"],
  failed: ["error", "Failed"],
  caller_left: ["warning", "The caller left"],
};

/** The status that the caller got. A stream that broke after its 200 is not shown as a 200. */
export function StatusBadge({ row: { state, status } }: { row: RequestRow }): VNode {
  const [tone, meaning] = STATES[state];
  let label = `${status ?? "···"}`;
  if (state === "caller_left") label = "left";
  else if (state === "failed" && (status ?? 0) < 400) label = "fail";
  return (
    <span class={`badge status ${tone}`} title={meaning}>
      {label}
    </span>
  );
}

export function Time({ time }: { time: number }): VNode {
  const exact = new Date(time).toISOString();
  return (
    <time dateTime={exact} title={exact}>
      {formatTime(time)}
    </time>
  );
}
