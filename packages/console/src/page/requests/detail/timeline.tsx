// The profile, guards, attempts and tool calls of a gateway request on one scale, with their cost.
import type {
  AttemptDetail,
  GuardEvent,
  RequestDetail,
  ToolEvent,
} from "@zerolayer/schema/console";
import { counted } from "@zerolayer/wire";
import type { VNode } from "preact";
import { formatCount, formatDollars, formatDuration } from "../../shell/format.ts";

interface Step {
  kind: string;
  name: string;
  tone: string;
  facts: (string | number | false | undefined)[];
  /** In milliseconds from the request's start. A step with no `end` takes no time. */
  start?: number;
  end?: number;
  /** Until then, the step was waiting for its first token. */
  firstToken?: number;
  cost?: string;
  /** Where it goes in the list, if it has no `start`. */
  order?: number;
}

const GUARD_VERBS: Record<string, string> = {
  redact: "redacted",
  block: "blocked",
  restart: "restarted on",
};

function guardStep({ guard, action, direction, count, start_ms }: GuardEvent): Step {
  const matches = count === 1 ? "1 match" : `${formatCount(count)} matches`;
  return {
    kind: "Guard",
    name: guard,
    tone: action === "block" ? "error" : "warning",
    facts: [`${GUARD_VERBS[action] ?? action} ${matches} in the ${direction}`],
    start: start_ms,
    order: direction === "input" ? 0 : Number.MAX_VALUE,
  };
}

/** `now` is undefined once the request has ended. */
function attemptStep(attempt: AttemptDetail, index: number, now?: number): Step {
  const { purpose = "message", outcome, status, tokens, cost_usd, estimated } = attempt;
  const isRunning = attempt.end_ms === undefined && now !== undefined;
  return {
    kind: `${purpose === "message" ? "Attempt" : purpose} ${index + 1}`,
    name: attempt.upstream,
    tone: isRunning ? "accent" : outcome === "answered" ? "ok" : "error",
    facts: [
      [status, isRunning ? "in progress" : outcome].join(" ").trim(),
      tokens && `${formatCount(tokens.input)} in`,
      !!tokens?.cache_read && `${formatCount(tokens.cache_read)} from cache`,
      !!tokens?.cache_write && `${formatCount(tokens.cache_write)} to cache`,
      tokens && `${formatCount(tokens.output)} out`,
      estimated && "estimated",
    ],
    start: attempt.start_ms,
    end: isRunning ? Math.max(now, attempt.start_ms) : attempt.end_ms,
    firstToken: attempt.first_token_ms,
    cost: cost_usd,
  };
}

function toolStep({ tool, outcome, count, start_ms, end_ms }: ToolEvent): Step {
  return {
    kind: "Tool",
    name: tool,
    tone: outcome === "ok" ? "tool-call" : "error",
    facts: [outcome, count > 1 && counted(count, "call")],
    start: start_ms,
    end: end_ms,
    order: Number.MAX_VALUE,
  };
}

function stepsOf({ row, guards, attempts, tools, context_tokens }: RequestDetail): Step[] {
  const now = row.state === "open" ? Date.now() - row.time : undefined;
  const tokens = !!context_tokens && `${counted(context_tokens, "token")} of the input`;
  const profile = row.profile
    ? [{ kind: "Profile", name: row.profile, tone: "accent", facts: [tokens], start: 0 }]
    : [];
  const steps: Step[] = [
    ...profile,
    ...guards.map(guardStep),
    ...attempts.map((attempt, at) => attemptStep(attempt, at, now)),
    ...tools.map(toolStep),
  ];
  return steps.sort((a, b) => (a.start ?? a.order ?? 0) - (b.start ?? b.order ?? 0));
}

export function Timeline({ detail }: { detail: RequestDetail }): VNode | null {
  const { duration_ms, cost_usd } = detail.row;
  const steps = stepsOf(detail);
  if (steps.length === 0) return null;
  const span = Math.max(duration_ms ?? 0, ...steps.map(({ start, end }) => end ?? start ?? 0)) || 1;
  return (
    <table class="timeline">
      <caption class="visually-hidden">Timeline</caption>
      <thead class="visually-hidden">
        <tr>
          {["Step", "When", "Duration", "Cost"].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map((step) => (
          <StepRow step={step} span={span} />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Total
          </th>
          <td class="number">{duration_ms !== undefined && formatDuration(duration_ms)}</td>
          <td class="number">{cost_usd && formatDollars(cost_usd)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function StepRow({ step, span }: { step: Step; span: number }): VNode {
  const { kind, name, tone, facts, start, end, firstToken, cost } = step;
  const length = start !== undefined && end !== undefined ? end - start : undefined;
  const waited = firstToken === undefined ? undefined : firstToken - (start ?? 0);
  const when = [
    `At ${formatDuration(start ?? 0)}`,
    waited !== undefined && `first token after ${formatDuration(waited)}`,
  ]
    .filter(Boolean)
    .join(", ");
  const style = {
    "--start": `${(start ?? 0) / span}`,
    "--length": `${(length ?? 0) / span}`,
    "--waited": `${(waited ?? 0) / (length || 1)}`,
  };
  return (
    <tr class={tone}>
      <th scope="row">
        <span class="kind">{kind}</span> <strong>{name}</strong>{" "}
        <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
      </th>
      <td class="track">
        {start !== undefined && <span role="img" aria-label={when} title={when} style={style} />}
      </td>
      <td class="number">{length !== undefined && formatDuration(length)}</td>
      <td class="number">{cost && formatDollars(cost)}</td>
    </tr>
  );
}
