import type { CacheMiss, JournalEntry, MockState, Script } from "@zerolayer/schema/mock";
import { AdvanceParams } from "@zerolayer/validate/shapes/mock";
import { ZerolayerError } from "@zerolayer/wire";
import { avoidableMisses } from "../journal/cache-misses.ts";
import { toEntry } from "../journal/entry.ts";
import type { Journal } from "../journal/journal.ts";
import { RuleBuilder, ruleFor, type When } from "../script/builder.ts";
import { checkedScript, refuse, shapeProblems } from "../script/check.ts";
import { lengthOf, toRule } from "../script/rule.ts";
import { Caller, type Scope, type Settings, type World } from "../world.ts";

/** What all the controls of one mock work on. */
export interface Core {
  world: World;
  journal: Journal;
  /** The scripts that the mock was started with, which a reset brings back. */
  initial: Script[];
}

/** A script, or the path of a file that holds one. */
export type ScriptSource = Script | string | URL;

export async function toScript(source: ScriptSource): Promise<Script> {
  if (typeof source !== "string" && !(source instanceof URL)) return checkedScript(source);
  // Only a file needs the YAML parser.
  const { readScript } = await import("../script/file.ts");
  return readScript(source);
}

/** Scripts and observes a mock: for one API key, or for all of them. */
export class Controls {
  readonly #core: Core;
  readonly #key: string | undefined;

  constructor(core: Core, key?: string) {
    this.#core = core;
    this.#key = key;
  }

  get #scope(): Scope {
    const { world } = this.#core;
    return this.#key === undefined ? world.shared : world.caller(this.#key);
  }

  /** Controls that touch and see only the requests made with one API key. */
  forKey(key: string): Controls {
    return new Controls(this.#core, key);
  }

  /** Starts a rule. With no argument, it fits every request. */
  when(when?: When): RuleBuilder {
    const rule = ruleFor(when);
    this.#scope.rules.push(rule);
    return new RuleBuilder(rule);
  }

  /** Adds a script's rules and settings. */
  async load(source: ScriptSource): Promise<void> {
    install(await toScript(source), this.#scope);
  }

  /** Replaces the settings that it names. */
  configure(settings: Settings): void {
    install(checkedScript({ version: 1, ...settings }), this.#scope);
  }

  /** Moves the clock that caches, threads, batches and rate limits run on. */
  advance(seconds: number): void {
    refuse(shapeProblems({ seconds }, AdvanceParams), "invalid_duration");
    this.#scope.offsetMs += seconds * 1000;
  }

  /** The journal, oldest first: all that it still holds, or what came after an id. */
  requests(since = 0, limit = Number.POSITIVE_INFINITY): JournalEntry[] {
    return this.#core.journal.list(this.#key, since).slice(0, limit).map(toEntry);
  }

  state(): MockState {
    const scope = this.#scope;
    const now = scope instanceof Caller ? scope.now() : Date.now() + scope.offsetMs;
    const unused = scope.rules
      .filter((rule) => !rule.optional && rule.furthest < lengthOf(rule))
      .map((rule) => `${rule.name}: used ${rule.furthest} of ${lengthOf(rule)} turns`);
    return { now: new Date(now).toISOString(), unused, refused: [...scope.refused] };
  }

  /** Marks refusals so far as expected: those with this code, or all. Gives how many there were. */
  acceptRefusals(code?: string): number {
    const scope = this.#scope;
    const before = scope.refused.length;
    scope.refused = scope.refused.filter((refusal) => code !== undefined && refusal.code !== code);
    return before - scope.refused.length;
  }

  /** Throws if a scripted turn was never used, or a request was refused that no script refused. */
  verify(): void {
    const { unused, refused } = this.state();
    const problems = [
      ...refused.map(({ id, code, message }) => `Request ${id} was refused (${code}): ${message}`),
      ...unused.map((rule) => `Unused rule, ${rule}`),
    ];
    if (problems.length > 0) throw new ZerolayerError("mock_unsatisfied", problems.join("\n"));
  }

  /** The requests in the journal that missed the prompt cache avoidably. */
  cacheMisses(): CacheMiss[] {
    return avoidableMisses(this.requests());
  }

  /** Throws if there are any such requests, and says what to change. */
  verifyCache(): void {
    const problems = this.cacheMisses().map(({ message }) => message);
    if (problems.length > 0) throw new ZerolayerError("mock_unsatisfied", problems.join("\n"));
  }

  /** Forgets all but what the mock was started with. */
  reset(): void {
    const { world, journal, initial } = this.#core;
    world.reset(this.#key);
    journal.clear(this.#key);
    if (this.#key === undefined) for (const script of initial) install(script, world.shared);
  }
}

const MAX_RULES = 100_000;

function install({ version: _, rules = [], ...settings }: Script, scope: Scope): void {
  if (scope.rules.length + rules.length > MAX_RULES) {
    const message = "A script may hold 100,000 rules in all. Reset the mock between tests.";
    throw new ZerolayerError("too_many_rules", message, { status: 400 });
  }
  for (const rule of rules) scope.rules.push(toRule(rule));
  scope.settings = { ...scope.settings, ...settings };
}
