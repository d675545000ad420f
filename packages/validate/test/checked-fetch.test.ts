import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as read } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { type CheckedFetchOptions, checkedFetch } from "@zerolayer/validate";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { assistant, request, toolUse, user } from "./support/build.ts";

let baseURL = "";
let received: string[] = [];
const server = createServer(async (incoming, answer) => {
  received.push(await read(incoming));
  answer.setHeader("content-type", "application/json").end("{}");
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

test("refuses what it cannot repair", async () => {
  await expect(create(request([]), { mode: "repair" })).rejects.toMatchObject({ status: 400 });
});

test("passes on other routes, and bodies that are no JSON", async () => {
  await checkedFetch()(`${baseURL}/v1/files`, { method: "POST", body: "{}" });
  await checkedFetch()(`${baseURL}/v1/messages`, { method: "POST", body: "junk" });
  expect(received).toEqual(["{}", "junk"]);
});
