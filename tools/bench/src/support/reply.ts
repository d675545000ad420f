const WORDS = "the tide at Brest turns twice a day and the harbour drains slowly".split(" ");

/** What every server answers: 200 words. */
export const REPLY: string = Array.from(
  { length: 200 },
  (_, index) => WORDS[index % WORDS.length],
).join(" ");
