import type { Policy } from "@zerolayer/profiles";
import type { JsonObject } from "@zerolayer/wire/json";
import type { RequestRecord } from "../../core/record.ts";
import { hitsOf } from "./hits.ts";
import { matcherFor } from "./match/matcher.ts";
import { redact } from "./scan.ts";
import { refusalOf, Stop } from "./stop.ts";

/**
 * Applies all guards to a gateway tool's result. The guard step runs inside the tool loop and sees
 * only upstream calls, so without this the caller would get the result unguarded. Returns no
 * `texts` if the result must be withheld, and an `ending` if the message is blocked too.
 */
export async function guardResult(
  given: readonly string[],
  policy: Policy,
  record: RequestRecord,
): Promise<{ texts?: readonly string[]; ending?: JsonObject }> {
  const options = { matcher: matcherFor(policy.guards, "both"), onHit: hitsOf(record, "output") };
  const endSpans = record.trace?.beginGuards("tool_result", policy);
  try {
    return { texts: await redact(options, given) };
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return error.guard?.action === "restart" ? {} : { ending: refusalOf(error.message) };
  } finally {
    endSpans?.();
  }
}
