import type { Guard } from "@zerolayer/profiles";
import type { GuardHits, RequestRecord } from "../../core/record.ts";

export type OnHit = (guard: Guard, action: Guard["action"]) => void;

/** Returns a listener that counts matches in the report, by guard, action and direction. */
export function hitsOf(record: RequestRecord, direction: GuardHits["direction"]): OnHit {
  return ({ name: guard }, action) => {
    const known = record.guardHits.find(
      (each) => each.guard === guard && each.action === action && each.direction === direction,
    );
    if (known) known.count++;
    else {
      record.guardTimes[record.guardHits.length] = performance.now();
      record.guardHits.push({ guard, action, direction, count: 1 });
    }
  };
}
