import { createClient } from "@zerolayer/client";
import { envelope } from "@zerolayer/client/envelope";
import { open, verify } from "@zerolayer/wire/envelope";
import { describe, expect, test } from "vitest";
import { call, collect, json, KEY, message, refusal, request, serve, text } from "./server.ts";

test("sends the key, the version and the body, and gives the answer as it came", async () => {
  const answer = message([{ type: "hologram", depth: 3 }], "new_reason", { novel: true });
  const { client, seen } = await serve([json(answer, 200, { "request-id": "req_7" })]);
  const { data, response } = await client.messages.create({ ...request, novel: 1 }).withResponse();
  expect(data).toEqual(answer);
  expect(response.headers.get("request-id")).toBe("req_7");
  expect(seen[0].headers).toMatchObject({ "x-api-key": KEY, "anthropic-version": "2023-06-01" });
  expect(seen[0].json()).toEqual({ ...request, novel: 1 });
});

test("betas add up and stay out of the body, and a call's headers win", async () => {
  const options = { betas: ["a"], headers: { "X-One": "1", "x-two": "2" } };
  const { client, seen } = await serve([json(message())], options);
  const headers = { "x-one": "uno", "X-Two": null };
  await client.beta.messages.create({ ...request, betas: ["c", "a"] }, { betas: ["b"], headers });
  expect(seen[0].headers).toMatchObject({ "anthropic-beta": "a,b,c", "x-one": "uno" });
  expect(seen[0].headers).not.toHaveProperty("x-two");
  expect(seen[0].json()).toEqual(request);
});

test("a whole answer in the history goes back as its blocks", async () => {
  const blocks = [{ type: "thinking", thinking: "", signature: "s" }, text("Hi."), call("f")];
  const messages = [message(blocks), message("Hi.", "tool_use", { blocks })];
  const { client, seen } = await serve([json({})]);
  await client.messages.create({ ...request, messages });
  await client.messages.batches.create({ requests: [{ params: { ...request, messages } }] });
  const turns = Array(2).fill({ role: "assistant", content: blocks });
  expect(seen[0].json().messages).toEqual(turns);
  expect(seen[1].json().requests[0].params.messages).toEqual(turns);
  expect(messages[1].content).toBe("Hi.");
});

test("a bigint is sent as its digits", async () => {
  const { client, seen } = await serve([json({})]);
  await client.messages.create({ ...request, id: 2n ** 64n });
  expect(`${seen[0].body}`).toContain('"id":18446744073709551616');
});

test("ids stay one segment, under the base's own path", async () => {
  const { url, seen } = await serve([json({})]);
  const client = createClient({ baseURL: `${url}/proxy/v1/` });
  await client.profiles.retrieve("a/b?c@1");
  expect(seen[0].url).toBe("/proxy/v1/profiles/a%2Fb%3Fc%401");
  for (const id of ["", "..", undefined]) {
    await expect(client.messages.batches.delete(id)).rejects.toThrow(/message_batch_id/);
  }
  expect(seen).toHaveLength(1);
});

test.each([
  [{ baseURL: undefined }, /baseURL/],
  [{ baseURL: "localhost:4010" }, /baseURL/],
  [{ baseURL: "http://me:pw@127.0.0.1" }, /baseURL/],
  [{ timeout: 0 }, /timeout/],
  [{ maxRetries: -1 }, /maxRetries/],
  [{ apiKey: "one\ntwo" }, /^The header x-api-key has a character/],
])("refuses the options %j", (options, pattern) => {
  expect(() => createClient({ baseURL: "http://127.0.0.1", ...options })).toThrow(pattern);
});

test("create does not stream", async () => {
  const { client } = await serve([]);
  await expect(client.messages.create({ ...request, stream: true })).rejects.toThrow(/stream\(\)/);
});

describe("pages", () => {
  const page = (ids, has_more) =>
    json({ data: ids, has_more, first_id: ids[0], last_id: ids.at(-1) });

  test("awaiting gives one, and iterating gives every item", async () => {
    const { client, seen } = await serve([page(["a", "b"], true), page(["c"], false)]);
    const pages = client.models.list({ limit: 2, lifecycle: ["active"] });
    expect((await pages).data).toEqual(["a", "b"]);
    expect(await collect(pages)).toEqual(["a", "b", "c"]);
    expect(seen[1].url).toBe("/v1/models?limit=2&lifecycle%5B%5D=active&after_id=b");
  });

  test("before_id goes backwards", async () => {
    const { client, seen } = await serve([page(["b", "c"], true), page(["a"], false)]);
    await collect(client.profiles.list({ before_id: "d" }));
    expect(seen[1].url).toBe("/v1/profiles?before_id=b");
  });

  test("a server that ignores the cursor is an error, not a loop", async () => {
    const { client } = await serve([page(["a"], true)]);
    await expect(collect(client.models.list())).rejects.toThrow(/not the next page/);
  });
});

describe("batch results", () => {
  const batch = (results_url) => json({ id: "b", results_url, request_counts: { succeeded: 2 } });
  const lines = (body) => ({ status: 200, headers: {}, body });
  const both = '{"custom_id":"é"}\r\n\n{"custom_id":"2"}';

  test("come from results_url, however they are cut", async () => {
    async function* bytes() {
      for (const byte of Buffer.from(both)) yield Uint8Array.of(byte);
    }
    const { client, seen, url } = await serve([() => batch(`${url}/files/1`), lines(bytes())]);
    const results = await collect(client.messages.batches.results("b"));
    expect(results).toEqual([{ custom_id: "é" }, { custom_id: "2" }]);
    expect(seen[1].url).toBe("/files/1");
  });

  test("come from the base when results_url names another host", async () => {
    const other = await serve([lines(both)]);
    const { client, seen } = await serve([batch(`${other.url}/files/1`), lines(both)]);
    expect(await collect(client.messages.batches.results("b"))).toHaveLength(2);
    expect(seen[1].url).toBe("/v1/messages/batches/b/results");
    expect(other.seen).toEqual([]);
  });

  test.each([
    ["batch_not_ended", null, ""],
    ["incomplete_stream", "x", '{"custom_id":"1"}\n'],
    ["incomplete_stream", "x", '{"custom_id":"1"}\n{"cus'],
  ])("fail with %s", async (code, url, body) => {
    const { client } = await serve([batch(url), lines(body)]);
    await expect(collect(client.messages.batches.results("b"))).rejects.toMatchObject({ code });
  });
});

describe("the envelope", () => {
  test("is signed afresh for each retry, under one idempotency key", async () => {
    const secret = "signing-secret";
    const { client, seen } = await serve([refusal(529), json({})], {
      envelope: envelope({ secret }),
    });
    await client.messages.create({ ...request, context_profile: "default" });
    const read = async ({ body, headers }) =>
      JSON.parse(await open(body, { secret, signature: headers["x-request-signature"] }));
    const [first, second] = await Promise.all(seen.map(read));
    expect(second).toMatchObject({ ...request, context_profile: "default" });
    expect(first.nonce).not.toBe(second.nonce);
    expect(seen[1].headers["content-type"]).toBe("application/x-protobuf");
    expect(seen[1].headers["idempotency-key"]).toMatch(seen[0].headers["idempotency-key"]);
  });

  test("signs other bodies as JSON, with the key as the default secret", async () => {
    const { client, seen } = await serve([json({})], { envelope: envelope() });
    await client.safety.check({ text: "a" });
    expect(seen[0].json()).toMatchObject({ text: "a", nonce: expect.any(String) });
    expect(await verify(seen[0].body, seen[0].headers["x-request-signature"], KEY)).toBe(true);
  });
});
