// Finds what the gateway changed in a request: the smallest values that differ between two JSON
// documents. Lists are aligned first, so that a block put in front is one difference and not many.
import { diffArrays } from "diff";
import { hasFields } from "../values.ts";

/** Lists that need more edits than this are compared item by item. */
const MAX_EDITS = 500;

export interface Difference {
  /** Where the value is in the upstream's request, or was in the caller's if it was removed. */
  path: string;
  /** A side is undefined where the value was added or removed. */
  before?: unknown;
  after?: unknown;
}

/** How many characters two texts share at their starts and their ends. */
function sharedEnds(a: string, b: string): number {
  let [start, end] = [0, 0];
  const most = Math.min(a.length, b.length);
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end;
}

/**
 * Lists the differences, in the order of the documents. A string that `isRedacted` counts as one
 * though both sides have it, since the page never gets the caller's original.
 */
export function differencesOf(
  sent: unknown,
  got: unknown,
  isRedacted: (text: string) => boolean,
): Difference[] {
  const found: Difference[] = [];

  function compare(before: unknown, after: unknown, keys: (string | number)[]): void {
    // A string is short for one text block, and the gateway spells it out to add to it.
    const takesBlocks = keys.at(-1) === "system" || keys.at(-1) === "content";
    const asBlocks = typeof before === "string" ? [{ type: "text", text: before }] : (before ?? []);
    const list = takesBlocks ? asBlocks : before;
    if (Array.isArray(list) && Array.isArray(after)) compareLists(list, after, keys);
    else if (hasFields(before) && hasFields(after)) {
      const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
      for (const key of new Set([...old.keys(), ...now.keys()])) {
        compare(old.get(key), now.get(key), [...keys, key]);
      }
    } else if (
      JSON.stringify(before) !== JSON.stringify(after) ||
      (typeof after === "string" && isRedacted(after))
    ) {
      found.push({ path: keys.join("."), before, after });
    }
  }

  function compareLists(before: unknown[], after: unknown[], keys: (string | number)[]): void {
    const old = before.map((item) => JSON.stringify(item));
    const now = after.map((item) => JSON.stringify(item));
    let [from, to, removed, added] = [0, 0, 0, 0];

    /** Pairs a run of removed items with the added ones, at whichever end they are more alike. */
    function pairRun(): void {
      const likeness = (a: number, b: number): number => sharedEnds(old[a] ?? "", now[b] ?? "");
      const pairsEnds = likeness(from + removed - 1, to + added - 1) > likeness(from, to);
      while (removed > 0 || added > 0) {
        const hasOld = pairsEnds ? removed >= added : removed > 0;
        const hasNew = pairsEnds ? added >= removed : added > 0;
        const at = hasNew ? to : from;
        compare(hasOld ? before[from++] : undefined, hasNew ? after[to++] : undefined, [
          ...keys,
          at,
        ]);
        if (hasOld) removed--;
        if (hasNew) added--;
      }
    }

    const runs = diffArrays(old, now, { maxEditLength: MAX_EDITS });
    if (!runs) [removed, added] = [old.length, now.length];
    for (const run of runs ?? []) {
      if (run.removed) removed += run.count;
      else if (run.added) added += run.count;
      else {
        pairRun();
        for (const json of run.value) {
          if (isRedacted(json)) compare(before[from], after[to], [...keys, to]);
          from++;
          to++;
        }
      }
    }
    pairRun();
  }

  compare(sent, got, []);
  return found;
}
