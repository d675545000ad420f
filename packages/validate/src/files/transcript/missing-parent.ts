import type { Rule } from "../../rule.ts";
import type { Finding } from "../result.ts";
import type { Tree } from "./chain.ts";

/** A rule that only a transcript can break. No request shows it, so it has no example. */
export const missingParent: Omit<Rule, "failing" | "passing"> = {
  id: "transcript-missing-parent",
  summary: "A transcript's chain of `parentUuid` leads back to its start.",
  explanation:
    "Claude Code sends only the entries on that chain, so a lost line hides all that came before it. This is a warning, since the rest may be a valid conversation.",
  cure: "To bring back the earlier entries, set `parentUuid` to the `uuid` of the last of them.",
  status: 400,
  repairable: false,
};

/** A warning, if the conversation starts at an entry whose parent is not in the file. */
export function findMissingParent({ chain: [first], byUuid }: Tree): Finding[] {
  const parent = first?.entry.parentUuid;
  if (!first || typeof parent !== "string" || byUuid.has(parent)) return [];
  const { from, end } = first.line.find(["parentUuid"]);
  return [
    {
      rule: missingParent.id,
      severity: "warning",
      path: "",
      message: `No entry has the uuid ${parent}, so the conversation starts here, and nothing before it was checked`,
      hint: missingParent.cure,
      place: first.line.source.placeOf(from, end),
    },
  ];
}
