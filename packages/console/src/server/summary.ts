import type { Failure, RequestRow, RequestState } from "@zerolayer/schema/console";
import { clip } from "@zerolayer/wire";
import { pathOf } from "@zerolayer/wire/http";
import { isObject, type JsonObject, objectsIn } from "@zerolayer/wire/json";
import { gistOf } from "@zerolayer/wire/prompt";

/** What the live list needs of a request. */
export interface Summary {
  row: RequestRow;
  /** All that a filter searches. It must hold nothing that the request's page would not show. */
  text(): string | Promise<string>;
}

/** Cuts the texts that come from a caller or an upstream to the lengths that a list can show. */
export function clipRow(row: RequestRow): RequestRow {
  const { route, title, model, outcome } = row;
  return {
    ...row,
    route: clip(route, 200),
    title: title && clip(title, 160),
    model: model && clip(model, 80),
    outcome: outcome && clip(outcome, 80),
  };
}

/** A token count has none, so that its row shows its route and is not taken for a message. */
export function titleOf(url: string, request: unknown): string | undefined {
  return pathOf(url).endsWith("/count_tokens") ? undefined : gistOf(request);
}

/** The tools that a message calls, or else its stop reason. */
export function outcomeOf({ content, stop_reason }: JsonObject): string | undefined {
  const calls = objectsIn(content).filter(({ type }) => type === "tool_use");
  if (calls.length > 0) return `→ ${calls.map(({ name }) => name).join(", ")}`;
  return typeof stop_reason === "string" ? stop_reason : undefined;
}

/** Base64, in which any short word occurs by chance. */
const OPAQUE_KEYS = new Set(["data", "signature", "encrypted_content", "encrypted_index"]);

/** The words of a row, and every string in some JSON values, as one text to search. */
export function searchText(row: RequestRow, ...values: unknown[]): string {
  const { id, route, status, model, outcome, request_id, account, profile } = row;
  const texts = [`#${id}`, route, status, model, outcome, request_id, account, profile];
  for (let value = values.pop(); value !== undefined || values.length > 0; value = values.pop()) {
    if (typeof value === "string") texts.push(value);
    else if (Array.isArray(value) || isObject(value)) {
      for (const [key, inner] of Object.entries(value)) {
        if (typeof inner !== "string" || !OPAQUE_KEYS.has(key)) values.push(inner);
      }
    }
  }
  return texts.join("\n");
}

export const CALLER_LEFT: Failure = {
  code: "caller_left",
  message:
    "The caller closed the connection before the answer was whole, as one that times out does.",
  by: "caller",
};

export function stateOf(hasEnded: boolean, failure: Failure | undefined): RequestState {
  if (!hasEnded) return "open";
  if (!failure) return "answered";
  return failure.by === "caller" ? "caller_left" : "failed";
}
