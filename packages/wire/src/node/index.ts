export { decompress } from "./decompress.ts";
export { DONE } from "./done.ts";
export * from "./listen.ts";
export type { Service } from "./listener.ts";
export { type Lease, MemoryBudget } from "./memory.ts";
export { toUnread, type UnreadRequest } from "./request.ts";
