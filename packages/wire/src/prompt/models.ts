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

/**
 * The facts to assume when protecting a conversation, for example whether the model binds its
 * thinking to the prompt. A model that the table describes gets its own entry, also under a
 * platform's id. One that is missing, or listed by name only, gets the facts of the newest described
 * model of its family. The result is undefined if the name shows no known family.
 *
 * Assumed facts may be wrong, so never refuse a request because of them: use `findModel` for that.
 */
export function protectiveModelFacts(
  name: string,
  table: ModelTable = modelTable,
): ModelSpec | undefined {
  const listed = findModel(name, table);
  const id = listed?.id ?? apiIdOf(name);
  const own = listed ?? findModel(id, table) ?? findModel(id.replace(/-\d{8}$/, ""), table);
  if (own && isDescribed(own)) return own;

  const words: unknown[] = own?.line ? [own.line] : id.split("-");
  let newest: ModelSpec | undefined;
  for (const spec of table.models) {
    if (!isDescribed(spec) || !words.includes(spec.line)) continue;
    if (!newest || (spec.released ?? "") > (newest.released ?? "")) newest = spec;
  }
  if (!newest) return own;
  // Names and dates belong to one model, and are not inherited.
  const {
    aliases: _aliases,
    released: _on,
    deprecated: _since,
    retires: _until,
    ...facts
  } = newest;
  return { ...facts, id, display_name: id, ...own };
}

/** A retiring model is never a new one, even if its entry says nothing about thinking. */
function isDescribed(spec: ModelSpec): boolean {
  return spec.thinking !== undefined || spec.retires !== undefined;
}

/**
 * The API's id inside a platform's, such as `us.anthropic.claude-opus-4-6-v1` on Bedrock or
 * `claude-haiku-4-5@20251001` on Vertex.
 */
export function apiIdOf(name: string): string {
  const id = /claude-[a-z\d@-]+/.exec(name)?.[0] ?? name;
  return id.replace("@", "-").replace(/-v\d+$/, "");
}

/** Whether requests fail on a day, given as `YYYY-MM-DD`. */
export function isRetired(spec: ModelSpec, day: string): boolean {
  return spec.retires !== undefined && spec.retires <= day;
}

/** Opus 4.5 was the first model to keep all its thinking. */
const KEEPS_THINKING_SINCE = "2025-11-01";

/** Whether a model reads the thinking of finished turns. The API strips it for older models. */
export function keepsOldThinking(name: string): boolean {
  return (findModel(name)?.released ?? KEEPS_THINKING_SINCE) >= KEEPS_THINKING_SINCE;
}
