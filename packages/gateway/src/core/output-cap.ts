// Lowers `max_tokens` in a way that keeps a request valid.

import { isObject, type JsonObject, objectsIn } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { ownMaxOutputOf } from "./fields.ts";

const MIN_THINKING_BUDGET = 1024;

/** The lowest `max_tokens` that the request can be given. It must be above any thinking budget. */
export function leastOutputOf(body: JsonDocument): number {
  const fallbacks = objectsIn(body.get("fallbacks"));
  const thinking = [body.get("thinking"), ...fallbacks.map(({ thinking }) => thinking)];
  return thinking.some(hasBudget) ? MIN_THINKING_BUDGET + 1 : 1;
}

/**
 * The request with no `max_tokens` above `cap`, for its own model or a fallback, and with thinking
 * budgets that fit. It always states `max_tokens`, since a lax upstream takes a missing or negative
 * one for no limit.
 */
export function withOutputCap(body: JsonDocument, cap: number): JsonDocument {
  const own = ownMaxOutputOf(body);
  const thinking = body.get("thinking");
  const changes: JsonObject = own > cap ? loweredTo(cap, thinking) : {};
  if (own <= cap && body.get("max_tokens") !== own) changes.max_tokens = own;

  const fallbacks = body.get("fallbacks");
  // A fallback inherits what it does not state.
  const isAbove = (entry: unknown): entry is JsonObject =>
    isObject(entry) && Number(entry.max_tokens ?? own) > cap;
  if (Array.isArray(fallbacks) && fallbacks.some(isAbove)) {
    changes.fallbacks = fallbacks.map((entry) =>
      isAbove(entry) ? { ...entry, ...loweredTo(cap, entry.thinking ?? thinking) } : entry,
    );
  }
  return Object.keys(changes).length > 0 ? body.with(changes) : body;
}

function loweredTo(cap: number, thinking: unknown): JsonObject {
  return hasBudget(thinking) && Number(thinking.budget_tokens) >= cap
    ? { max_tokens: cap, thinking: { ...thinking, budget_tokens: cap - 1 } }
    : { max_tokens: cap };
}

function hasBudget(thinking: unknown): thinking is JsonObject {
  return isObject(thinking) && thinking.type === "enabled";
}
