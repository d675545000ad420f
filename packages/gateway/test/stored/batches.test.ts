import { createHmac } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readEntry, splitBatch } from "../../src/server/stored/batch-body.ts";
import { ask } from "../guards/harness.ts";
import { onBothDatabases } from "../support/database.ts";
import { question } from "../support/harness.ts";
import { all, batchOf, resultsOf, sqlite, startMock, startStored } from "./support.ts";

const PATH = "/v1/messages/batches";
const sentBatches = ({ seen }) =>
  seen.filter(({ method, url }) => method === "POST" && url === PATH);
const textOf = ({ message }) => message.content.map(({ text }) => text).join("");

onBothDatabases((newDatabase) => {
  test("an account has its own batches, and to others they are as unknown ids are", async () => {
    const script = { batches: { seconds: 3600 } };
    const { sdk, as, gateway } = await startStored(await newDatabase(), { script });
    const { id } = await sdk("web").messages.batches.create(batchOf(question));
    const reach = async (id) => {
      const answers = [];
      for (const [method, end] of [
        ["GET", ""],
        ["GET", "/results"],
        ["POST", "/cancel"],
        ["DELETE", ""],
      ]) {
        const { outcome, json } = await as("lab").send(method, `${PATH}/${id}${end}`);
        answers.push(`${outcome} ${json.error.message.replace(id, "ID")}`);
      }
      return answers;
    };
    expect(await reach(id)).toEqual(Array(4).fill("404 batch_not_found Batch not found: ID."));
    expect(await reach("msgbatch_x")).toEqual(await reach(id));
    expect((await as("lab").get(`${PATH}?after_id=${id}`)).outcome).toBe("400 invalid_cursor");

    const { batches } = sdk("job").messages;
    expect((await as("job").send("DELETE", `${PATH}/${id}`)).outcome).toBe("400 batch_in_progress");
    expect((await batches.cancel(id)).processing_status).toBe("canceling");
    expect(await all(batches.list())).toMatchObject([
      { id, processing_status: "ended", results_url: `${gateway.url}${PATH}/${id}/results` },
    ]);
    expect(await resultsOf(sdk("job"), id)).toEqual({ e0: { type: "canceled" } });
    await batches.delete(id);
    expect((await as("web").get(`${PATH}/${id}`)).outcome).toBe("404 batch_not_found");
  });

  test("a list pages in both directions, and while its batches are deleted", async () => {
    const { sdk, as } = await startStored(await newDatabase());
    const { batches } = sdk("web").messages;
    const own = [];
    for (let count = 0; count < 5; count++) {
      own.unshift((await batches.create(batchOf(question))).id);
      await sdk("lab").messages.batches.create(batchOf(question));
    }
    const page = async (query) => {
      const { data, ...rest } = (await as("web").get(`${PATH}?limit=2&${query}`)).json;
      expect(rest).toMatchObject({
        first_id: data[0]?.id ?? null,
        last_id: data.at(-1)?.id ?? null,
      });
      return [...data.map(({ id }) => own.indexOf(id)), rest.has_more];
    };
    expect(await page("")).toEqual([0, 1, true]);
    expect(await page(`after_id=${own[2]}`)).toEqual([3, 4, false]);
    expect(await page(`before_id=${own[4]}`)).toEqual([2, 3, true]);
    expect(await page(`before_id=${own[1]}`)).toEqual([0, false]);
    for await (const { id } of batches.list({ limit: 2 })) await batches.delete(id);
    expect(await page("")).toEqual([false]);
  });

  test("each result is guarded as its entry was, even once that profile is gone", async () => {
    const { sdk, upstream, dir, open } = await startStored(await newDatabase());
    upstream.mock.when({}).reply("Falcon is at ann@example.com.");
    const entries = ["pii", "block", "restart", "json", undefined].map((name) => ask(name));
    const { id } = await sdk("web").messages.batches.create(batchOf(...entries));
    rmSync(join(dir, "profiles/pii.md"));
    rmSync(join(dir, "profiles/block.md"));
    const { e0, e1, e2, e3, e4 } = await resultsOf((await open()).sdk("job"), id);
    expect(textOf(e0)).toMatch(/^Falcon is at \[\w+\]\.$/);
    for (const result of [e1, e2]) {
      expect([textOf(result), result.message.stop_reason]).toEqual(["", "refusal"]);
    }
    expect(e3.error.error.details.error_code).toBe("invalid_output");
    expect(textOf(e4)).toBe("Falcon is at ann@example.com.");
  });
});

