import type { RefusedRequest, Script } from "@zerolayer/schema/mock";
import { LRUCache } from "lru-cache";
import type { Rule } from "./script/rule.ts";

export type Settings = Omit<Script, "$schema" | "version" | "rules">;

const MAX_CALLERS = 10_000;
const MAX_REFUSED = 100;

/** What tests have set up, and what has gone wrong: for one API key, or for all of them. */
export class Scope {
  readonly rules: Rule[] = [];
  settings: Settings = {};
  /** How far the clock has been moved. */
  offsetMs = 0;
  refused: RefusedRequest[] = [];

  noteRefusal(refusal: RefusedRequest): void {
    if (this.refused.length < MAX_REFUSED) this.refused.push(refusal);
  }
}

/** One API key. Its own set-up comes before the shared one. */
export class Caller extends Scope {
  /** Keeps its entries apart in stores that all callers share. */
  readonly id: number;
  readonly shared: Scope;
  /** How many of its requests each rule has answered. */
  readonly progress = new Map<Rule, number>();
  /** A digest of the last text of each turn that was paused lately. */
  pauses: string[] = [];
  /** How many times chaos has drawn for it. */
  draws = 0;
  /** What it has taken from each rate limit, and when that was last worked out. */
  readonly buckets = new Map<string, { used: number; at: number }>();

  constructor(id: number, shared: Scope) {
    super();
    this.id = id;
    this.shared = shared;
  }

  setting<Name extends keyof Settings>(name: Name): Settings[Name] {
    return this.settings[name] ?? this.shared.settings[name];
  }

  now(): number {
    return Date.now() + this.shared.offsetMs + this.offsetMs;
  }
}

/** The shared scope, and every key that has been seen lately. */
export class World {
  shared: Scope = new Scope();
  readonly #callers = new LRUCache<string, Caller>({
    maxSize: MAX_CALLERS,
    sizeCalculation: () => 1,
  });
  #made = 0;

  caller(key: string): Caller {
    let caller = this.#callers.get(key);
    if (!caller) {
      caller = new Caller(++this.#made, this.shared);
      this.#callers.set(key, caller);
    }
    return caller;
  }

  /** A key starts again under a new id, so nothing that was stored for it can be reached. */
  reset(key: string | undefined): void {
    if (key !== undefined) {
      this.#callers.delete(key);
      return;
    }
    this.#callers.clear();
    this.shared = new Scope();
  }
}
