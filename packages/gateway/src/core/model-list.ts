import { findModel } from "@zerolayer/wire/prompt";

/**
 * Returns a function that finds the entry of a list which covers a model. An entry is one of the
 * model's names in the model table, or a pattern in which `*` stands for any text. A name goes
 * before any pattern.
 */
export function modelMatcher(entries: readonly string[]): (model: string) => string | undefined {
  const names = new Map(entries.map((entry) => [findModel(entry)?.id ?? entry, entry]));
  const patterns = entries.filter((entry) => entry.includes("*"));
  return (model) => {
    if (entries.includes(model)) return model;
    const id = findModel(model)?.id ?? model;
    if (names.has(id)) return names.get(id);
    return patterns.find((pattern) => matches(pattern, model) || matches(pattern, id));
  };
}

function matches(pattern: string, name: string): boolean {
  const [start = "", ...middle] = pattern.split("*");
  const end = middle.pop() ?? "";
  let at = start.length;
  for (const part of middle) {
    const found = name.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return name.startsWith(start) && name.endsWith(end) && at <= name.length - end.length;
}
