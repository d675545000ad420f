import type { LimitStanding } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import { formatCount } from "../shell/format.ts";
import { Meter } from "../shell/meter.tsx";
import { usePoll } from "../shell/poll.ts";
import { Scroller } from "../shell/scroller.tsx";
import { exactDollars } from "./figures.tsx";

const POLL_MS = 5000;
/** The gateway logs `spend_alert` from here on. */
const ALERT_SHARE = 0.8;
const AMOUNTS = {
  Limit: "limit_usd",
  Used: "used_usd",
  Held: "held_usd",
  Left: "left_usd",
} as const;
const RESET = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
  timeZoneName: "short",
});

/** The dollar limits as they stand now, whichever period the rest of the page shows. */
export function Limits(): VNode {
  const { data: limits, error } = usePoll((signal) => call("listLimits", {}, signal), [], POLL_MS);
  return (
    <div class="card stack">
      <h3>Dollar limits</h3>
      {error && <p class="notice error">{error.message}</p>}
      {limits?.count === 0 && (
        <p class="muted">
          There are none. Set <code>dollars_per_day</code> or <code>dollars_per_month</code> on a
          key, or under <code>limits</code> in the config.
        </p>
      )}
      {limits && limits.count > 0 && (
        <>
          <Scroller label="Dollar limits">
            <table>
              <thead>
                <tr>
                  <th scope="col">Holder</th>
                  <th scope="col">Period</th>
                  {Object.keys(AMOUNTS).map((name) => (
                    <th key={name} scope="col" class="number">
                      {name}
                    </th>
                  ))}
                  <th scope="col">Resets</th>
                </tr>
              </thead>
              <tbody>
                {limits.data.map((limit) => (
                  <Row key={`${limit.owner} ${limit.name} ${limit.period}`} limit={limit} />
                ))}
              </tbody>
            </table>
          </Scroller>
          <p class="muted">
            Requests and batches in progress hold the most that they can cost. Attempts that are
            unpriced or were cut short count at an estimate.
            {limits.count > limits.data.length &&
              ` These are the fullest ${limits.data.length} of ${formatCount(limits.count)}.`}
          </p>
        </>
      )}
    </div>
  );
}

function Row({ limit }: { limit: LimitStanding }): VNode {
  const amount = Number(limit.limit_usd);
  const used = amount > 0 ? Number(limit.used_usd) / amount : 1;
  const held = amount > 0 ? Number(limit.held_usd) / amount : 0;
  const tone = used >= 1 ? "error" : used >= ALERT_SHARE ? "warning" : "accent";
  return (
    <tr>
      <th scope="row" class="holder">
        <span class="muted">{limit.owner}</span> <bdi>{limit.name}</bdi>{" "}
        {tone !== "accent" && (
          <span class={`badge ${tone}`}>{tone === "error" ? "spent" : "nearly spent"}</span>
        )}
        <Meter share={used} pending={held} tone={tone} />
      </th>
      <td>{limit.period}</td>
      {Object.values(AMOUNTS).map((field) => (
        <td key={field} class="number">
          {exactDollars(limit[field])}
        </td>
      ))}
      <td class="resets">
        <time dateTime={new Date(limit.resets_at).toISOString()}>
          {RESET.format(limit.resets_at)}
        </time>
      </td>
    </tr>
  );
}
