import type { TextPart } from "@zerolayer/profiles";

export interface Sentence {
  text: string;
  /** The part of the prompt that it is in, and where it starts there. */
  part: number;
  start: number;
}

/** A longer sentence is assumed to be data, and gets no advice. */
const MAX_LENGTH = 400;

/** The sentences of a prompt's literal text, without list markers. A line break ends a sentence. */
export function sentencesOf(parts: TextPart[]): Sentence[] {
  return parts.flatMap((source, part) => {
    if (typeof source !== "string") return [];
    const matches = [...source.matchAll(/[\p{L}"“](?:[^\n.!?。！？；]|[.!?](?=\S))*/gu)];
    return matches
      .filter(([text]) => text.length <= MAX_LENGTH)
      .map(({ 0: text, index }) => ({ text: text.trimEnd(), part, start: index }));
  });
}
