// What is known of a prompt and of the model that reads it.
export * from "./blocks.ts";
export { gistOf } from "./gist.ts";
export { decodeHead, type ImageFacts, readImage } from "./image.ts";
export * from "./models.ts";
export { hasPiece, meaningOf, type Part, type Piece, partsOf } from "./parts.ts";
export { countPages, isEncrypted, isPdf } from "./pdf.ts";
export * from "./platform-features.ts";
export * from "./platforms.ts";
export { sinceCompaction } from "./tokens/compaction.ts";
export * from "./tokens/index.ts";
