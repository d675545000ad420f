export { hasBeta, parseBetas } from "./betas.ts";
export { CONTEXT_VERSION, PROFILE_HEADER } from "./context.ts";
export { type ErrorInit, errorTypeOf, messageOf, statusOf, ZerolayerError } from "./errors.ts";
export { parseExact, stringifyExact } from "./exact-json.ts";
export { randomId } from "./ids.ts";
export { decodeText, isObject, type JsonObject, parseJson, setKey, skipString } from "./json.ts";
export { bodyTooLarge, MAX_BODY_BYTES, MAX_DEPTH, nestedTooDeep } from "./limits.ts";
export { findModel, isRetired, modelsByName } from "./models.ts";
export { nearest } from "./nearest.ts";
export { eventsToMessage, MessageAccumulator } from "./stream/accumulator.ts";
export {
  blockToEvents,
  type EventOptions,
  messageDeltaOf,
  messageToEvents,
} from "./stream/events.ts";
export { messageToFrames } from "./stream/frames.ts";
export { PartialJson } from "./stream/partial-json.ts";
export { createEventDecoder, formatEvent } from "./stream/sse.ts";
export {
  cutToTokens,
  estimateBlockTokens,
  estimateMessageTokens,
  estimateOverheadTokens,
  estimateTextTokens,
  estimateTokens,
  estimateToolTokens,
} from "./tokens/index.ts";
