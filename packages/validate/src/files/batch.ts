import type { Diagnostic } from "../diagnostic.ts";
import { customIdUnique } from "../rules/request/custom-id-unique.ts";
import { childOf } from "../view/item.ts";
import type { Entry } from "./requests.ts";

const MAX_REQUESTS = 100_000;
/** A longer id is refused in any case, and is not worth its memory. */
const MAX_ID_LENGTH = 64;

/** Finds the faults that show only across the entries of a batch, which are checked one by one. */
export class Batch {
  readonly #lines = new Map<string, number>();
  #size = 0;

  add({ value, location }: Entry, line: number): Omit<Diagnostic, "status">[] {
    const isInBody = location[0] === "requests";
    if (isInBody && location[1] === 0) {
      this.#lines.clear();
      this.#size = 0;
    }
    const found: Omit<Diagnostic, "status">[] = [];
    if (++this.#size === MAX_REQUESTS + 1) {
      found.push({
        rule: "shape-length",
        // A file of lines may yet be sent as several batches.
        severity: isInBody ? "error" : "warning",
        path: "",
        message: "A batch holds at most 100,000 requests, and this is the next one",
        hint: "Split the batch.",
        location: ["requests", 0],
      });
    }

    const id = childOf(value, "custom_id");
    if (typeof id !== "string" || id.length > MAX_ID_LENGTH) return found;
    const first = this.#lines.get(id);
    if (first !== undefined) {
      found.push({
        rule: customIdUnique.id,
        severity: "error",
        path: "custom_id",
        message: `\`custom_id\`s must be unique within a batch, but a request on line ${first} has \`${id}\` too`,
        hint: customIdUnique.cure,
        location: ["requests", 0, "custom_id"],
      });
    } else if (this.#size <= MAX_REQUESTS) this.#lines.set(id, line);
    return found;
  }
}
