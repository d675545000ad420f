// The server's half of the console. The page is in `page`, and is bundled into this package.
export { explainCacheMiss, type PastRequest } from "./server/cache-miss.ts";
export { type LiveRequests, livePage, type Scan, type ScanParams, scanner } from "./server/live.ts";
export { parsedIfJson, type Reply, readReply } from "./server/reply.ts";
export {
  type ConsoleRoute,
  type ConsoleSource,
  EXAMPLE_MODEL,
  servePage,
  serveRoute,
} from "./server/serve.ts";
export {
  CALLER_LEFT,
  clipRow,
  outcomeOf,
  type Summary,
  searchText,
  stateOf,
  titleOf,
} from "./server/summary.ts";