test("an entry reaches the upstream as the same single message would", async () => {
  const { as, upstream } = await startStored(sqlite(), { keys: { pinned: { pin: "pii" } } });
  const short = {
    ...question,
    messages: [{ role: "system", content: "Be brief." }, ...question.messages],
  };
  const cases = {
    pinned: [ask(undefined, "I am ann@example.com."), short],
    web: [
      ask("support", "Hi", { context_params: { product: "kites" } }),
      ask(undefined, "Hi", { token_budget: 60 }),
    ],
  };
  for (const [key, entries] of Object.entries(cases)) {
    upstream.seen.length = 0;
    for (const entry of entries) expect((await as(key).post(entry)).status).toBe(200);
    expect((await as(key).post(batchOf(...entries), {}, PATH)).status).toBe(200);
    const singles = upstream.seen.filter(({ url }) => url === "/v1/messages");
    const [{ text }] = sentBatches(upstream);
    expect(JSON.parse(text)).toEqual(batchOf(...singles.map(({ text }) => JSON.parse(text))));
    expect(text).not.toContain("ann@example.com");
  }
});

test("what is not changed keeps its bytes, on the way in and out", async () => {
  const { as, upstream, gateway, issued } = await startStored(sqlite());
  const params =
    '{ "model":"claude-sonnet-4-6", "max_tokens":1e2,\n"messages":[{"role":"user","content":"\\u0048i \\"]}\\\\"}]}';
  const body = (second) =>
    `{ "requests" : [\n {"params":${params} , "custom_id":"a"},\t{"custom_id":"b","params":${second}} ] }\n`;
  const { json } = await as("web").post(body(params), {}, PATH);
  await as("web").post(gzipSync(body(params)), { "content-encoding": "gzip" }, PATH);
  await as("web").post(body(params.replace("{", '{"context_profile":null,')), {}, PATH);
  const [plain, packed, changed] = sentBatches(upstream).map(({ text }) => text);
  expect([plain, packed]).toEqual([body(params), body(params)]);
  expect(changed.replace('"params":{"model"', '"params":{ "model"')).toBe(body(params));

  const lines = ["a", "b"].map(
    (id) =>
      `{"custom_id": "${id}", "result":{"type":"succeeded","message":{"content":[], "n":12345678901234567890}}}\r\n`,
  );
  upstream.intercept = ({ url }) =>
    url.endsWith("/results") ? { status: 200, headers: {}, body: lines.join("") } : undefined;
  const headers = { "x-api-key": issued.web.key };
  const results = await gateway.fetch(`${gateway.url}${PATH}/${json.id}/results`, { headers });
  expect(await results.text()).toBe(lines.join(""));
});

