export { breakingChanges } from "./model/compare.ts";
export { loadModel } from "./model/load.ts";
export type { Declaration, Field, Model, ObjectDeclaration, Type } from "./model/model.ts";
