import { expect, test } from "vitest";
import { alphaOf, MEASURES } from "../../src/database/rollouts/compare.ts";

test("whichever measures are named, the chances of a false verdict add up to 5%", () => {
  for (let subset = 0; subset < 2 ** MEASURES.length; subset++) {
    const named = MEASURES.filter((_, bit) => subset & (1 << bit));
    const parts = MEASURES.flatMap((measure) => Object.values(alphaOf(measure, named)));
    expect(Math.min(...parts)).toBeGreaterThan(0);
    expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(0.05, 12);
  }
});
