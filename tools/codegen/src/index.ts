export { breakingChanges } from "./model/compare.ts";
export { loadModel } from "./model/load.ts";
