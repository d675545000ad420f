import type { Command } from "@commander-js/extra-typings";
import type {
  MeasureComparison,
  MeasureFigures,
  RolloutMeasure,
  RolloutStatus,
} from "@zerolayer/schema/context";
import { visible, ZerolayerError } from "@zerolayer/wire";
import { askDatabase, askGateway, configOption, withGatewayFlags } from "./ledger-shared.ts";
import { formatOption, printJson, printTable } from "./profiles-shared.ts";

export function addRollout(program: Command): void {
  const status = program
    .command("rollout")
    .description("follow the rollout of a profile's new version")
    .command("status")
    .description("compare each canary with its stable version")
    .option("--profile <name>", "the only profile to report")
    .addOption(configOption)
    .addOption(formatOption);
  withGatewayFlags(status).action(async ({ profile, format, url, config, ...access }) => {
    const report = await (url
      ? askGateway(url, access, (client) => client.rollouts.status())
      : askDatabase(config, (reports) => reports.rollouts()));
    const rollouts = report.rollouts.filter((each) => each.profile === (profile ?? each.profile));
    if (profile !== undefined && rollouts.length === 0) {
      const known = report.rollouts.map((each) => each.profile).join(", ") || "none";
      const message = `No rollout of \`${visible(profile)}\` has a canary. Those that have one: ${known}.`;
      throw new ZerolayerError("unknown_profile", message);
    }
    if (format === "json") printJson({ rollouts });
    else if (rollouts.length === 0) console.log("No rollout in the config has a canary.");
    else rollouts.forEach(printStatus);
    if (rollouts.some(needsAttention)) process.exitCode = 1;
  });
}

function needsAttention({ verdict, rollback, warnings }: RolloutStatus): boolean {
  return verdict === "worse" || rollback !== undefined || warnings.length > 0;
}

const VERDICTS = { better: "better", worse: "worse", no_evidence: "no evidence yet" };

function printStatus(status: RolloutStatus, index: number): void {
  const { profile, stable, canary, attempt, percent, state, measures, rollback } = status;
  if (index > 0) console.log();
  const sides = `${profile}@${canary.version} against ${profile}@${stable.version}`;
  const stage = state === "running" ? `running at ${percent}%` : state.replace("_", " ");
  console.log(visible(`${sides}: ${VERDICTS[status.verdict]}`));
  printTable(
    [
      ["Measure", "Conversations in which", "Stable", "Canary", "Ratio (95% interval)", "Verdict"],
      ...measures.map(rowOf),
    ],
    `Attempt ${attempt}, ${stage}. Conversations: ${count(stable.conversations)} stable, ${count(canary.conversations)} canary.`,
  );
  const means = measures.flatMap(meanRowOf);
  if (means.length > 0) {
    printTable([["Mean", "Stable", "Canary", "Change"], ...means], "Means, which are not tested:");
  }
  const notes = status.warnings.map(({ message }) => `The split cannot be trusted. ${message}`);
  if (measures.some(({ rolls_back }) => rolls_back)) notes.unshift("* Rolls back if it is worse.");
  if (rollback) {
    notes.push(
      `Rolled back at ${rollback.time}. ${rollback.reason}`,
      `To try again, name a new canary, or set \`attempt: ${attempt + 1}\` in the rollout.`,
    );
  }
  if (notes.length > 0) console.log(`\n${notes.map(visible).join("\n")}`);
}

function rowOf(comparison: MeasureComparison): string[] {
  const { measure, stable, canary, ratio, ratio_low: low, ratio_high: high } = comparison;
  const interval = `${low.toFixed(2)} ${high === undefined ? "or more" : `to ${high.toFixed(2)}`}`;
  return [
    comparison.rolls_back ? `${measure} *` : measure,
    comparison.description,
    figureOf(stable),
    figureOf(canary),
    stable.count + canary.count === 0 ? "-" : `${ratio?.toFixed(2) ?? "-"} (${interval})`,
    VERDICTS[comparison.verdict],
  ].map(visible);
}

type MeanFormat = [label: string, format: (mean: number) => string];

const MEANS: Partial<Record<RolloutMeasure, MeanFormat>> = {
  feedback: ["Score of a conversation", (score) => score.toFixed(2)],
  cost: ["Cost of a conversation", (dollars) => `$${Number(dollars.toPrecision(3))}`],
  latency: ["Latency of an answer", (ms) => `${count(Math.round(ms))} ms`],
};

/** One row, or none if neither side has a mean. */
function meanRowOf({ measure, stable, canary }: MeasureComparison): string[][] {
  const [before, after] = [stable.mean, canary.mean];
  if (!MEANS[measure] || (before ?? after) === undefined) return [];
  const [label, format] = MEANS[measure];
  const sides = [before, after].map((mean) => (mean === undefined ? "-" : format(mean)));
  const style = { style: "percent", signDisplay: "exceptZero", maximumFractionDigits: 1 } as const;
  const change = before && after !== undefined ? after / before - 1 : undefined;
  return [[label, ...sides, change?.toLocaleString("en", style) ?? "-"]];
}

function figureOf({ rate, count: events }: MeasureFigures): string {
  return rate === undefined ? "-" : `${(rate * 100).toFixed(1)}% (${count(events)})`;
}

function count(value: number): string {
  return value.toLocaleString("en");
}
