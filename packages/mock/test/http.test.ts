import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { readWorkload, runCli, startCli, tempDir } from "@zerolayer/testing";
import { describe, expect, test } from "vitest";
import { ask, codeOf, HEADERS, start } from "./support.ts";

describe.each([true, false])("with listen: %s", (listen) => {
  test("the official SDK creates, streams and counts", async () => {
    const { client } = await start({ listen, reply: "High tide is at noon." });
    const created = await client.messages.create(ask());
    const streamed = await client.messages.stream(ask()).finalMessage();
    expect(created.content).toEqual([{ type: "text", text: "High tide is at noon." }]);
    expect(streamed).toMatchObject({ content: created.content, usage: created.usage });
    expect(created._request_id).toMatch(/^req_/);
    const { max_tokens: _, ...prompt } = ask();
    expect(await client.messages.countTokens(prompt)).toEqual({
      input_tokens: created.usage.input_tokens,
    });
  });
});

test.each(["small", "stream", "agent"])("the %s workload is answered", async (name) => {
  const { post } = await start();
  expect((await post(readWorkload(name))).status).toBe(200);
});

test("a key is needed, in either header", async () => {
  const { post } = await start();
  const refused = await post(ask(), { "x-api-key": "" });
  expect(refused.status).toBe(401);
  expect(await refused.json()).toMatchObject({
    type: "error",
    error: { type: "authentication_error" },
    request_id: refused.headers.get("request-id"),
  });
  expect((await post(ask(), { "x-api-key": "", authorization: "Bearer k" })).status).toBe(200);
});

test("the version and beta headers decide what is accepted", async () => {
  const { post, send } = await start();
  expect((await send(ask(), { "anthropic-version": "" })).error.message).toMatch(/is required/);
  expect(codeOf(await send(ask(), { "anthropic-version": "2020" }))).toBe("invalid_api_version");
  const sampled = ask("Hi", { temperature: 0.5 });
  expect((await post(sampled)).status).toBe(200);
  expect((await post(sampled, { "anthropic-version": "2026-10-21" })).status).toBe(400);
  const threaded = ask("Hi", { thread: { type: "create" } });
  expect((await post(threaded)).status).toBe(400);
  const beta = { "anthropic-beta": "other, message-threads-2026-08-12" };
  expect((await post(threaded, beta)).status).toBe(200);
});

test.each([
  ["malformed JSON", '{"model":', /not valid JSON/],
  ["no body", "", /not valid JSON/],
  ["a list", "[]", /./],
  ["a wrong type", ask("Hi", { max_tokens: "ten" }), /^max_tokens: /],
  ["10,000 levels", "[".repeat(10_000) + "]".repeat(10_000), /more than 200 levels/],
  ["bytes that are not UTF-8", Uint8Array.of(0xff, 0xfe), /UTF-8/],
])("%s gets a clear 400, and the server lives on", async (_, body, message) => {
  const { post } = await start();
  const response = await post(body);
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toMatch(message);
  expect((await post(ask())).status).toBe(200);
});

test.each([
  ["/v1/messages", 128],
  ["/v1/messages/batches?beta=true", 256],
])("a body for %s over %i MB gets a 413, and the server lives on", async (path, megabytes) => {
  const { mock, post } = await start();
  const headers = { ...HEADERS, "content-length": megabytes * 1024 * 1024 + 1 };
  const sent = request(mock.url + path, { method: "POST", headers });
  sent.write("{");
  const [response] = await once(sent, "response");
  expect(response.statusCode).toBe(413);
  expect((await response.toArray()).join("")).toMatch(RegExp(`request_too_large.*${megabytes} MB`));
  sent.destroy();
  expect((await post(ask())).status).toBe(200);
});

test("a batch may be larger than a request", async () => {
  const { send } = await start();
  const body = Buffer.alloc(129 * 1024 * 1024, " ");
  body.write(JSON.stringify({ requests: [{ custom_id: "a", params: ask() }] }));
  expect((await send(body, {}, "/v1/messages/batches")).type).toBe("message_batch");
}, 30_000);

test("a gzipped body is read, and a broken one refused", async () => {
  const { mock, post } = await start();
  const gzip = { "content-encoding": "gzip" };
  expect((await post(gzipSync(JSON.stringify(ask())), gzip)).status).toBe(200);
  expect((await post("plain", gzip)).status).toBe(400);
  expect(mock.requests().map(({ body }) => body)).toEqual([JSON.stringify(ask()), "plain"]);
});

test("a doubled /v1 is explained", async () => {
  const { send } = await start();
  expect((await send(ask(), {}, "/v1/v1/messages")).error.message).toMatch(/Take \/v1 off/);
});

test("models are listed in pages and found by alias", async () => {
  const { client } = await start();
  const ids = [];
  for await (const model of client.models.list({ limit: 4 })) ids.push(model.id);
  expect(ids).toEqual((await client.models.list({ limit: 1000 })).data.map(({ id }) => id));
  expect(ids).not.toContain("claude-3-opus-20240229");
  const before = await client.models.list({ before_id: ids[3], limit: 2 });
  expect(before.data.map(({ id }) => id)).toEqual(ids.slice(1, 3));
  expect(await client.models.retrieve("claude-haiku-4-5")).toMatchObject({
    id: "claude-haiku-4-5-20251001",
    capabilities: { effort: { supported: false } },
  });
  await expect(client.models.retrieve("__proto__")).rejects.toMatchObject({ status: 404 });
});

test("the command serves a reply and a script, and drains on SIGTERM", async () => {
  const cwd = tempDir({
    "s.yaml": "version: 1\nrules:\n  - when: {user: tide}\n    turns: [Noon]",
  });
  const run = await startCli(["mock", "--reply", "Fixed", "--script", "s.yaml"], { cwd });
  const say = async (text) => {
    const init = { method: "POST", headers: HEADERS, body: JSON.stringify(ask(text)) };
    return (await (await fetch(`${run.url}/v1/messages`, init)).json()).content[0].text;
  };
  expect([await say("tide?"), await say("wind?")]).toEqual(["Noon", "Fixed"]);
  run.child.kill("SIGTERM");
  expect(await run.exited).toBe(0);
});

test("the command refuses a bad script with its line", async () => {
  const cwd = tempDir({ "s.yaml": "version: 1\nrules:\n  - turns:\n      - txet: Hi\n" });
  const { status, stderr } = await runCli(["mock", "--port", "0", "--script", "s.yaml"], { cwd });
  expect(status).toBe(2);
  expect(stderr).toMatch(/s\.yaml:4:9: .*txet.*text/);
});
