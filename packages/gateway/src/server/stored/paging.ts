import { badRequest } from "../../core/errors.ts";

const DEFAULT_LIMIT = 20;
const MAX_LIMIT = 1000;

/** The size of a page, by the API's rules for a list's `limit`. */
export function pageSizeOf(limit: unknown = DEFAULT_LIMIT): number {
  if (Number.isInteger(limit) && Number(limit) >= 1 && Number(limit) <= MAX_LIMIT) {
    return Number(limit);
  }
  throw badRequest("invalid_limit", `limit: Must be a whole number from 1 to ${MAX_LIMIT}.`);
}
