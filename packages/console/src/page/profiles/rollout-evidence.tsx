import type {
  MeasureComparison,
  MeasureFigures,
  RolloutMeasure,
  RolloutVerdict,
} from "@zerolayer/schema/context";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import {
  formatCount,
  formatDollars,
  formatDuration,
  formatPercent,
  formatTime,
} from "../shell/format.ts";
import { usePoll } from "../shell/poll.ts";
import { Scroller } from "../shell/scroller.tsx";
import { POLL_MS } from "./poll.ts";

const VERDICTS: Record<RolloutVerdict, [text: string, tone: string]> = {
  better: ["better", "ok"],
  worse: ["worse", "error"],
  no_evidence: ["no evidence yet", "neutral"],
};

const MEANS: Partial<Record<RolloutMeasure, (mean: number) => string>> = {
  feedback: (score) => score.toFixed(2),
  cost: (dollars) => `${formatDollars(dollars)} a conversation`,
  latency: (ms) => `${formatDuration(ms)} an answer`,
};

/** How a profile's canary compares with its stable version. The gateway must have a database. */
export function RolloutEvidence({ name }: { name: string }): VNode | null {
  const { data, error } = usePoll((signal) => call("compareRollouts", {}, signal), [], POLL_MS);
  const status = data?.rollouts.find(({ profile }) => profile === name);
  const failure = error ? <p class="notice error">{error.message}</p> : null;
  if (!status) return failure;
  const { stable, canary, rollback } = status;
  return (
    <>
      {failure}
      {rollback && (
        <p class="notice error">
          Rolled back at {formatTime(Date.parse(rollback.time))}. {rollback.reason} To try again,
          name a new canary, or set <code>attempt: {status.attempt + 1}</code> in the rollout.
        </p>
      )}
      {status.warnings.map(({ code, message }) => (
        <p key={code} class="notice warning">
          The split cannot be trusted. {message}
        </p>
      ))}
      <p>
        <Verdict verdict={status.verdict} /> after {formatCount(canary.conversations)} conversations
        on the canary and {formatCount(stable.conversations)} on the stable version
      </p>
      <Scroller label="The canary beside the stable version">
        <table>
          <thead>
            <tr>
              <th scope="col">Measure</th>
              <th scope="col">Conversations in which</th>
              {["Stable", "Canary", "Ratio (95% interval)"].map((heading) => (
                <th key={heading} scope="col" class="number">
                  {heading}
                </th>
              ))}
              <th scope="col">Verdict</th>
            </tr>
          </thead>
          <tbody>
            {status.measures.map((each) => (
              <Row key={each.measure} comparison={each} />
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}

function Row({ comparison }: { comparison: MeasureComparison }): VNode {
  const { measure, stable, canary, ratio, ratio_low: low, ratio_high: high } = comparison;
  const interval = `${low.toFixed(2)} ${high === undefined ? "or more" : `to ${high.toFixed(2)}`}`;
  return (
    <tr>
      <th scope="row">
        {measure} {comparison.rolls_back && <span class="badge neutral">rolls back</span>}
      </th>
      <td>{comparison.description}</td>
      <Figures measure={measure} figures={stable} />
      <Figures measure={measure} figures={canary} />
      <td class="number">
        {stable.count + canary.count === 0 ? "–" : `${ratio?.toFixed(2) ?? "–"} (${interval})`}
      </td>
      <td>
        <Verdict verdict={comparison.verdict} />
      </td>
    </tr>
  );
}

function Figures({
  measure,
  figures,
}: {
  measure: RolloutMeasure;
  figures: MeasureFigures;
}): VNode {
  const { rate, count, mean } = figures;
  return (
    <td class="number">
      {rate === undefined ? "–" : `${formatPercent(rate)} (${formatCount(count)})`}
      {mean !== undefined && <div class="muted">mean {MEANS[measure]?.(mean)}</div>}
    </td>
  );
}

function Verdict({ verdict }: { verdict: RolloutVerdict }): VNode {
  const [text, tone] = VERDICTS[verdict];
  return <span class={`badge ${tone}`}>{text}</span>;
}
