export { decompress, MAX_BYTES_IN_FLIGHT, overloaded } from "./body.ts";
export { type ListenOptions, listen, type RunningServer } from "./listen.ts";
