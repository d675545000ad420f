import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { ModelTable } from "./model.ts";

export function readModelTable(file: string): ModelTable {
  return parse(readFileSync(file, "utf8"), { merge: true });
}

/** The ids and aliases of the models that were served on the table's date. */
export function servedNames({ models, date }: ModelTable): string[] {
  return models
    .filter(({ retires }) => !retires || retires > date)
    .flatMap(({ id, aliases = [] }) => [id, ...aliases]);
}
