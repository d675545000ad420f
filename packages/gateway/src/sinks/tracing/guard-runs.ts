// Guards count their matches in the record, by guard and direction, and not by run. So each run
// notes the counts as it begins, and its own matches are those added before the next run in the same
// direction. A policy's guards scan together, so the spans of one run share its times.

import type { Guard, Policy } from "@zerolayer/profiles";
import type { GuardHits, RequestRecord } from "../../core/record.ts";
import type { GuardStage } from "../../core/trace.ts";
import type { Description } from "./attributes.ts";

interface Run {
  stage: GuardStage;
  guards: Guard[];
  /** The record's counts when the run began. */
  before: readonly GuardHits[];
  startedAt: number;
  endedAt: number;
}

type GuardSpan = Description & Pick<Run, "startedAt" | "endedAt">;

const DIRECTIONS: Record<GuardStage, GuardHits["direction"]> = {
  params: "input",
  input: "input",
  output: "output",
  tool_result: "output",
};

/** Each time that guards read something for one request. */
export class GuardRuns {
  readonly #record: RequestRecord;
  readonly #runs: Run[] = [];

  constructor(record: RequestRecord) {
    this.#record = record;
  }

  /** Returns the function that ends the run. Its last call counts. */
  begin(stage: GuardStage, policy: Policy): () => void {
    // A tool's result goes both to the caller and to the upstream, so every guard reads it.
    const guards = policy.guards.filter(
      ({ direction }) =>
        stage === "tool_result" || direction === "both" || direction === DIRECTIONS[stage],
    );
    const before = this.#record.guardHits.map((hits) => ({ ...hits }));
    const now = performance.now();
    const run = { stage, guards, before, startedAt: now, endedAt: now };
    this.#runs.push(run);
    return () => {
      run.endedAt = performance.now();
    };
  }

  /** A span for each guard of each run. */
  describe(): GuardSpan[] {
    return this.#runs.flatMap(({ stage, guards, before, startedAt, endedAt }, index) => {
      const direction = DIRECTIONS[stage];
      const next = this.#runs.find((run, at) => at > index && DIRECTIONS[run.stage] === direction);
      const after = next?.before ?? this.#record.guardHits;
      // The record knows a guard only by its name, which two profiles may share.
      return [...new Set(guards.map(({ name }) => name))].map((name) => {
        const added = after
          .filter((hits) => hits.guard === name && hits.direction === direction)
          .map((hits) => ({ ...hits, count: hits.count - countIn(before, hits) }))
          .filter(({ count }) => count > 0);
        const attributes = {
          "zerolayer.guard.name": name,
          "zerolayer.guard.stage": stage,
          "zerolayer.guard.matches": added.reduce((sum, { count }) => sum + count, 0),
          // Any other action ends the scan, so it says more than a redaction before it.
          "zerolayer.guard.action": (added.find(({ action }) => action !== "redact") ?? added[0])
            ?.action,
        };
        return { name: `guard ${name}`, attributes, startedAt, endedAt };
      });
    });
  }
}

function countIn(all: readonly GuardHits[], { guard, action, direction }: GuardHits): number {
  const isSame = (hits: GuardHits): boolean =>
    hits.guard === guard && hits.action === action && hits.direction === direction;
  return all.find(isSame)?.count ?? 0;
}
