export { bodyLimitOf } from "./body-limit.ts";
export * from "./exchange.ts";
export { toFetch } from "./fetch.ts";
export { isAwsEventStream, isEventStream, omit } from "./headers.ts";
export { refuseForeign } from "./local.ts";
export { createRouter, isConsolePage, pathOf, type RouteMatch, type Router } from "./router.ts";
