import { modelTable } from "@zerolayer/schema";
import { check } from "@zerolayer/validate";
import { expect, test } from "vitest";

const BEDROCK = { anthropic_version: "bedrock-2023-05-31" };
const VERTEX = { anthropic_version: "vertex-2023-10-16" };
const EDITS = { context_management: { edits: [{ type: "clear_tool_uses_20250919" }] } };
const SEARCH = { tools: [{ type: "web_search_20250305", name: "web_search" }] };

const findings = (fields, options) =>
  check(
    { max_tokens: 16, messages: [{ role: "user", content: "Hi" }], ...fields },
    options,
  ).diagnostics.map(({ severity, rule }) => `${severity} ${rule}`);

test.each([
  [{ ...BEDROCK, temperature: 0.5 }, {}, []],
  [
    { anthropic_version: "2026-10-21", temperature: 0.5 },
    { platform: "bedrock" },
    ["error shape-removed"],
  ],
  [{ ...BEDROCK, stream: true }, {}, ["error platform-body"]],
  [{ ...VERTEX, stream: true }, {}, []],
  [VERTEX, { platform: "bedrock" }, ["error platform-body"]],
  [{ ...VERTEX, model: "claude-opus-5" }, { platform: "vertex" }, ["error platform-body"]],
  [
    { ...VERTEX, model: "claude-opus-5", max_tokens: undefined },
    { platform: "vertex", route: "countTokens" },
    [],
  ],
  [{ ...BEDROCK, model: "claude-opus-5" }, {}, ["error extra-fields"]],
  [{ ...BEDROCK, ...EDITS }, {}, ["error shape-beta"]],
  [{ ...BEDROCK, ...EDITS, anthropic_beta: ["context-management-2025-06-27"] }, {}, []],
  [{ ...BEDROCK, anthropic_beta: "context-1m-2025-08-07" }, {}, ["error platform-body"]],
  [{ ...BEDROCK, ...SEARCH }, {}, ["error platform-limits"]],
  [{ ...VERTEX, ...SEARCH }, {}, []],
  [{ model: "my-gpt-team", ...SEARCH }, { platform: "foundry" }, ["warning platform-limits"]],
  [{ ...BEDROCK, cache_control: { type: "ephemeral" } }, {}, ["error platform-limits"]],
  [{ model: "anthropic.claude-haiku-4-5", cache_control: { type: "ephemeral" } }, {}, []],
  [
    { ...BEDROCK, max_tokens: 70_000 },
    { model: "us.anthropic.claude-haiku-4-5-20251001-v1:0" },
    ["error max-tokens-model-limit"],
  ],
])("%j with %j has %j", (fields, options, expected) => {
  expect(findings(fields, options)).toEqual(expected);
});

test.each([
  ["bedrock", "us.anthropic.claude-opus-4-6-v1", []],
  ["bedrock", "us.anthropic.claude-opus-4-6", ["error platform-model-id"]],
  ["bedrock", "claude-opus-4-6", ["error platform-model-id"]],
  [
    "bedrock",
    "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1",
    ["warning model-not-found"],
  ],
  ["bedrock", "us.anthropic.claude-sonnet-4-20250514-v1:0", ["warning model-retired"]],
  ["bedrock", "amazon.nova-pro-v1:0", ["error model-not-found"]],
  ["bedrock-mantle", "global.anthropic.claude-opus-5", ["error platform-model-id"]],
  ["vertex", "claude-haiku-4-5@20251001", []],
  ["vertex", "claude-haiku-4-5-20251001", ["error platform-model-id"]],
  ["vertex", "claude-opus-5", []],
])("on %s, the model %s has %j", (platform, model, expected) => {
  expect(findings({ model }, { platform })).toEqual(expected);
});

test("Vertex takes a smaller body than the Claude API", () => {
  const large = { model: "claude-opus-5-6", system: "a".repeat(31 * 2 ** 20) };
  expect(findings(large, { platform: "vertex" })).toEqual(["error request-too-large"]);
  expect(findings(large)).toEqual([]);
});

test("a model table without platforms uses the built-in ones", () => {
  const models = { version: 1, date: modelTable.date, models: [] };
  expect(findings({ ...BEDROCK, ...SEARCH }, { models })).toEqual(["error platform-limits"]);
});

test("a platform's missing models are errors, and the betas that it may refuse are warnings", () => {
  const onMantle = { model: "anthropic.claude-fable-5-2" };
  expect(findings(onMantle, { platform: "bedrock-mantle" })).toEqual(["error platform-limits"]);
  const anthropic_beta = ["advanced-tool-use-2025-11-20", "context-1m-2025-08-07"];
  expect(findings({ ...BEDROCK, anthropic_beta })).toEqual(["warning platform-limits"]);
});
