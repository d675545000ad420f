import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@zerolayer/gateway";
import { expect, onTestFinished, test } from "vitest";
import {
  client,
  ENV,
  frame,
  MESSAGE,
  profile,
  question,
  SSE,
  START,
  setUp,
} from "./support/harness.ts";

/** A gateway before an upstream that keeps its probes, and says that every reply weighs 0.25. */
async function start({ measures = true, embedder = undefined, ...options } = {}) {
  const folder = await setUp(options);
  const [probes, prepared, logs] = [[], [], []];
  const outcome = { context_weight_avg: 0.25 };
  const handler = ({ url, body, context }) => {
    if (url === "/v1/messages") probes.push(context?.probe);
    if (!JSON.parse(body).stream) {
      return {
        status: 200,
        headers: {},
        body: JSON.stringify({ ...JSON.parse(MESSAGE), ...outcome }),
      };
    }
    const end = frame({ type: "message_delta", delta: outcome }) + frame({ type: "message_stop" });
    return { status: 200, headers: SSE, body: START + end };
  };
  const prepare = measures
    ? async ({ profiles }) => void prepared.push(...profiles.flatMap(({ text }) => text ?? []))
    : undefined;
  const gateway = await createGateway({
    config: folder.file,
    upstream: "engine",
    engines: { engine: () => ({ handler, prepare }) },
    embedder: embedder && (async () => ({ distance: embedder, close: async () => {} })),
    env: ENV,
    log: (entry) => logs.push(entry),
  });
  onTestFinished(() => gateway.close());
  const caller = client(gateway.url, folder.issued.app?.key ?? "sk-own");
  const metrics = async () => (await caller.get("/metrics")).text;
  return { ...folder, ...caller, gateway, probes, prepared, logs, metrics };
}

const under = (context_profile, more = {}) => ({ ...question, context_profile, ...more });

test("a measuring upstream learns where the profiles are, with a key file too", async () => {
  const { post, probes } = await start({ keys: { app: {} } });
  const messages = [{ role: "user", content: "Hi", context_profile: "other" }];
  await post(under("support", { system: "Mine.", messages }));
  expect(probes).toMatchObject([{ block: 1, turnTexts: ["Be other."] }]);
});

test("under debug-verbose it gets the text without each param", async () => {
  const { post, probes } = await start();
  await post(under("support,debug-verbose"));
  expect(probes[0].without).toEqual([
    ["product", "Support .\nDiscount: 0."],
    ["discount", "Support widgets.\nDiscount: ."],
  ]);
});

test("no other upstream gets a probe or has a weight, and no caller can send a probe", async () => {
  const hosted = await start({ measures: false });
  await hosted.post(under("support,debug-verbose"));
  expect(await hosted.metrics()).not.toContain("context_weight_avg_count");
  const local = await start();
  await local.post({ ...question, probe: { block: 0 } }, { probe: '{"block":0}' });
  expect([...hosted.probes, ...local.probes]).toEqual([undefined, undefined]);
});

test("weights are counted, streamed or not", async () => {
  const { post, metrics } = await start();
  for (const stream of [false, true]) await post(under("other", { stream }));
  expect(await metrics()).toContain('context_weight_avg_sum{profile="other",version="1"} 0.5');
});

test("the operator's profiles are prepared at the start and after a reload", async () => {
  const { dir, gateway, prepared } = await start();
  await expect.poll(() => prepared).toEqual(["Be other.", "Support widgets.\nDiscount: 0."]);
  writeFileSync(join(dir, "profiles/other.md"), profile("other", 2, "Be new."));
  await gateway.reload();
  await expect.poll(() => prepared).toContain("Be new.");
});

test("the mismatch keeps no answer waiting, and builds no backlog", async () => {
  const waiting = [];
  const embedder = (...texts) => new Promise((resolve) => waiting.push({ texts, resolve }));
  const config = { mismatch: { sample: 1 } };
  const { post, metrics } = await start({ measures: false, config, embedder });
  await post(question);
  for (let sent = 0; sent < 12; sent++) expect((await post(under("other"))).status).toBe(200);
  expect(waiting.map(({ texts }) => texts)).toEqual(Array(8).fill(["Hi", "\nBe other."]));
  for (const { resolve } of waiting) resolve(0.5);
  expect(await metrics()).toContain('profile_mismatch_rate_sum{profile="other",version="1"} 4');
});

test("an embedder that fails is logged, and one that is not asked for is not used", async () => {
  const embedder = () => Promise.reject(new Error("broken"));
  const failures = async (config) => {
    const { post, logs, gateway } = await start({ config, embedder });
    expect((await post(under("other"))).status).toBe(200);
    await gateway.close();
    return logs.filter(({ event }) => event === "mismatch_failed").length;
  };
  expect(await failures({ mismatch: { sample: 1 } })).toBe(1);
  expect(await failures({ mismatch: { sample: 0 } })).toBe(0);
  expect(await failures({})).toBe(0);
});
