import { textOf } from "../content.ts";
import { Markup, markup } from "./markup.ts";
import type { AnswerReport, CaseReport, EvalReport, SideReport } from "./report.ts";
import { evidenceOf, headlineOf, type Table, tablesOf, titleOf, warningsOf } from "./summary.ts";

/** In the order in which a reader needs them. The last two start folded. */
const GROUPS: Record<CaseReport["outcome"], string> = {
  worse: "Got worse",
  failed: "Did not pass",
  error: "Could not be graded",
  better: "Got better",
  same: "Stayed the same",
  passed: "Passed",
};

const STYLE = new Markup(`
:root { color-scheme: light dark; --good: light-dark(#17692f, #6fd08c); --bad: light-dark(#b3261e, #ff8a80);
  --warn: light-dark(#855400, #f2c05c); --dim: light-dark(#5c6370, #a0a7b4); --line: light-dark(#d9dce1, #3a3f47); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 0 0 .5rem; } h3 { font-size: 1rem; margin: 0; } h4 { margin: 0; font-size: .85rem; }
p { margin: .25rem 0; }
table { border-collapse: collapse; margin: 1.5rem 0; font-variant-numeric: tabular-nums; }
caption, summary { text-align: left; font-weight: 600; font-size: 1.1rem; }
summary { margin-top: 1.5rem; cursor: pointer; }
th, td { padding: .25rem .75rem; border-bottom: 1px solid var(--line); text-align: right; }
tr > :first-child { text-align: left; padding-left: 0; }
article { border: 1px solid var(--line); border-radius: 6px; padding: .75rem 1rem; margin: .75rem 0;
  content-visibility: auto; contain-intrinsic-size: auto 10rem; }
.answers { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 1.5rem;
  border-top: 1px solid var(--line); margin-top: .5rem; padding-top: .5rem; }
.text { white-space: pre-wrap; max-height: 24rem; overflow: auto; }
.better, .good { color: var(--good); } .worse, .bad { color: var(--bad); } .warn { color: var(--warn); } .dim, h4 { color: var(--dim); }
`);

/** The report as one page with the answers side by side. It has no script, and loads nothing. */
export function formatHtml(report: EvalReport): string {
  const groups = Object.entries(GROUPS).map(([outcome, heading]) => {
    const cases = report.cases.filter((each) => each.outcome === outcome);
    const isOpen = outcome !== "same" && outcome !== "passed";
    return (
      cases.length > 0 &&
      markup`<details${isOpen && " open"}><summary>${heading} (${cases.length})</summary>
${cases.map((each) => caseCard(each, report.sides))}</details>\n`
    );
  });
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${report.suite}</title>
<style>${STYLE}</style>
<p class="dim">${report.suite}</p>
<h1 class="${report.verdict ?? ""}">${headlineOf(report)}</h1>
${evidenceOf(report).map((line) => note("", line))}
${warningsOf(report).map((line) => note("warn", line))}
${tablesOf(report).map(table)}
${groups}</html>
`.text;
}

function table({ heading, rows: [names = [], ...rows] }: Table): Markup {
  return markup`<table><caption>${heading}</caption>
<tr>${names.map((name) => markup`<th>${name}</th>`)}</tr>
${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</table>\n`;
}

function caseCard(each: CaseReport, sides: SideReport[]): Markup {
  const { name, messages, tags, params, answers, judge, error } = each;
  const labels = [...tags, ...Object.entries(params).map(([key, value]) => `${key}=${value}`)];
  const isAllInTitle = messages.length === 1 && textOf(messages[0]?.content) === name;
  const preferred = { candidate: sides[0]?.label, baseline: sides[1]?.label, neither: "neither" };
  return markup`<article><h3>${titleOf(each)}</h3>
${labels.length > 0 && note("dim", labels.join(", "))}
${!isAllInTitle && messages.map(({ role, content }) => note("text dim", `${role}: ${textOf(content) || "(no text)"}`))}
<div class="answers">${answers.map((answer, at) => answerColumn(answer, sides[at]?.label))}</div>
${judge.map(({ prefers, reason }) => note("dim", `The judge prefers ${preferred[prefers]}: ${reason}`))}
${error && !answers.some((answer) => answer.error) && note("warn", error.message)}</article>\n`;
}

function answerColumn(answer: AnswerReport, label: string | undefined): Markup {
  const { text, tool_calls = [], stop_reason, truncated, findings, error } = answer;
  return markup`<section><h4>${label}</h4>${[
    text && note("text", text),
    tool_calls.map(({ name, input }) =>
      note("text dim", `Called ${name} with ${JSON.stringify(input)}`),
    ),
    (truncated || stop_reason === "refusal") &&
      note("warn", truncated ? `Cut off by ${stop_reason}` : "Refused"),
    findings?.length === 0 && note("good", "✓ passes"),
    findings?.map((finding) => note("bad", `✗ ${finding}`)),
    error && note("warn", `${error.code}: ${error.message}`),
  ]}</section>`;
}

function note(classes: string, text: string): Markup {
  return markup`<p class="${classes}">${text}</p>`;
}
