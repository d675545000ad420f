import type { AttemptCount, UpstreamStatus } from "@zerolayer/schema/console";
import type { ComponentChildren, VNode } from "preact";
import { formatCount, formatPercent } from "../shell/format.ts";
import { Meter } from "../shell/meter.tsx";
import { describeRest, OUTCOMES, RETRY_EVENTS, serviceName } from "./words.ts";

/** Below these shares of a rate limit, the router moves new conversations, and then all of them. */
const LOW = 0.1;
const SPENT = 0.02;

interface CardProps {
  upstream: UpstreamStatus;
  hasFailover: boolean;
}

export function UpstreamCard({ upstream, hasFailover }: CardProps): VNode {
  const { name, platform, address, priority, weight, models, rests, attempts } = upstream;
  const total = sumOf(attempts);
  const errors = sumOf(attempts.filter(isError));
  const [tone, state] = stateOf(upstream);
  const facts = {
    Priority: priority,
    Weight: weight === 0 ? "0, drained" : weight,
    Attempts: formatCount(total),
    Errors: formatCount(errors) + (errors > 0 ? ` (${formatPercent(errors / total)})` : ""),
    Models: models.join(", ") || "All",
  };
  return (
    <section class="card stack upstream" aria-label={name}>
      <div class="toolbar">
        <h3 dir="auto">{name}</h3>
        {hasFailover && <span class={`badge ${tone}`}>{state}</span>}
        <span class="muted" dir="auto">
          {[platform, address].filter(Boolean).join(" · ")}
        </span>
      </div>
      {rests.map((rest) => (
        <p key={`${rest.service} ${rest.cause} ${rest.status}`} class="notice error">
          {describeRest(rest)}
        </p>
      ))}
      <dl class="key-facts">
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      {total > 0 && <Details upstream={upstream} hasFailover={hasFailover} />}
    </section>
  );
}

function Details({ upstream: { attempts, retries, headroom }, hasFailover }: CardProps): VNode {
  const outcomes = attempts.map(({ outcome, status, count }): Row => {
    return [(OUTCOMES[outcome] ?? outcome) + (status ? ` (${status})` : ""), formatCount(count)];
  });
  const events = Object.entries(retries).map(([event, count]): Row => {
    return [RETRY_EVENTS[event] ?? event, formatCount(count)];
  });
  const shares = headroom.map(({ service, share }): Row => {
    const tone = share < SPENT ? "error" : share < LOW ? "warning" : "ok";
    const figure = (
      <span class="headroom">
        <Meter share={share} tone={tone} />
        {formatPercent(share)}
      </span>
    );
    return [serviceName(service), figure];
  });
  return (
    <div class="upstream-details">
      <Figures title="Attempts" rows={outcomes} />
      {hasFailover && <Figures title="Retries" rows={events} />}
      {hasFailover && (
        <Figures
          title="Rate limit left at the last answer"
          rows={shares}
          none="No answer has reported one."
        />
      )}
    </div>
  );
}

type Row = [name: string, figure: ComponentChildren];

function Figures({
  title,
  rows,
  none = "None.",
}: {
  title: string;
  rows: Row[];
  none?: string;
}): VNode {
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {rows.map(([name, figure]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class="number">{figure}</td>
          </tr>
        ))}
        {rows.length === 0 && (
          <tr>
            <td class="muted">{none}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** An upstream is called healthy only once it has answered, and for as long as it is not resting. */
function stateOf({ rests, attempts }: UpstreamStatus): [tone: string, state: string] {
  const resting = rests.filter(({ seconds_left }) => seconds_left > 0);
  if (resting.some(({ service }) => service === "access")) return ["error", "resting"];
  if (resting.length > 0) return ["error", "partly resting"];
  if (rests.length > 0) return ["warning", "on trial"];
  if (attempts.some(({ outcome }) => outcome === "answered")) return ["ok", "healthy"];
  return attempts.length > 0 ? ["warning", "no success yet"] : ["neutral", "not called yet"];
}

/** A caller who leaves is no fault of the upstream's. */
function isError({ outcome }: AttemptCount): boolean {
  return outcome !== "answered" && outcome !== "abandoned";
}

function sumOf(attempts: AttemptCount[]): number {
  return attempts.reduce((sum, { count }) => sum + count, 0);
}
