/** What the pieces of a prompt cost, in tokens. `tools/fit-tokens` prints these figures. */
export const WEIGHTS = {
  /** A lower-case ASCII letter or a space. */
  prose: 0.21,
  /** Any other ASCII character: a capital, a digit, punctuation or a line break. */
  symbol: 0.6,
  /** How many times more the `claude-4-7` tokenizer makes of ASCII. */
  growth: 1.3,
  /** The quotes and separators around one JSON value. */
  value: 2,
  request: 4,
  message: 3,
  tool: 30,
  toolUse: 30,
  toolResult: 15,
  /** A deferred tool's definition, where a reference loads it. */
  toolReference: 80,
  /** The instructions that a thinking budget adds. */
  thinking: 29,
  /** The instructions that an output schema adds. */
  outputFormat: 130,
};

export type Weights = typeof WEIGHTS;
