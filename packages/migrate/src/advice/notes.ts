import type { TextPart } from "@zerolayer/profiles";
import { NEGATED } from "./matchers.ts";
import { sentencesOf } from "./sentences.ts";
import { matchesIn } from "./suggestions.ts";

export interface Note {
  kind: "filler" | "contradiction";
  sentences: string[];
}

const VIRTUES = "(?:helpful|harmless|honest|useful|nice|good|smart|accurate)";
/** A whole sentence that asks for what the model does anyway. */
const FILLER = new RegExp(
  `^(?:(?:always |please )?(?:try to )?be ${VIRTUES}(?:,? (?:and )?${VIRTUES})*|you are an? ${VIRTUES}(?:,? (?:and )?${VIRTUES})* (?:AI )?(?:assistant|AI)|(?:do|try) your best|answer (?:the user's questions? )?to the best of your ability|你是一[个位名](?:有用|有帮助|乐于助人)的(?:AI|人工智能)?助手|请?尽力(?:而为|回答)|请?尽你所能)$`,
  "i",
);

const OPPOSITES: [RegExp, RegExp][] = [
  [
    /\b(be|keep (it|\w+ ?\w*)) (very )?(concise|brief|short|terse)\b|\b(answer|respond|reply) (concisely|briefly)|简洁|简短|简明/i,
    /\b(explain|describe|answer|respond)\b.{0,30}\b(step[ -]by[ -]step|in (great |full )?detail)|\bbe (very )?(detailed|exhaustive|verbose)\b|(详细|逐步|一步一步)地?(解释|说明|回答)/i,
  ],
  [
    /\bbe formal\b|\bformal tone\b|正式的?语气/i,
    /\bbe (casual|informal)\b|\b(casual|informal) tone\b|(随意|轻松)的?语气/i,
  ],
  [
    /\bonly (with |in )?(valid )?JSON\b|\bJSON only\b|只(返回|输出) ?JSON/i,
    /\b(use|in|as|with) markdown\b|使?用 ?Markdown/i,
  ],
];

export function notesOn(parts: TextPart[]): Note[] {
  const sentences = sentencesOf(parts);
  const texts = sentences.map(({ text }) => text);
  const notes = texts
    .filter((text) => FILLER.test(text))
    .map((text): Note => ({ kind: "filler", sentences: [text] }));
  const asked = texts.filter((text) => !NEGATED.test(text));
  const languages = matchesIn(sentences).filter(({ param }) => param === "language");
  const pairs = [
    ...OPPOSITES.map((pair) => pair.map((side) => asked.find((text) => side.test(text)))),
    [languages[0], languages.find(({ value }) => value !== languages[0]?.value)].map(
      (each) => each?.sentence.text,
    ),
  ];
  for (const [one, other] of pairs) {
    if (one && other) notes.push({ kind: "contradiction", sentences: [...new Set([one, other])] });
  }
  return notes;
}
