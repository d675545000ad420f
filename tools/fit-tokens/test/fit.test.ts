import { noRecordings } from "@zerolayer/testing";
import { estimateTokens } from "@zerolayer/wire/prompt";
import { describe, expect, test } from "vitest";
import { WEIGHTS } from "../../../packages/wire/src/prompt/tokens/weights.ts";
import { fit, quantile } from "../src/fit.ts";
import { readSamples } from "../src/samples.ts";

describe.skipIf(noRecordings)("the estimator against recorded usage", () => {
  const samples = readSamples();

  test("its weights are the ones fitted without the held-out groups", () => {
    expect(fit(samples.filter(({ heldOut }) => !heldOut))).toEqual(WEIGHTS);
  }, 60_000);

  test("held-out requests are within 5% at the median and 20% at the 90th percentile", () => {
    const errors = samples
      .filter(({ heldOut, kind }) => heldOut && kind !== "answer")
      .map(({ body, tokens }) => Math.abs(estimateTokens(body) / tokens - 1));
    expect(errors.length).toBeGreaterThan(100);
    expect(quantile(errors, 0.5)).toBeLessThanOrEqual(0.05);
    expect(quantile(errors, 0.9)).toBeLessThanOrEqual(0.2);
  });
});
