/** What the pieces of a prompt cost, in tokens. `tools/fit-tokens` prints these figures. */
export const WEIGHTS = {
  // Text, on the `claude-3` tokenizer.
  /** A lower-case letter that starts a word. */
  word: 0.636,
  /** A capital that starts a word. */
  capitalised: 1.09,
  /** A letter or a digit that starts a piece with no space before it, as in `a.b`, `aB` or `a1`. */
  joined: 0.909,
  /** A lower-case letter inside a word. */
  letter: 0.088,
  /** A capital after a capital. */
  capital: 0.18,
  /** A digit after a space. */
  spacedNumber: 1.98,
  /** A digit after a digit. */
  digit: 0.201,
  punctuation: 0.818,
  /** Punctuation after punctuation. */
  cluster: 0.25,
  line: 1.04,
  /** The first space of a line. */
  indent: 0.543,

  // The same text, where single characters are sampled.
  anyLetter: 0.206,
  anySpace: 0.295,
  anyCapital: 0.357,
  anyDigit: 0.639,
  /** Punctuation or a line break. */
  anyOther: 0.5,

  // How many times more the `claude-4-7` tokenizer makes of these.
  letterGrowth: 2.6,
  anyLetterGrowth: 1.54,
  capitalGrowth: 1.59,
  /** Of the instructions that the API adds, other than the tool prompt. */
  instructionGrowth: 1.42,

  // JSON.
  /** The quotes and separators around one value. */
  value: 1.81,
  key: 1.9,
  keyCharacter: 0.1,
  /** How many times more a schema costs as an output format than in a tool. */
  formatGrowth: 1.4,

  // Framing.
  request: 3.65,
  message: 3,
  tool: 14.8,
  toolUse: 33,
  /** The tags around one argument of a call. */
  argument: 11,
  toolResult: 14,
  /** A deferred tool's definition, where a reference loads it. */
  toolReference: 77.7,
  document: 36.3,
  /** The markup around a passage of an answer that cites a source. */
  citation: 17.2,
  /** One base64 character of a search result or of thinking that only the API can decrypt. */
  encrypted: 0.247,

  // Instructions that the API adds.
  thinking: 31.5,
  outputFormat: 95.2,
  citations: 543,
  taskBudget: 27,
};

export type Weights = typeof WEIGHTS;
