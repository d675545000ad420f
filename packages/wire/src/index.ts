export {
  type ErrorCode,
  type ErrorInit,
  errorTypeOf,
  type ForeignCode,
  messageOf,
  statusOf,
  ZerolayerError,
} from "./errors.ts";
export { randomId } from "./ids.ts";
export { nearest } from "./nearest.ts";
export * from "./prompt/tokens/index.ts";
export { clip, counted, plural, visible } from "./text.ts";
