import { type Markup, markup } from "./markup.ts";
import type { CaseReport, EvalReport } from "./report.ts";
import { evidenceOf, headlineOf, reasonFor, titleOf, warningsOf } from "./summary.ts";

interface Test {
  name: string;
  problem?: { kind: "failure" | "error"; message: string };
  output: string;
}

/**
 * The report as JUnit XML, which fails exactly when the command does. Some cases get worse by chance
 * alone, so they count as failures only under the verdict `worse`.
 */
export function formatJunit(report: EvalReport): string {
  const tests = report.cases.map((each) => testOf(each, report));
  if (report.sides.length > 1) tests.unshift(verdictTest(report));
  const count = (kind: string): number =>
    tests.filter(({ problem }) => problem?.kind === kind).length;
  const totals = markup`tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}"`;
  const element = ({ name, problem, output }: Test): Markup => markup`
    <testcase classname="${report.suite}" name="${name}">${
      problem &&
      markup`
      <${problem.kind} message="${problem.message}"/>`
    }
      <system-out>${output}</system-out>
    </testcase>`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite name="${report.suite}" ${totals}>${tests.map(element)}
  </testsuite>
</testsuites>
`.text;
}

function verdictTest(report: EvalReport): Test {
  const message = headlineOf(report);
  const kind =
    report.verdict === null ? "error" : report.verdict === "worse" ? "failure" : undefined;
  const output = [message, ...evidenceOf(report), ...warningsOf(report)].join("\n");
  return { name: "verdict", problem: kind && { kind, message }, output };
}

function testOf(each: CaseReport, { sides, verdict }: EvalReport): Test {
  const { outcome, answers } = each;
  const isFailure = outcome === "failed" || (outcome === "worse" && verdict === "worse");
  const kind = outcome === "error" ? "error" : isFailure ? "failure" : undefined;
  const shown = answers.map(
    ({ text = "", truncated }, at) =>
      `${sides[at]?.label}${truncated ? " (cut off)" : ""}: ${text}`,
  );
  return {
    name: titleOf(each),
    problem: kind && { kind, message: reasonFor(each, sides) },
    output: [outcome, ...shown].join("\n"),
  };
}
