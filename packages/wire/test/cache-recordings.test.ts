import { createHash } from "node:crypto";
import { noRecordings, readRecordings } from "@zerolayer/testing";
import { CacheAnalysis, readSentRequest } from "@zerolayer/wire/cache";
import { describe, expect, test } from "vitest";

/** The half of the recorded conversations that was not looked at while the analysis was written. */
function heldOut() {
  const conversations = new Map();
  for (const record of [...readRecordings(), ...readRecordings("more")]) {
    const { source, path, url } = record;
    const file = url ? path : source.split("#")[0];
    // One project keeps each exchange of a conversation in a file of its own.
    const name = source.includes("lingua") ? file.replace(/\/[^/]*$/, "") : file;
    if (createHash("sha256").update(name).digest()[0] % 2 === 0) continue;
    const records = [...(conversations.get(name) ?? []), record];
    // Those files are listed by name, which puts a follow-up before the request that it follows.
    if (name !== file)
      records.sort((a, b) => a.request.messages.length - b.request.messages.length);
    conversations.set(name, records);
  }
  return [...conversations.values()];
}

describe.skipIf(noRecordings)("recorded traffic (needs ZEROLAYER_RECORDINGS)", () => {
  test("hit or miss is predicted without the usage, and no change is blamed", () => {
    const rows = heldOut().flatMap((records) => {
      const analysis = new CacheAnalysis();
      const sent = records.flatMap((record) => readSentRequest(record) ?? []);
      return sent.flatMap(({ usage, ...request }) => {
        const { readTokens, miss } = analysis.add(request);
        if (!usage) return [];
        const isRight = readTokens > 0 === usage.cache_read_input_tokens > 0;
        return { isRight, miss, isMarked: JSON.stringify(request).includes('"cache_control":{') };
      });
    });
    const share = (some) => some.filter(({ isRight }) => isRight).length / some.length;
    expect(share(rows)).toBeGreaterThan(0.98);
    expect(share(rows.filter(({ isMarked }) => isMarked))).toBeGreaterThan(0.96);
    expect(rows.filter(({ miss }) => miss?.avoidable && miss.reason !== "no_marker")).toEqual([]);
  });
});
