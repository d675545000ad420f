export * from "./core.ts";
export { randomId } from "./ids.ts";
export { decodeHead, type ImageFacts, readImage } from "./image.ts";
export { findModel, isRetired, modelsByName } from "./models.ts";
export { nearest } from "./nearest.ts";
export {
  blockToEvents,
  type EventOptions,
  messageDeltaOf,
  messageToEvents,
} from "./stream/events.ts";
export { messageToFrames } from "./stream/frames.ts";
export {
  cutToTokens,
  estimateBlockTokens,
  estimateMessageTokens,
  estimateOverheadTokens,
  estimateTextTokens,
  estimateTokens,
  estimateToolTokens,
} from "./tokens/index.ts";
