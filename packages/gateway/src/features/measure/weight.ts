import { renderWithout } from "@zerolayer/profiles";
import { listOf } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { MeasureContext, Probe } from "@zerolayer/wire/measure";
import { editEnding } from "../../core/answer.ts";
import type { Selection } from "../../core/call.ts";
import type { Feature } from "../../core/pipeline.ts";

/** For a measuring upstream only: tells it where the profiles are, and notes what they weighed. */
export const weight: Feature = ({ selection }) =>
  selection &&
  (async (call, next) => {
    const probe = probeOf(selection, call.body);
    probe.hash = selection.main?.profile.hash;
    probe.onCompiled = (use) => {
      call.exchange.record.compiled = use;
    };
    const context: MeasureContext = { ...call.context, probe };
    if (call.counting) return next({ ...call, context });
    return editEnding(await next({ ...call, context }), (field) => {
      const mean = field("context_weight_avg");
      if (typeof mean === "number") call.exchange.record.contextWeight = mean;
      return undefined;
    });
  });

function probeOf({ main, turns, debug }: Selection, lowered: JsonDocument): Probe {
  const turnTexts = [...new Set(turns.values())].map(({ text }) => text);
  const block = main?.text.trim() ? listOf(lowered.get("system")).length - 1 : undefined;
  if (!debug || !main) return { block, turnTexts };
  const without = Object.keys(main.params).map((param): [string, string] => [
    param,
    renderWithout(main, param),
  ]);
  return { block, turnTexts, without };
}
