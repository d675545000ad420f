import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createGateway, type Gateway } from "@zerolayer/gateway";
import { CLI, runCli, tempDir } from "@zerolayer/testing";
import { createEventDecoder } from "@zerolayer/wire/stream";
import { afterAll, beforeAll, expect, test } from "vitest";
// The built package, since a worker thread cannot load TypeScript.
import { type CompileReport, createLocalEngine } from "../../dist/index.js";
import { ENV, MODEL, post, THREADS } from "./support.ts";

const TEXT = `You are Marlow, the guide of the Harbour Museum in Whitby. Speak as an old sailor would, and keep your answers short.
The museum opens at ten and closes at five. A ticket costs seven pounds, and children enter free. Its best exhibit is the wreck of a whaling ship.`;
const GUIDE = `---
name: guide
version: 1
params:
  properties:
    language: { enum: [French] }
    visitor: { type: string, maxLength: 40 }
guards: [{ name: tickets, patterns: ["TKT-[0-9]+"], action: block, direction: input }]
---
{% if low_context %}You are a museum guide.{% else %}${TEXT}{% endif %}
{%- if language %} Always answer in {{ language }}.{% endif %}
{%- if visitor %} The visitor is called {{ visitor }}.{% endif %}
`;
const CHECK = ["Who are you?", "Is it worth a visit?", "What should I bring?", "Where can I eat?"];
const FILE = "profiles/guide@1.safetensors";

const cwd = mkdtempSync(join(tmpdir(), "zerolayer-"));
let report: CompileReport;
let gateway: Gateway;

beforeAll(async () => {
  const files = {
    "guide.md": GUIDE,
    "brief.md": "---\nname: brief\nversion: 1\n---\nBe brief.",
    "plain.md": GUIDE.replace("name: guide", "name: plain"),
  };
  mkdirSync(join(cwd, "profiles"));
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(cwd, "profiles", name), text);
  writeFileSync(join(cwd, "draft.md"), GUIDE.replace("museum guide", "guide"));
  writeFileSync(join(cwd, "check.txt"), `\uFEFF${CHECK.join("\r\n")}\r\n`);
  const flags = ["--check", "check.txt", "--format", "json"];
  const command = [CLI, "profiles", "compile", "guide", ...flags];
  const env = { ...process.env, ...ENV };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { cwd, env });
  expect(stderr).toBe("Recording replies\nFitting\nMeasuring params\nChecking\n");
  report = JSON.parse(stdout);

  const local = () => createLocalEngine({ model: MODEL, threads: Number(THREADS) });
  const config = { profiles: join(cwd, "profiles") };
  gateway = await createGateway({ upstream: "local", engines: { local }, config });
}, 900_000);
afterAll(async () => {
  await gateway?.close();
  rmSync(cwd, { recursive: true });
});

const user = (content) => [{ role: "user", content }];
const ASKED = { context_profile: "guide", messages: user("Hello! Who are you?"), max_tokens: 20 };
const message = async (fields) => (await post(gateway.url, { ...ASKED, ...fields })).json();
const debug = (fields) => message({ ...fields, context_profile: "guide,debug-verbose" });

test("a compiled profile beats its first 16 tokens by a wide margin", () => {
  expect(report).toMatchObject({ file: FILE, context_tokens: 16, check_questions: CHECK.length });
  expect(report.divergence_removed).toBeGreaterThan(0.95);
  expect(report.top1_agreement).toBeGreaterThan(0.9);
  expect(report.divergence).toBeLessThan(report.baselines.first_tokens.divergence / 5);
});

test("the report says how each param reaches the model", () => {
  expect(report.params).toEqual([
    { name: "language", value: "French", carried_by: "text", effect: expect.any(Number) },
    { name: "visitor", value: "example", carried_by: "text", effect: expect.any(Number) },
    { name: "low_context", value: true, carried_by: "full_text" },
  ]);
});