test("a refusal names its entry, and nothing is sent", async () => {
  const keys = {
    narrow: { models: ["claude-sonnet-4-6"], tools: ["now"] },
    pinned: { pin: "pii" },
  };
  const now = {
    description: "Tells the time.",
    input_schema: { type: "object" },
    module: { path: "now.mjs" },
  };
  const files = { "now.mjs": "export default () => 'noon';" };
  const { as, upstream } = await startStored(sqlite(), { keys, files, config: { tools: { now } } });
  const prefill = [...question.messages, { role: "assistant", content: "{" }];
  for (const [key, params, expected] of [
    ["narrow", { ...question, model: "claude-opus-4-6" }, "403 model_not_allowed"],
    ["narrow", { ...question, tools: [{ type: "gateway", name: "now" }] }, "400 not_batchable"],
    ["pinned", ask("other"), "403 profile_not_allowed"],
    ["web", { ...question, container: "container_1" }, "403 missing_grant"],
    ["web", { ...question, stream: true }, "400 not_batchable"],
    ["web", ask("json", "Hi", { messages: prefill }), "400 not_batchable"],
    ["web", ask("block", "Falcon"), "400 guard_blocked"],
    ["web", { ...question, System: "a" }, "400 ambiguous_key"],
    ["web", "text", "400 invalid_json"],
  ]) {
    const { outcome, json } = await as(key).post(batchOf(question, params), {}, PATH);
    expect([outcome, json.error.details.custom_id]).toEqual([expected, "e1"]);
    expect(json.error.message).toContain('requests.1 (custom_id "e1"): ');
  }
  const entry = JSON.stringify(batchOf(question).requests[0]);
  for (const body of [
    "",
    "{}",
    '{"requests":[]}',
    `{"requests":[${entry},${entry}]}`,
    `{"requests":[${entry},1]}`,
    `{"requests":[${entry}],"Requests":[]}`,
    `{"requests":[],"requests":[${entry}]}`,
    `{"requests":[${entry}],"context_profile":"pii"}`,
    `{"requests":[${entry.replace("{", '{"Params":{},')}]}`,
    `{"requests":[${entry.replace("{", '{"params":{},')}]}`,
    `{"requests":[${entry.replace("e0", "e 0")}]}`,
    `{"requests":[${entry}`,
  ]) {
    expect((await as("web").post(body, {}, PATH)).status, body).toBe(400);
  }
  expect(sentBatches(upstream)).toEqual([]);
});

test("a result has signed tool ids under the context version, and says when a budget cut it", async () => {
  const { sdk, as, upstream } = await startStored(sqlite());
  const version = { "anthropic-version": "20241022" };
  const tools = [{ name: "find", input_schema: { type: "object" } }];
  upstream.mock.when("Look").callTool("find", {}).reply("Found.");
  upstream.mock.when("Talk").reply("word ".repeat(200));
  const look = ask(undefined, "Look", { tools });
  const signed = await as("web").post(batchOf(look), version, PATH);
  const { content } = (await resultsOf(sdk("web"), signed.json.id)).e0.message;
  const answer = [{ type: "tool_result", tool_use_id: content.at(-1).id, content: "a" }];
  const messages = [
    ...look.messages,
    { role: "assistant", content },
    { role: "user", content: answer },
  ];
  expect((await as("web").post({ ...look, messages }, version)).text).toContain("Found.");

  const entries = batchOf(ask(undefined, "Talk", { token_budget: 40 }), ask(undefined, "Talk"));
  const { e0, e1 } = await resultsOf(sdk("web"), (await as("web").post(entries, {}, PATH)).json.id);
  expect([e0.message.stop_reason, e1.message.stop_reason]).toEqual([
    "context_exhausted",
    "max_tokens",
  ]);
});

test("results that cannot be guarded are cut off", async () => {
  const { sdk, upstream } = await startStored(sqlite());
  const { id } = await sdk("web").messages.batches.create(batchOf(ask("pii")));
  const line = (custom_id, message) =>
    JSON.stringify({ custom_id, result: { type: "succeeded", message } });
  const secret = "ann@example.com";
  const serve = (body) => {
    upstream.intercept = ({ url }) =>
      url.endsWith("/results") ? { status: 200, headers: {}, body } : undefined;
  };
  for (const body of [
    secret,
    line("e9", { content: [{ type: "text", text: secret }] }),
    line("e0", secret),
  ]) {
    serve(body);
    await expect(resultsOf(sdk("web"), id)).rejects.toThrow();
  }
  serve(line("e0", { content: secret }));
  expect((await resultsOf(sdk("web"), id)).e0.error.error.details.error_code).toBe("guard_failed");
});

