import { clip, visible } from "@zerolayer/wire";
import type { EvalReport } from "./report.ts";
import { evidenceOf, headlineOf, reasonFor, tablesOf, titleOf, warningsOf } from "./summary.ts";

const MAX_LISTED = 20;
const LISTS = {
  worse: "Got worse",
  better: "Got better",
  failed: "Did not pass",
  error: "Could not be graded",
};

/** The report for a terminal. The result comes last, where a long report leaves it in view. */
export function formatText(report: EvalReport): string {
  const lists = Object.entries(LISTS).map(([outcome, heading]) => {
    const cases = report.cases.filter(
      (each) => each.outcome === outcome && each.error?.code !== "interrupted",
    );
    const lines = cases
      .slice(0, MAX_LISTED)
      .map((each) => `${titleOf(each)}: ${clip(reasonFor(each, report.sides), 200)}`);
    if (cases.length > MAX_LISTED)
      lines.push(`and ${cases.length - MAX_LISTED} more, which --format html shows`);
    return section(heading, lines);
  });
  const tables = tablesOf(report).map(({ heading, rows }) => section(heading, aligned(rows)));
  const warnings = section("Warnings", warningsOf(report));
  return [...lists, ...tables, warnings, section(headlineOf(report), evidenceOf(report))]
    .filter(Boolean)
    .join("\n");
}

/** Names, reasons and errors come from users and models, and a terminal would obey their controls. */
function section(heading: string, lines: string[]): string {
  if (lines.length === 0) return "";
  return `${[heading, ...lines].map(visible).join("\n  ")}\n`;
}

function aligned(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const pad = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return rows.map((row) => row.map(pad).join("  "));
}
