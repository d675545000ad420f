// The sentences and tables that the formats share. They are plain text, and each format escapes them.

import { counted } from "@zerolayer/wire";
import { parseDollars } from "@zerolayer/wire/prices";
import { dollars } from "../spend.ts";
import type { CaseReport, EvalReport, SideReport } from "./report.ts";

export interface Table {
  /** The first row names the columns. */
  rows: string[][];
  heading: string;
}

/** The result in one sentence. */
export function headlineOf({ verdict, sides, counts }: EvalReport): string {
  const [{ label, pass_rate }, baseline] = sides as [SideReport, SideReport?];
  if (!baseline) {
    if (pass_rate === undefined) return `No case of ${label} could be graded.`;
    return `${label} passes ${percent(pass_rate)} of ${counted(counts.graded, "case")}.`;
  }
  if (!verdict)
    return `No verdict on ${label} against ${baseline.label}: too many cases are missing.`;
  if (verdict === "no_difference")
    return `no_difference: ${label} and ${baseline.label} cannot be told apart.`;
  return `${verdict}: ${label} is ${verdict} than ${baseline.label}.`;
}

/** The evidence for the headline, and what the run cost. */
export function evidenceOf({ comparison, counts, spent }: EvalReport): string[] {
  const cost = `This run asked for ${counted(spent.messages, "new message")}, priced at ${money(spent.dollars)}.`;
  if (!comparison) return [cost];
  const { better, worse, same, difference, interval, p, detectable } = comparison;
  const [low, high] = interval.map(points);
  return [
    `Of ${counted(counts.graded, "case")}, ${whole(better)} got better, ${whole(worse)} got worse and ${whole(same)} stayed the same.`,
    `The difference is ${points(difference)} points (95% interval ${low} to ${high}, p ${p < 0.001 ? "< 0.001" : `= ${p.toFixed(3)}`}).`,
    detectable === undefined
      ? "Fewer than 6 cases cannot show any difference. Add more."
      : `The smallest difference that this many cases would show in 4 runs of 5 is ${(detectable * 100).toFixed(1)} points.`,
    cost,
  ];
}

/** What a reader must know before trusting the result. */
export function warningsOf({ interrupted, failures, counts, sides }: EvalReport): string[] {
  const { cases, distinct, graded } = counts;
  return [
    interrupted && "The run was interrupted. The same command resumes it.",
    graded < distinct &&
      `Failures left out ${distinct - graded} of ${counted(distinct, "case")}. They do not count as wrong answers, and the same command tries them again.`,
    ...failures.map(
      ({ code, count, message }) => `${counted(count, "failure")} with ${code}: ${message}`,
    ),
    ...sides.map(
      ({ label, truncated }) =>
        truncated > 0 &&
        `${label} had ${counted(truncated, "answer")} cut off, and checked as far as written. Raise max_tokens.`,
    ),
    distinct < cases &&
      `${counted(cases - distinct, "duplicate")} of other cases counted only once.`,
  ].filter((warning) => warning !== false);
}

export function tablesOf({ sides, tags }: EvalReport): Table[] {
  const changes = sides.length > 1 ? (["better", "worse"] as const) : [];
  const bySide = [
    ["", "passed", "cost", "p50 ms", "p95 ms", "cut off", "refused", "reused"],
    ...sides.map((side) => [
      side.label,
      percent(side.pass_rate),
      money(side.dollars),
      ...[side.latency_ms?.p50, side.latency_ms?.p95].map((ms) => ms?.toFixed(0) ?? "-"),
      ...[side.truncated, side.refused, side.reused].map(String),
    ]),
  ];
  const byTag = [
    ["", "cases", ...sides.map(({ label }) => label), ...changes],
    ...tags.map((each) => [
      each.tag,
      `${each.graded}`,
      ...each.pass_rates.map(percent),
      ...changes.map((name) => `${each[name]}`),
    ]),
  ];
  return [
    { heading: "Sides", rows: bySide },
    ...(tags.length > 0 ? [{ heading: "By tag (not verdicts)", rows: byTag }] : []),
  ];
}

/** Why a case has its outcome. */
export function reasonFor(
  { error, outcome, answers, judge }: CaseReport,
  sides: SideReport[],
): string {
  if (error) return error.message;
  const at = outcome === "better" ? 1 : 0;
  const { findings = [], truncated } = answers[at] ?? {};
  const isByChecks = findings.length > 0 && !answers[1 - at]?.findings?.length;
  if (isByChecks)
    return `${sides[at]?.label} ${findings.join("; ")}${truncated ? " (cut off)" : ""}`;
  const winner = outcome === "better" ? "candidate" : "baseline";
  const ruling = judge.find(({ prefers }) => prefers === winner);
  return ruling ? `the judge prefers ${sides[1 - at]?.label}: ${ruling.reason}` : "";
}

export function titleOf({ name, repeat }: CaseReport): string {
  return repeat > 0 ? `${name} (repeat ${repeat + 1})` : name;
}

function whole(count: number): string {
  return count.toLocaleString("en-US");
}

/** Only all is 100%, and only none is 0%. */
function percent(share: number | undefined): string {
  if (share === undefined) return "-";
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.001), 0.999) : share;
  return `${(shown * 100).toFixed(1)}%`;
}

/** A bound that leaves out 0 keeps enough digits to show that. */
function points(share: number): string {
  const size = Math.abs(share * 100);
  const digits = size > 0 && size < 0.05 ? size.toPrecision(1) : size.toFixed(1);
  return `${share < 0 ? "-" : share > 0 ? "+" : ""}${digits}`;
}

function money(amount: string | undefined): string {
  return amount === undefined ? "unknown" : dollars(parseDollars(amount));
}
