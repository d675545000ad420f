// The prompt cache over many requests: its entries, why a request missed, and where markers belong.
// Nothing here does any I/O.
export { type CacheAdvice, CacheAnalysis, type CacheReport } from "./analysis.ts";
export { describeMiss, type Miss, type MissReason } from "./miss.ts";
export { type JsonReader, type Placement, placeMarkers } from "./placement.ts";
export { readSentRequest, type SentRequest } from "./sent-request.ts";
export { type CacheLookup, CacheStore, type CacheUse, UNCACHED } from "./store.ts";
