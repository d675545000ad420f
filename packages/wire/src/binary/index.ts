export { type Codec, codec } from "./codec.ts";
export { dictionary, list, union, wrapped } from "./collections.ts";
export { object, optional, required } from "./object.ts";
export * from "./values.ts";
