export * from "./exchange.ts";
export { toFetch } from "./fetch.ts";
export { NOT_FOR_CALLER, NOT_FOR_UPSTREAM, omit } from "./headers.ts";
export { refuseForeign } from "./local.ts";
export { type Probe, type Weight, weightsOf } from "./measure.ts";
export { createRouter, pathOf, type RouteMatch, type Router } from "./router.ts";
