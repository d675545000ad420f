import { type HttpResponse, jsonResponse } from "@zerolayer/wire/http";
import type { JsonObject } from "@zerolayer/wire/json";
import { badRequest } from "../../core/errors.ts";
import { isObjectId } from "../../core/fields.ts";
import type { Bounds, Cursor } from "../../database/stored/position.ts";

const DEFAULT_LIMIT = 20;
const MAX_LIMIT = 1000;

/** The size of a page, by the API's rules for a list's `limit`. */
export function pageSizeOf(limit: unknown = DEFAULT_LIMIT): number {
  if (Number.isInteger(limit) && Number(limit) >= 1 && Number(limit) <= MAX_LIMIT) {
    return Number(limit);
  }
  throw badRequest("invalid_limit", `limit: Must be a whole number from 1 to ${MAX_LIMIT}.`);
}

/** Reads `after_id` and `before_id`. `find` gives the account's row for an id, even a deleted one. */
export async function boundsOf(
  query: JsonObject,
  find: (id: string) => Promise<Cursor | undefined>,
): Promise<Bounds> {
  const cursorAt = async (name: string): Promise<Cursor | undefined> => {
    const id = query[name];
    if (id === undefined) return undefined;
    const row = isObjectId(id) && (await find(id));
    if (row) return row;
    const message = `${name}: This id is not in the list. Take it from an earlier page.`;
    throw badRequest("invalid_cursor", message);
  };
  return { after: await cursorAt("after_id"), before: await cursorAt("before_id") };
}

/** A page of a list that is paged by ids. `items` are in the order in which the bounds read them. */
export function idPage(items: JsonObject[], hasMore: boolean, { before }: Bounds): HttpResponse {
  const data = before ? items.toReversed() : items;
  const [first_id, last_id] = [data[0]?.id ?? null, data.at(-1)?.id ?? null];
  return jsonResponse({ data, has_more: hasMore, first_id, last_id });
}
