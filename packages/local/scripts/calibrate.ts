// Measures how well a signal tells a request under its own profile from one under another.
// Usage: calibrate.ts mismatch|weight

import { createEmbedder } from "@zerolayer/local";
import { loadProfiles, render } from "@zerolayer/profiles";
import pairings from "./pairings.json" with { type: "json" };
import { ask, median, serve, startEngine } from "./support.ts";

type Signal = (request: string, profile: string) => Promise<number>;

interface Sample {
  profile: string;
  right: boolean;
  /** Thresholds are chosen on half of the requests, and judged on these others. */
  heldOut: boolean;
  value: number;
}

const REPLY_TOKENS = 24;
const profiles = Object.keys(pairings.requests);

/** Each request under its own profile, and under one other. Every pair of profiles meets. */
async function measure(signal: Signal): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const [at, requests] of Object.values(pairings.requests).entries()) {
    for (const [index, request] of requests.entries()) {
      for (const offset of [0, 1 + index]) {
        const profile = profiles[(at + offset) % profiles.length] as string;
        const value = await signal(request, profile);
        samples.push({ profile, right: offset === 0, heldOut: index % 2 === 1, value });
      }
    }
  }
  return samples;
}

/** `sign` is 1 where a high value means a wrong pairing, and -1 where a low one does. */
function report(samples: Sample[], sign: number): void {
  const valuesOf = (some: Sample[], right: boolean): number[] =>
    some.filter((each) => each.right === right).map(({ value }) => value);
  const flagged = (some: Sample[], right: boolean, threshold: number): number =>
    valuesOf(some, right).filter((value) => sign * value > sign * threshold).length;
  const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

  const [right, wrong] = [valuesOf(samples, true), valuesOf(samples, false)];
  const ordered = right.flatMap((r) => wrong.map((w) => (Math.sign(sign * (w - r)) + 1) / 2));
  console.log(`AUC ${mean(ordered).toFixed(2)} on ${right.length} right, ${wrong.length} wrong`);
  console.log(`Medians: right ${median(right).toFixed(3)}, wrong ${median(wrong).toFixed(3)}`);

  const [chosenOn, heldOut] = [false, true].map((side) =>
    samples.filter((each) => each.heldOut === side),
  ) as [Sample[], Sample[]];
  const merit = (at: number): number => flagged(chosenOn, false, at) - flagged(chosenOn, true, at);
  const steps = Array.from({ length: 100 }, (_, step) => step / 100);
  const best = steps.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  const [hits, alarms] = [false, true].map((side) => flagged(heldOut, side, best));
  const size = heldOut.length / 2;
  console.log(`${best} flags ${hits}/${size} wrong and ${alarms}/${size} right, held out`);
  // An alert watches a profile's mean over many requests.
  for (const profile of profiles) {
    const own = samples.filter((each) => each.profile === profile);
    const means = [true, false].map((side) => mean(valuesOf(own, side)).toFixed(3));
    console.log(`${profile}: mean ${means[0]} right, ${means[1]} wrong`);
  }
}

if (process.argv[2] === "weight") {
  const engine = await startEngine();
  await using gateway = await serve(engine);
  const samples = await measure(async (request, context_profile) => {
    const response = await ask(gateway, request, { context_profile, max_tokens: REPLY_TOKENS });
    return (await response.json()).context_weight_avg;
  });
  console.log(`context_weight_avg on ${engine.model}`);
  report(samples, -1);
} else {
  const [embedder, set] = [await createEmbedder(), await loadProfiles()];
  const samples = await measure((request, name) => {
    const { profile, text } = render(set.get(name));
    return embedder.distance(request, `${profile.description}\n${text}`);
  });
  console.log("profile_mismatch_rate");
  report(samples, 1);
}
