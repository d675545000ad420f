import type { Effect, Explanation } from "./explain.ts";

const BAR_CELLS = 16;
const EIGHTHS = " ▏▎▍▌▋▊▉";

type Row = Effect & { label: string };

/** For a terminal. The longest bar is the strongest effect. */
export function formatExplanation(explanation: Explanation, columns = 100): string {
  const { profile, note, threshold, context_weight_avg, questions } = explanation;
  const params = explanation.params.map(({ name, value, enforced, ...effect }) => ({
    ...effect,
    label: `${name} = ${JSON.stringify(value)}${enforced ? " (enforced by the gateway)" : ""}`,
    // The gateway enforces such a param, so it matters even if the model ignores it.
    does_nothing: effect.does_nothing && !enforced,
  }));
  const sentences = explanation.sentences.map((each) => ({ ...each, label: each.text }));
  const rows = [...params, ...sentences];
  const strongest = Math.max(threshold, ...rows.map(({ effect }) => effect));
  const idle = rows.filter(({ does_nothing }) => does_nothing);

  const fit = (start: string, text: string): string => {
    const characters = [...text.replace(/[\s\p{Cc}]+/gu, " ")];
    const room = Math.max(20, columns - start.length);
    if (characters.length > room) characters.splice(room - 1, Infinity, "…");
    return start + characters.join("");
  };
  const bars = (list: Row[]): string[] =>
    list.map(({ effect, label }) =>
      fit(`  ${effect.toFixed(3)}  ${bar(effect / strongest)}  `, label),
    );
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", heading, ...lines] : [];

  return [
    `${profile} weighs ${context_weight_avg.toFixed(3)} as a whole, on a scale from 0 to 1.`,
    ...section(
      "Replies",
      questions.flatMap(({ question, reply }) => [fit("  > ", question), fit("    ", reply)]),
    ),
    ...section("Params, by the effect of leaving each out", bars(params)),
    ...section("Sentences, by the effect of leaving each out", bars(sentences)),
    ...section(
      `These do nothing (below ${threshold} on every question)`,
      idle.map(({ label }) => fit("  ", label)),
    ),
    "",
    note,
  ].join("\n");
}

function bar(share: number): string {
  const eighths = Math.round(share * BAR_CELLS * 8);
  return `${"█".repeat(eighths >> 3)}${EIGHTHS[eighths & 7]}`.trimEnd().padEnd(BAR_CELLS);
}
