export * from "./exchange.ts";
export { toFetch } from "./fetch.ts";
export { createRouter, pathOf, type RouteMatch, type Router } from "./router.ts";
