export interface Sentence {
  text: string;
  /** Where it starts in the whole. */
  index: number;
}

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

/**
 * Splits a text into sentences. A line break ends one, unless the next line starts in lower case,
 * as in wrapped text.
 */
export function sentencesOf(whole: string): Sentence[] {
  const unwrapped = whole.replace(/(?<=\S)\n(?= *\p{Ll})/gu, " ");
  const sentences: Sentence[] = [];
  let start = 0;
  for (const { segment, index } of segmenter.segment(unwrapped)) {
    const end = index + segment.length;
    // A list's number belongs to the sentence after it.
    if (!/\p{L}/u.test(segment) && !segment.endsWith("\n")) continue;
    const text = whole.slice(start, end);
    if (/\p{L}/u.test(text))
      sentences.push({ text: text.trim(), index: start + text.search(/\S/) });
    start = end;
  }
  return sentences;
}

/** Removes one sentence and its spacing, since leftover whitespace would affect the measurement. */
export function withoutSentence(whole: string, { text, index }: Sentence): string {
  const [before, after] = [whole.slice(0, index), whole.slice(index + text.length)];
  const [left, right] = [before.trimEnd(), after.trimStart()];
  if (!left || !right) return left + right;
  const [above, below] = [before.slice(left.length), after.slice(0, -right.length)];
  const breaks = (gap: string): number => gap.split("\n").length;
  return left + (breaks(above) > breaks(below) ? above : below) + right;
}
