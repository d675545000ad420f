import type { ParamValue } from "@zerolayer/schema/profiles";
import { counted } from "@zerolayer/wire";
import type { Note } from "./advice/notes.ts";
import type { Skipped } from "./project.ts";
import type { Api } from "./sites/site.ts";
import { formatPlace, type Place } from "./syntax/read.ts";
import type { Breakage } from "./upstream.ts";

export interface Report {
  /** How many source files there are. */
  files: number;
  prompts: FoundPrompt[];
  unresolved: (Place & { reason: string; call: Place })[];
  duplicates: { kind: "exact" | "near"; places: Place[] }[];
  upstream: (Place & Breakage)[];
  skipped: Skipped[];
  /** Built bundles that were passed over. They do not affect the exit status. */
  minified: string[];
}

export interface FoundPrompt extends Place {
  profile: string;
  /** With `{{ name }}` in the place of each param. */
  text: string;
  params: string[];
  suggestions: { param: string; value: ParamValue; sentence: string }[];
  notes: Note[];
  /** A call that the patch leaves alone has an instruction for changing it by hand. */
  calls: (Place & { api: Api; patched: boolean; instruction?: string })[];
}

/** Whether the API would refuse a request, a prompt is unresolved, or anything was skipped. */
export function hasFindings({ unresolved, upstream, skipped }: Report): boolean {
  const isRefused = upstream.some(({ severity }) => severity === "error");
  return isRefused || unresolved.length + skipped.length > 0;
}

export function formatReport(report: Report): string {
  const { prompts, unresolved, duplicates, upstream, skipped, minified } = report;
  const calls = prompts.flatMap((prompt) => prompt.calls);
  const sections = {
    Prompts: prompts.flatMap(linesOf),
    Unresolved: unresolved.flatMap((each) => [
      `${formatPlace(each)}  ${each.reason}`,
      `  sent at ${formatPlace(each.call)}`,
    ]),
    Duplicates: duplicates.map(
      (each) => `${each.kind}: ${each.places.map(formatPlace).join(", ")}`,
    ),
    Upstream: upstream.flatMap((each) => [
      `${formatPlace(each)}  ${each.severity} ${each.rule} (${each.field}): ${each.message}`,
      `  ${each.hint}`,
    ]),
    Skipped: skipped.map(({ file, reason }) => `${file}  ${reason}`),
    "Passed over as minified": minified,
  };
  const summary = `${counted(prompts.length, "prompt")} and ${unresolved.length} unresolved in ${counted(report.files, "source file")}. The patch covers ${calls.filter(({ patched }) => patched).length} of ${counted(calls.length, "call")}.`;
  const warning = skipped.length > 0 ? " The scan is incomplete: see Skipped." : "";
  const blocks = Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    // Control characters from the scanned code must not reach the terminal.
    .map(([title, lines]) =>
      [title, ...lines.map((line) => `  ${line.replace(/\p{Cc}/gu, " ")}`)].join("\n"),
    );
  return [...blocks, summary + warning].join("\n\n");
}

function linesOf(prompt: FoundPrompt): string[] {
  const { suggestions, notes } = prompt;
  const details = [
    excerpt(prompt.text),
    ...(prompt.params.length > 0 ? [`params: ${prompt.params.join(", ")}`] : []),
    ...suggestions.map(({ param, value }) => `suggestion: ${param} = ${JSON.stringify(value)}`),
    ...notes.map(({ kind, sentences }) => `${kind}: ${sentences.map(excerpt).join(" with ")}`),
    ...prompt.calls.map((call) =>
      call.patched
        ? `patch: ${formatPlace(call)}`
        : `by hand: ${formatPlace(call)}  ${call.instruction}`,
    ),
  ];
  return [`${formatPlace(prompt)}  -> ${prompt.profile}`, ...details.map((line) => `  ${line}`)];
}

function excerpt(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return `"${line.length > 80 ? `${line.slice(0, 80)}…` : line}"`;
}