test("a batch goes to an upstream that has all of its models, under that one's ids", async () => {
  const [a, b] = [await startMock(), await startMock()];
  a.settings = { models: ["claude-sonnet-4-6", "claude-opus-4-6"] };
  b.settings = { models: { "claude-sonnet-4-6": "*", small: "claude-haiku-4-5" } };
  const { as } = await startStored(sqlite(), { upstreams: { a, b } });
  const post = (...models) =>
    as("web").post(batchOf(...models.map((model) => ({ ...question, model }))), {}, PATH);
  expect((await post("claude-sonnet-4-6")).headers["x-upstream"]).toBe("a");
  expect((await post("claude-sonnet-4-6", "small")).headers["x-upstream"]).toBe("b");
  expect(JSON.parse(sentBatches(b)[0].text).requests[1].params.model).toBe("claude-haiku-4-5");
  expect((await post("claude-opus-4-6", "small")).outcome).toBe("400 no_upstream");
  a.intercept = () => ({ status: 529, headers: {}, body: "{}" });
  expect((await post("claude-sonnet-4-6")).headers["x-upstream"]).toBe("b");
});

test("entries count against the limits by the minute, all together or not at all", async () => {
  const limits = {
    accounts: { shop: { requests_per_minute: 5 }, lab: { tokens_per_minute: 1000 } },
  };
  const { as } = await startStored(sqlite(), { config: { limits } });
  const post = (key, count, params = question) =>
    as(key).post(batchOf(...Array(count).fill(params)), {}, PATH);
  expect((await post("web", 6)).headers["x-should-retry"]).toBe("false");
  expect((await post("web", 3)).headers["x-ratelimit-remaining"]).toBe("2");
  expect((await post("web", 3)).outcome).toBe("429 rate_limited");
  expect((await post("web", 2)).status).toBe(200);
  const long = ask(undefined, "word ".repeat(300));
  expect((await post("lab", 9, long)).headers["x-should-retry"]).toBe("false");
  expect((await post("lab", 2, long)).status).toBe(200);
  expect((await post("lab", 2, long)).outcome).toBe("429 rate_limited");
});

test("a key that must sign sends a stamped batch once", async () => {
  const { as, issued, upstream } = await startStored(sqlite(), {
    keys: { signer: { require_signature: true } },
  });
  const body = JSON.stringify({
    nonce: "n",
    ...batchOf(question),
    issued_at: Math.floor(Date.now() / 1000),
  });
  const signature = createHmac("sha256", issued.signer.signing_secret).update(body).digest("hex");
  const post = (headers) => as("signer").post(body, headers, PATH);
  expect((await post({})).outcome).toBe("401 missing_signature");
  expect((await post({ "x-request-signature": signature })).status).toBe(200);
  expect((await post({ "x-request-signature": signature })).outcome).toBe("401 replayed_request");
  expect(sentBatches(upstream).map(({ text }) => JSON.parse(text))).toEqual([batchOf(question)]);
  expect((await as("signer").post("", {}, "/v1/files")).outcome).toBe("401 missing_signature");
});

test("the splitter finds the entries that JSON.parse finds", async () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\{}[],é ') });
  const params = fc.dictionary(tricky, fc.oneof(tricky, fc.jsonValue({ maxDepth: 3 })));
  const property = fc.asyncProperty(
    fc.array(params, { minLength: 1 }),
    fc.nat(2),
    async (list, indent) => {
      const text = JSON.stringify(batchOf(...list), null, indent);
      const { bytes, entries } = await splitBatch(Buffer.from(text), []);
      const found = entries.map((range) => JSON.parse(readEntry(bytes, range).params.toString()));
      expect(batchOf(...found)).toEqual(JSON.parse(text));
    },
  );
  await fc.assert(property, { seed: 17 });
});
