import type { GuardSpec } from "@zerolayer/schema/profiles";
import type { Problem } from "@zerolayer/validate/document";
import { messageOf } from "@zerolayer/wire";
import { RE2JS } from "re2js";
import { PII_GUARD } from "./policy.ts";
import type { Source } from "./source.ts";

/** The parent's guards, then the profile's own. A child can neither drop nor replace one. */
export function compileGuards(source: Source, inherited: readonly GuardSpec[] = []): GuardSpec[] {
  const guards = [...inherited];
  const problems: Problem[] = [];
  for (const [index, guard] of (source.value.guards ?? []).entries()) {
    for (const { location, message } of problemsOf(guard, guards)) {
      problems.push({ location: ["guards", index, ...location], message });
    }
    guards.push(guard);
  }
  if (problems.length > 0) throw source.error(problems);
  return guards;
}

function* problemsOf(guard: GuardSpec, earlier: GuardSpec[]): Iterable<Problem> {
  const { name, detect = [], patterns = [], action, direction, replacement, instruction } = guard;
  if (name === PII_GUARD || earlier.some((other) => other.name === name)) {
    yield { location: ["name"], message: "Another guard has this name. Choose a new one." };
  }
  if (detect.length + patterns.length === 0) {
    yield { location: [], message: "The guard watches for nothing. Add `detect` or `patterns`." };
  }
  if ((action === "restart") !== (instruction !== undefined)) {
    const message = "The action `restart` needs an `instruction`, and no other takes one.";
    yield { location: ["action"], message };
  }
  if (action === "restart" && direction !== undefined && direction !== "output") {
    yield { location: ["direction"], message: "Only an answer can restart. Use `output`." };
  }
  if (action !== "redact" && replacement !== undefined) {
    yield { location: ["replacement"], message: "Only the action `redact` takes one. Remove it." };
  }
  for (const [index, pattern] of patterns.entries()) {
    const message = faultOf(pattern);
    if (message) yield { location: ["patterns", index], message };
  }
}

function faultOf(pattern: string): string | undefined {
  try {
    if (!RE2JS.compile(pattern).test("")) return undefined;
    return "The pattern matches empty text. Make it need at least one character.";
  } catch (error) {
    return `${messageOf(error)}. Use RE2 syntax, which has no lookaround or backreferences.`;
  }
}
