// Changing JSON while all that is unchanged keeps its bytes. It needs Node's `Buffer`.
export { JsonDocument } from "./document.ts";
export { Outline, ROOT, type Token, wordsOf } from "./outline.ts";
export { Output } from "./output.ts";
export { parseBytes } from "./source.ts";
export { RawJson, sourceText, splice, stringify } from "./splice.ts";
