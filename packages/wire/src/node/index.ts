export { decompress } from "./body.ts";
export { type ListenOptions, listen, type RunningServer } from "./listen.ts";
