// Prints the weights for packages/wire/src/prompt/tokens/weights.ts, and the table for docs/reference/tokens.md.
import { findModel } from "@zerolayer/wire/prompt";
import { errorsOf, fit, quantile } from "./fit.ts";
import { readSamples, type Sample } from "./samples.ts";

const samples = readSamples();
if (samples.length === 0) {
  console.error("Set ZEROLAYER_RECORDINGS to the folder that holds messages.jsonl and more.jsonl.");
  process.exit(2);
}

const weights = fit(samples);
const heldOut = (kind: Sample["kind"]): Sample[] =>
  samples.filter((sample) => sample.heldOut && sample.kind === kind);
const requests = samples.filter(({ heldOut, kind }) => heldOut && kind !== "answer");

const groups: Record<string, Sample[]> = {
  "held-out requests": requests,
  "text only": heldOut("text"),
  "custom tools": heldOut("tools"),
  "built-in tools": heldOut("built-in"),
  "images and documents": heldOut("media"),
  "files by URL or id": heldOut("unseen"),
  "2,000 tokens or more": requests.filter(({ tokens }) => tokens >= 2000),
  "claude-4-7": requests.filter(({ model }) => findModel(model)?.tokenizer !== "claude-3"),
  "held-out answers": heldOut("answer"),
  "other requests": samples.filter(({ heldOut, kind }) => !heldOut && kind !== "answer"),
};

console.log(weights);
console.table(
  Object.entries(groups).map(([group, members]) => {
    const errors = errorsOf(weights, members);
    const percent = (error: number): string => `${(100 * error).toFixed(1)}%`;
    return {
      group,
      samples: members.length,
      median: percent(quantile(errors, 0.5)),
      p90: percent(quantile(errors, 0.9)),
      worst: percent(Math.max(...errors)),
    };
  }),
);
