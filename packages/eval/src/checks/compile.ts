import type { EvalCheck } from "@zerolayer/schema/eval";
import { clip, counted, messageOf } from "@zerolayer/wire";
import { RE2JS } from "re2js";
import type { Answer } from "../ask/answer.ts";
import { below, type Refuse } from "../suite/located.ts";
import type { Case } from "../suite/suite.ts";
import { importFunction, type Modules } from "./function.ts";

/**
 * Returns what is wrong with an answer, or nothing if it passes. It throws if it cannot tell, which
 * says nothing about the answer.
 */
export type Check = (
  answer: Answer,
  asked: Case,
  signal?: AbortSignal,
) => Finding | Promise<Finding>;
type Finding = string | undefined;

type Condition = Exclude<keyof EvalCheck, "ignore_case" | "judge">;

/** Turns the checks of one suite into functions. Equal conditions are compiled once. */
export class CheckCompiler {
  readonly #folder: string;
  readonly #compiled = new Map<string, Check>();
  readonly #modules: Modules = new Map();

  /** `folder` is what the paths of functions are relative to. */
  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Returns a function for each condition, apart from rubrics, which need a model. */
  async compile(specs: readonly EvalCheck[], refuseInOwner: Refuse): Promise<Check[]> {
    const checks: Check[] = [];
    for (const [at, spec] of specs.entries()) {
      const refuse = below(refuseInOwner, "checks", at);
      const { ignore_case, judge, ...conditions } = spec;
      const names = Object.keys(conditions) as Condition[];
      if (names.length === 0 && !judge) throw refuse([], "Add a condition, such as `contains`.");
      for (const name of names) {
        const key = JSON.stringify([name, spec[name], ignore_case]);
        try {
          const check = this.#compiled.get(key) ?? (await this.#compileOne(name, spec));
          this.#compiled.set(key, check);
          checks.push(check);
        } catch (error) {
          throw refuse([name], messageOf(error));
        }
      }
    }
    return checks;
  }

  async #compileOne(name: Condition, given: EvalCheck): Promise<Check> {
    const spec = given as Required<EvalCheck>;
    switch (name) {
      case "contains":
      case "not_contains": {
        const part = fold(spec[name], spec.ignore_case);
        const has = (text: string): boolean => fold(text, spec.ignore_case).includes(part);
        return name === "contains"
          ? ({ text }) => unless(has(text), `does not contain ${quote(spec[name])}`)
          : ({ text }) => unless(!has(text), `contains ${quote(spec[name])}`);
      }
      case "equals": {
        const plain = (text: string): string => fold(text.trim(), spec.ignore_case);
        return ({ text }) =>
          unless(plain(text) === plain(spec.equals), `is not ${quote(spec.equals)}`);
      }
      case "matches":
      case "not_matches": {
        const pattern = compilePattern(spec[name], spec.ignore_case);
        return name === "matches"
          ? ({ text }) => unless(pattern.test(text), `does not match ${clip(spec[name])}`)
          : ({ text }) => unless(!pattern.test(text), `matches ${clip(spec[name])}`);
      }
      case "json_schema":
        return (await import("./json-schema.ts")).compileSchema(spec.json_schema);
      case "tools_called":
        if (spec.tools_called.length === 0) return ({ toolCalls }) => called(toolCalls);
        return ({ toolCalls }) => {
          const missing = spec.tools_called.filter(
            (tool) => !toolCalls.some(({ name }) => name === tool),
          );
          return unless(missing.length === 0, `did not call ${missing.join(", ")}`);
        };
      case "tools_not_called":
        return ({ toolCalls }) =>
          called(toolCalls.filter(({ name }) => spec.tools_not_called.includes(name)));
      case "no_guard_hit":
        return ({ guardHits }) => {
          if (guardHits === undefined)
            throw new Error("The gateway did not say whether a guard matched.");
          return unless(
            (guardHits === 0) === spec.no_guard_hit,
            `had ${counted(guardHits, "guard hit")}`,
          );
        };
      case "function":
        return importFunction(spec.function, this.#folder, this.#modules);
    }
  }
}

/** RE2 takes linear time, so no pattern can hang a run. */
function compilePattern(pattern: string, ignoreCase: boolean): RE2JS {
  try {
    return RE2JS.compile(pattern, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
  } catch (error) {
    throw new Error(
      `${messageOf(error)}. Use RE2 syntax, which has no lookaround or backreferences.`,
    );
  }
}

/** Some editors save an accented letter as two code points, where a model writes one. */
function fold(text: string, ignoreCase: boolean): string {
  return (ignoreCase ? text.toLowerCase() : text).normalize();
}

function called(calls: Answer["toolCalls"]): Finding {
  return unless(
    calls.length === 0,
    `called ${[...new Set(calls.map(({ name }) => name))].join(", ")}`,
  );
}

function unless(holds: boolean, finding: string): Finding {
  return holds ? undefined : finding;
}

function quote(text: string): string {
  return JSON.stringify(clip(text));
}
