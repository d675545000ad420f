import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as read } from "node:stream/consumers";
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { type CheckedFetchOptions, checkedFetch } from "@zerolayer/validate";
import { APICallError, generateText, type ModelMessage } from "ai";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { assistant, request, toolUse, user } from "./support/build.ts";

const ANSWER = {
  id: "msg_1",
  type: "message",
  role: "assistant",
  model: "claude-opus-5",
  content: [{ type: "text", text: "Noon." }],
  stop_reason: "end_turn",
  usage: { input_tokens: 1, output_tokens: 1 },
};

let baseURL = "";
let received: string[] = [];
const server = createServer(async (incoming, answer) => {
  received.push(await read(incoming));
  answer.setHeader("content-type", "application/json").end(JSON.stringify(ANSWER));
});

beforeAll(async () => {
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
beforeEach(() => {
  received = [];
});
afterAll(() => {
  server.close();
});

const broken = request([user("What time is it?"), assistant(toolUse()), user("Stop.")]);
const create = (params: unknown, options?: CheckedFetchOptions) =>
  new Anthropic({ baseURL, apiKey: "test", fetch: checkedFetch(options) }).messages.create(
    params as Anthropic.MessageCreateParams,
  );

test("makes the official SDK throw its own 400, with no request and no retry", async () => {
  const onReport = vi.fn();
  const error = await create(broken, { onReport }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Anthropic.BadRequestError);
  expect(error.message).toContain("tool-use-needs-result");
  expect([received, onReport.mock.calls.length]).toEqual([[], 1]);
});

test("takes the version and the betas from the request's headers", async () => {
  await expect(create(request([user("Hi")], { temperature: 1 }))).rejects.toThrow("2026-10-21");
  const body = JSON.stringify(request([user("Hi")], { thread: { type: "create" } }));
  const send = (headers = {}) =>
    checkedFetch()(
      new Request(`${baseURL}/v1/messages?beta=true`, { method: "POST", headers, body }),
    );
  expect((await send()).status).toBe(400);
  await send({ "anthropic-beta": "message-threads-2026-08-12" });
  expect(received).toEqual([body]);
});

test("throws", async () => {
  const sent = checkedFetch({ mode: "throw" })(`${baseURL}/v1/messages`, {
    method: "POST",
    body: JSON.stringify(broken),
  });
  await expect(sent).rejects.toMatchObject({
    name: "ZerolayerError",
    code: "tool-use-needs-result",
  });
});

test("warns, and sends the request as it is", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await create(broken, { mode: "warn" });
  expect(received.map((body) => JSON.parse(body))).toEqual([broken]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("messages.2"));
  warn.mockRestore();
});

test("repairs, and keeps the bytes of what it did not change", async () => {
  const input = '{"b": 12345678901234567890, "1": 1.0}';
  const body = JSON.stringify(broken).replace('"input":{}', `"input":${input}`);
  const headers = { "content-length": String(body.length) };
  await checkedFetch({ mode: "repair", onReport() {} })(`${baseURL}/v1/messages`, {
    method: "POST",
    headers,
    body,
  });
  expect(received[0]).toContain(input);
  expect(JSON.parse(received[0] ?? "").messages[2].content[0].type).toBe("tool_result");
});

test("keeps the digits of a tool input that was stored as JSON text", async () => {
  const input = '{"order":12345678901234567890}';
  const body = JSON.stringify(request([user("Hi"), assistant(toolUse({ input })), user("Stop.")]));
  await checkedFetch({ mode: "repair", onReport() {} })(`${baseURL}/v1/messages`, {
    method: "POST",
    body,
  });
  expect(received[0]).toContain(`"input":${input}`);
});

test("lets the official tool runner go on without a thread, as the API would", async () => {
  const client = new Anthropic({ baseURL, apiKey: "test", fetch: checkedFetch(), logLevel: "off" });
  await client.beta.messages.toolRunner({
    ...request([user("Hi")]),
    tools: [],
    betas: ["context-management-2025-06-27"],
    context_management: { edits: [{ type: "clear_tool_uses_20250919" }] },
  });
  expect(received.map((body) => JSON.parse(body).thread)).toEqual([undefined]);
});

describe("with the Vercel AI SDK", () => {
  const messages: ModelMessage[] = [{ role: "user", content: "Cut short \ud83d" }];
  const generate = (options?: CheckedFetchOptions) => {
    const fetch = checkedFetch(options);
    const provider = createAnthropic({ baseURL: `${baseURL}/v1`, apiKey: "test", fetch });
    return generateText({ model: provider("claude-opus-5"), maxOutputTokens: 100, messages });
  };

  test("makes it throw its own 400, with no request and no retry", async () => {
    const error = await generate().catch((thrown) => thrown);
    expect(APICallError.isInstance(error)).toBe(true);
    expect(error).toMatchObject({ statusCode: 400, message: expect.stringContaining("surrogate") });
    expect(received).toEqual([]);
  });

  test("repairs", async () => {
    expect((await generate({ mode: "repair", onReport() {} })).text).toBe("Noon.");
    expect(received[0]).toContain("Cut short \ufffd");
  });
});

test("refuses what it cannot repair", async () => {
  await expect(create(request([]), { mode: "repair" })).rejects.toMatchObject({ status: 400 });
});

test("passes on other routes, and bodies that are no JSON", async () => {
  await checkedFetch()(`${baseURL}/v1/files`, { method: "POST", body: "{}" });
  await checkedFetch()(`${baseURL}/v1/messages`, { method: "POST", body: "junk" });
  expect(received).toEqual(["{}", "junk"]);
});
