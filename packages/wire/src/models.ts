import { modelTable } from "@zerolayer/schema";
import type { ModelSpec, ModelTable } from "@zerolayer/schema/models";

const indexes = new WeakMap<ModelTable, Map<string, ModelSpec>>();

/** A table's models, by id and by alias. */
export function modelsByName(table: ModelTable = modelTable): ReadonlyMap<string, ModelSpec> {
  let index = indexes.get(table);
  if (!index) {
    index = new Map();
    for (const spec of table.models) {
      for (const name of [spec.id, ...(spec.aliases ?? [])]) index.set(name, spec);
    }
    indexes.set(table, index);
  }
  return index;
}

/** What the table knows of a model. One that it lacks may simply be new. */
export function findModel(name: string, table?: ModelTable): ModelSpec | undefined {
  return modelsByName(table).get(name);
}

/** Whether requests fail on a day, given as `YYYY-MM-DD`. */
export function isRetired(spec: ModelSpec, day: string): boolean {
  return spec.retires !== undefined && spec.retires <= day;
}
