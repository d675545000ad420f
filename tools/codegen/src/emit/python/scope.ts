import type { Model, Route } from "../../model/model.ts";
import { declarationOf } from "../../model/select.ts";

/** One family of Python modules: its routes, and the model that they are read in. */
export interface Scope {
  /** Starts the names of the modules. */
  prefix: string;
  model: Model;
  routes: Route[];
}

export function nameOf({ model }: Scope, id: string): string {
  return declarationOf(model, id).name;
}
