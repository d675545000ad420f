import { findModel } from "@zerolayer/wire/prompt";
import { type Attempt, isPaid } from "../core/record.ts";

const OTHER = "other";
const CLAUDE_ID = /^claude(-[a-z\d]{1,12}){1,6}$/;

/**
 * An attempt's model, in a form that is safe to show. The name comes from the caller and could hold
 * a key, so one that the model table lacks is shown only if it is a Claude id that was answered.
 */
export function modelLabel(attempt: Attempt): string | undefined {
  const name = attempt.servedModel ?? attempt.model;
  if (name === undefined) return undefined;
  return findModel(name)?.id ?? (isPaid(attempt) && CLAUDE_ID.test(name) ? name : OTHER);
}

/** Returns a function that passes the first `most` distinct values, and gives `other` for the rest. */
export function boundedLabel(most: number): (value: string) => string {
  const seen = new Set<string>();
  return (value) => {
    if (seen.size < most) seen.add(value);
    return seen.has(value) ? value : OTHER;
  };
}
