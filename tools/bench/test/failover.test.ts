import { expect, test } from "vitest";
import { cacheReads } from "../src/support/cache-reads.ts";
import { runOutages } from "../src/support/outages.ts";

test("through outages, no caller sees an error while an upstream is healthy", async () => {
  const { avoidable, attempts, requests } = await runOutages(2000, 7);
  expect(avoidable).toBe(0);
  expect(attempts).toBeGreaterThan(requests);
  expect(attempts / requests).toBeLessThan(1.25);
}, 180_000);

test("conversations keep their cache over three upstreams, and lose it in turn", async () => {
  const [alone, routed, inTurn] = Object.values(await cacheReads(30, 8));
  expect(routed / alone).toBeGreaterThan(0.99);
  expect(inTurn / alone).toBeLessThan(0.9);
});