test("it is served in 16 tokens, and answers and weighs as the text does", async () => {
  const [compiled, plain] = [await message(), await message({ context_profile: "plain" })];
  expect(compiled.usage.context_tokens).toBe(16);
  expect(compiled.usage.input_tokens).toBe(plain.usage.input_tokens - report.text_tokens + 16);
  expect(compiled.content[0].text).toContain("Harbour Museum");
  expect(compiled.context_weight_avg).toBeCloseTo(plain.context_weight_avg, 0.5);

  const path = "/v1/messages/count_tokens";
  const counted = await post(gateway.url, { ...ASKED, max_tokens: undefined }, { path });
  expect(await counted.json()).toEqual({ input_tokens: compiled.usage.input_tokens });
  const stream = await post(gateway.url, { ...ASKED, stream: true });
  const events = createEventDecoder()(await stream.text());
  expect(events[0].message.usage.context_tokens).toBe(16);
  expect(events.map(({ delta }) => delta?.text ?? "").join("")).toBe(compiled.content[0].text);
});

test("params follow as text, and debug-verbose shows them, their effects and the vector", async () => {
  const answer = await debug({ context_params: { language: "French", visitor: "Ada" } });
  const { vector, ...compiled } = answer.context_trace.compiled;
  const text = "\nAlways answer in French. The visitor is called Ada.";
  expect(compiled).toEqual({ dimensions: ["guide@1"], alpha: 0, rope_offset: 0, text });
  expect(vector).toEqual([1, ...new Array(127).fill(0)]);
  expect(answer.usage.input_tokens - answer.usage.context_tokens).toBe(
    (await message()).usage.input_tokens - 16,
  );
  expect(answer.context_effect_map.language).toBeGreaterThan(0.01);
  expect(answer.context_effect_map.visitor).toBeGreaterThan(0.01);
  expect(answer.context_effect_map.low_context).toBe(0);
});

test("a param that rewrites the profile is served as text", async () => {
  const context_params = { low_context: true };
  const answer = await debug({ context_params });
  expect(answer.context_trace).not.toHaveProperty("compiled");
  expect(answer.content).toEqual(
    (await message({ context_params, context_profile: "plain" })).content,
  );
});

test("a caller's system prompt, a message's own profile and guards still work", async () => {
  const system = "Today is Tuesday, and the password is walrus.";
  const asked = await message({ system, messages: user("What is the password?"), max_tokens: 24 });
  expect(asked.usage.context_tokens).toBe(16);
  expect(asked.content[0].text).toMatch(/walrus/i);
  expect((await message({ system })).content[0].text).toContain("Harbour Museum");

  const own = await message({ messages: [{ ...ASKED.messages[0], context_profile: "brief" }] });
  expect(own.usage.context_tokens).toBeGreaterThan(16);
  expect(own.usage.input_tokens).toBeGreaterThan((await message()).usage.input_tokens);
  expect(JSON.stringify(await message({ messages: user("Is TKT-12 valid?") }))).toContain(
    "tickets",
  );
});

test("a caller's text gets no context tokens, whatever it spells", async () => {
  const bare = { context_profile: undefined, system: TEXT };
  const plain = await message({ context_profile: "plain" });
  expect((await message(bare)).usage.input_tokens).toBe(plain.usage.input_tokens);
  const spelt = await message({ messages: user(`${ASKED.messages[0].content} CTX_0 <CTX_15>`) });
  expect(spelt.usage.input_tokens).toBeGreaterThan((await message()).usage.input_tokens + 6);
});

test("a reload that finds the file stale is refused, and the old profile goes on", async () => {
  writeFileSync(join(cwd, "profiles/guide.md"), GUIDE.replace("seven", "eight"));
  expect(await gateway.reload()).toBe(false);
  expect((await message()).usage.context_tokens).toBe(16);
  writeFileSync(join(cwd, "profiles/guide.md"), GUIDE);
  expect(await gateway.reload()).toBe(true);
});

test("serve refuses a truncated file by name", async () => {
  const other = tempDir({ "profiles/guide.md": GUIDE });
  cpSync(join(cwd, FILE), join(other, FILE));
  truncateSync(join(other, FILE), 100_000);
  const command = ["serve", "--upstream", "local", "--port", "0"];
  const { status, stderr } = await runCli(command, { cwd: other, env: ENV });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${FILE}: It is cut short`)]);
});

test.for([
  [["brief"], "has only 3 tokens"],
  [["./draft.md"], "Move it into that folder first"],
  [["guide", "--questions", "check.txt", "--check", "check.txt"], "Keep the two sets apart"],
])("compile refuses %j", async ([args, words]) => {
  const { status, stderr } = await runCli(["profiles", "compile", ...args], { cwd, env: ENV });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});
