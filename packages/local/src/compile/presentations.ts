// The ways of giving the model a profile that a check compares. They make prompts as serving does.
import type { CompiledProfile } from "../compiled/compiled.ts";
import { type ProfileTurn, present } from "../engine/present.ts";
import type { Model } from "../model/model.ts";
import type { Presentation } from "./check.ts";

function turnsOf(rendering: string, question: string): ProfileTurn[] {
  const profile = { hash: "", start: 0, end: rendering.length };
  const system = { role: "system" as const, content: rendering, profile };
  return [...(rendering.trim() ? [system] : []), { role: "user", content: question }];
}

/** With no text, the chat template puts in its default system prompt, if it has one. */
export function asText(model: Model, rendering: string): Presentation {
  return (question) => present(model, turnsOf(rendering, question), 0).prompt;
}

export function asCompiled(
  model: Model,
  compiled: CompiledProfile,
  rendering: string,
  alpha: number,
): Presentation {
  const fixed = { ...compiled, alpha: { short: alpha, long: alpha, long_from: 1 } };
  const loaded = { id: "check", compiled: fixed };
  return (question) => present(model, turnsOf(rendering, question), 0, loaded).prompt;
}

/** Each strength at which the profile's gate can be served. */
export function alphasOf({ alpha }: CompiledProfile): number[] {
  return [...new Set([alpha.short, alpha.long])];
}
