import { fieldsOf, isObject, type JsonObject, setKey } from "@zerolayer/wire/json";

export { inputOf, sumTokens, type Tokens, type Usage } from "@zerolayer/wire/prices";

/** Within one stream, counts are running totals, so later ones replace. A null brings no news. */
export function updateUsage(usage: JsonObject, news: unknown): JsonObject {
  const updated = Object.assign({}, usage);
  for (const key in fieldsOf(news)) {
    const count = (news as JsonObject)[key];
    if (count !== null) setKey(updated, key, count);
  }
  return updated;
}

/** The `usage` of two answers as one: counts add up at any depth, and lists are joined. */
export function addUsage(total: JsonObject, usage: unknown): JsonObject {
  const sums = Object.entries(isObject(usage) ? usage : {}).map(([key, later]) => {
    const earlier = Object.hasOwn(total, key) ? total[key] : null;
    if (typeof earlier === "number" && typeof later === "number") return [key, earlier + later];
    if (Array.isArray(earlier) && Array.isArray(later)) return [key, [...earlier, ...later]];
    return [key, isObject(earlier) ? addUsage(earlier, later) : (later ?? earlier)];
  });
  return { ...total, ...Object.fromEntries(sums) };
}
