import { type Rendering, renderWith } from "@zerolayer/profiles";
import type { Call, Selection } from "../../core/call.ts";
import { hitsOf } from "./hits.ts";
import { matcherFor } from "./match/matcher.ts";
import { blocked } from "./request.ts";
import { redact } from "./scan.ts";
import { Stop } from "./stop.ts";

/**
 * Guards the text that a caller put into the profiles' params. A profile's own text is not read, so
 * that it may name what its guards watch for. If nothing matches, the result is the same selection.
 */
export async function guardParams({ exchange }: Call, selection: Selection): Promise<Selection> {
  const { main, turns, policy } = selection;
  const options = {
    matcher: matcherFor(policy.guards, "input"),
    onHit: hitsOf(exchange.record, "input"),
  };
  const redacted = new Map<Rendering, Rendering>();
  for (const rendering of new Set([...turns.values(), ...(main ? [main] : [])])) {
    const changes: Record<string, string> = {};
    for (const [name, value] of freeParamsOf(rendering)) {
      try {
        const [text = value] = await redact(options, [value]);
        if (text !== value) changes[name] = text;
      } catch (error) {
        // This is an error and not a refusal, because after a refusal the profile's text, with the
        // match in it, would still be sent to the upstream to be counted.
        throw error instanceof Stop ? blocked(`context_params.${name}: ${error.message}`) : error;
      }
    }
    if (Object.keys(changes).length > 0) redacted.set(rendering, renderWith(rendering, changes));
  }
  if (redacted.size === 0) return selection;
  const safe = (rendering: Rendering): Rendering => redacted.get(rendering) ?? rendering;
  const safeTurns = new Map([...turns].map(([index, rendering]) => [index, safe(rendering)]));
  return { ...selection, main: main && safe(main), turns: safeTurns };
}

/** The params whose text the caller wrote, and did not choose from an enum or leave at its default. */
function freeParamsOf({ profile, params }: Rendering): [string, string][] {
  return Object.entries(params).filter((entry): entry is [string, string] => {
    const [name, value] = entry;
    const schema = profile.params.get(name)?.schema;
    return typeof value === "string" && !schema?.enum && value !== schema?.default;
  });
}
