import { createMock } from "@zerolayer/mock";
import { runCli, tempDir } from "@zerolayer/testing";
import { expect, onTestFinished, test } from "vitest";

const HANDBOOK = "Shipping is a matter that the handbook covers in full. ".repeat(200);
const request = (opening = "") => ({
  model: "claude-sonnet-4-6",
  max_tokens: 16,
  system: [{ type: "text", text: opening + HANDBOOK, cache_control: { type: "ephemeral" } }],
  messages: [{ role: "user", content: "Hi" }],
});
const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const run = (files, ...args) => runCli(["cache", ...args], { cwd: tempDir(files) });
const json = async (files, ...args) => {
  const { status, stdout, stderr } = await run(files, "--format", "json", ...args);
  expect(stderr).toBe("");
  return { status, ...JSON.parse(stdout) };
};
const post = (mock, body, path = "/v1/messages") =>
  fetch(mock.url + path, {
    method: "POST",
    headers: { "x-api-key": "k", "anthropic-version": "2023-06-01" },
    body: JSON.stringify(body),
  }).then((response) => response.text());

test("reads files as one sequence, and exits with 1 on an avoidable miss", async () => {
  const files = {
    "a.json": `\uFEFF${JSON.stringify(request(), null, 2).replaceAll("\n", "\r\n")}`,
    "b.jsonl": lines({ custom_id: "1", params: request() }, request("Now. ")),
  };
  const { status, requests } = await json(files, "a.json", "b.jsonl");
  expect(requests).toEqual([
    { read_tokens: 0, write_tokens: requests[1].read_tokens, miss: null },
    { read_tokens: expect.any(Number), write_tokens: 0, miss: null },
    {
      read_tokens: 0,
      write_tokens: expect.any(Number),
      miss: { reason: "system_changed", path: "system.0.text" },
    },
  ]);
  expect(status).toBe(1);
  expect((await json(files, "a.json", "a.json")).status).toBe(0);
});

test("shows a diff as plain text, and an unpriced model as unpriced", async () => {
  const bodies = [request(), request("\x1b[2J\u202e\n")].map((each) => ({ ...each, model: "new" }));
  const { stdout } = await run({ "a.jsonl": lines(...bodies) }, "a.jsonl");
  expect(stdout).toContain("+ \\u001b[2J\\u202e\\u000aShipping");
  expect(stdout).toContain("tokens, unpriced.");
  expect(stdout).not.toContain("$");
});

test("reads a journal, whose usage and times it trusts", async () => {
  const mock = await createMock();
  onTestFinished(() => mock.close());
  await post(mock, request());
  await post(mock, { ...request("Other. "), max_tokens: undefined }, "/v1/messages/count_tokens");
  await post(mock, { ...request(), stream: true });
  mock.advance(400);
  await post(mock, request());
  mock.verifyCache();
  const page = await (await fetch(`${mock.url}/_zerolayer/requests`)).text();
  const { status, requests } = await json({ "journal.json": page }, "journal.json");
  expect(requests.map(({ miss }) => miss?.reason)).toEqual([undefined, undefined, "expired"]);
  expect([status, requests[1].read_tokens > 0]).toEqual([0, true]);

  await post(mock, request("Now. "));
  expect(() => mock.verifyCache()).toThrow(/Request 5 missed .* system_changed at system.0.text/);
});

test("puts a folder of recordings in order", async () => {
  const folder = tempDir({});
  const upstream = await createMock();
  const recorder = await createMock({ record: upstream.url, recordTo: folder });
  onTestFinished(() => Promise.all([recorder.close(), upstream.close()]).then(() => {}));
  // A file is named after the latest user text, so the second turn's comes first.
  const later = [
    { role: "assistant", content: "Hello" },
    { role: "user", content: "And now?" },
  ];
  await post(recorder, request());
  await post(recorder, { ...request(), stream: true });
  await post(recorder, { ...request("Now. "), messages: [...request().messages, ...later] });
  const { requests } = await json({}, folder);
  expect(requests.map(({ read_tokens, miss }) => [read_tokens > 0, miss?.reason])).toEqual([
    [false, undefined],
    [true, undefined],
    [false, "system_changed"],
  ]);
});

test("gives the usage of each answer in a transcript, and says that it cannot find misses there", async () => {
  const usage = { cache_read_input_tokens: 7, cache_creation_input_tokens: 3 };
  const message = { id: "m", role: "assistant", content: [{ type: "text", text: "Hi" }], usage };
  const transcript = lines(
    { type: "user", uuid: "1", parentUuid: null, message: { role: "user", content: "Hi" } },
    { type: "assistant", uuid: "2", parentUuid: "1", message },
    { type: "assistant", uuid: "3", parentUuid: "2", message },
  );
  const { stdout, stderr } = await run({ "t.jsonl": transcript }, "t.jsonl");
  expect(stdout).toMatch(/read 7, wrote 3 \(recorded\)\n\n1 request, 1 not compared.\n$/);
  expect(stderr).toContain("Misses cannot be found in 1 request");
});

test("says which requests were refused, or are only a thread's latest turn", async () => {
  const log = lines({ request: request(), status: 400 }, { ...request(), thread: {} }, request());
  const { stdout } = await run({ "a.jsonl": log }, "a.jsonl");
  expect(stdout).toMatch(/:1 {2}refused\n.*:2 {2}unknown\n/);
  expect(stdout).toContain("3 requests, 2 not compared, no misses.");
});

test.each([
  ["", "is empty"],
  [`${lines(request())}{"model":\n`, "a.jsonl:2: Not valid JSON"],
  [lines({ hello: 1 }), "no list of `messages`. `zerolayer check`"],
  [lines({ messages: [] }), "names no `model`. Give it as --model."],
  [lines({ ...request(), messages: [null] }), "malformed"],
])("%#: exits with 2 on input that it cannot use", async (content, message) => {
  const { status, stderr } = await run({ "a.jsonl": content }, "a.jsonl");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
