import { batchOf } from "../../examples.ts";
import type { Finding, RuleDefinition } from "../../rule.ts";
import { childOf } from "../../view/item.ts";

export function repeatedCustomIds(requests: unknown[]): Finding[] {
  const first = new Map<string, number>();
  return requests.flatMap((entry, index) => {
    const id = childOf(entry, "custom_id");
    if (typeof id !== "string") return [];
    if (!first.has(id)) first.set(id, index);
    if (first.get(id) === index) return [];
    const message = `\`custom_id\`s must be unique within a batch, but request ${first.get(id)} has this one too`;
    return { at: ["requests", index, "custom_id"], message };
  });
}

export const customIdUnique: RuleDefinition = {
  id: "custom-id-unique",
  summary: "Each request in a batch has its own `custom_id`.",
  explanation: "Results come in any order, and only this id ties one to its request.",
  cure: "Give each request an id of its own.",
  failing: batchOf("a", "a"),
  passing: batchOf("a", "b"),
};
