// Limits from Anthropic's documentation, each beside a request that looks alike and is accepted.
import { check, repair } from "@zerolayer/validate";
import { expect, test } from "vitest";
import {
  assistant,
  exchange,
  image,
  jsonOutput,
  marker,
  pdf,
  pdfWithPages,
  request,
  searchCall,
  searchResult,
  system,
  text,
  tool,
  toolResult,
  toolUse,
  user,
} from "./support/build.ts";

const BETAS = [
  "advisor-tool-2026-03-01",
  "compact-2026-09-04",
  "inline-tools-2026-09-15",
  "mcp-client-2026-09-15",
  "mid-conversation-output-config-2026-07-01",
  "mid-conversation-system-clear-at-2026-08-21",
  "prompt-caching-scope-2026-01-05",
  "server-side-fallback-2026-07-01",
  "task-budgets-2026-03-13",
];

/** The rules that a request breaks, with a question mark after a warning. */
const broken = (fields, options) =>
  check(request([user("Hi")], fields), { betas: BETAS, ...options }).diagnostics.map(
    ({ rule, severity }) => (severity === "warning" ? `${rule}?` : rule),
  );

const SEARCH = { type: "web_search_20250305", name: "web_search" };
const COUNT = { route: "countTokens" };
const counting = (fields) => ({ max_tokens: undefined, ...fields });
const withSystem = (message, fields) => ({ messages: [user("Hi"), message], ...fields });
const effort = (level) => ({ role: "system", content: [], output_config: { effort: level } });
const adding = (added, more) => system({ type: "tool_addition", tool: added, ...more });
const defining = (definition, more) => adding({ type: "tool_definition", definition }, more);
const located = (place) => ({
  tools: [{ ...SEARCH, user_location: { type: "approximate", ...place } }],
});
const matching = (pattern) => jsonOutput({ code: { type: "string", pattern } });
const computer = (configs, more) => ({
  tools: [{ type: "computer_toolset_20260801", configs, ...more }],
});
const MEMBERS =
  "double_click hold_key key left_click left_click_drag left_mouse_down left_mouse_up middle_click mouse_move right_click screenshot scroll triple_click type wait zoom cursor_position";
const everyMember = (config) =>
  Object.fromEntries(MEMBERS.split(" ").map((name) => [name, config]));
const strictTools = Array.from({ length: 30 }, (_, at) =>
  tool({
    name: `t${at}`,
    strict: true,
    input_schema: { type: "object", additionalProperties: false },
  }),
);
const media = (images) => ({
  model: "claude-haiku-4-5",
  messages: [user(pdf(pdfWithPages(90)), ...Array(images).fill(image()))],
});
const SIGNED = { type: "compaction", content: "Earlier work.", signature: "c2ln" };
const SCOPED = {
  system: [text("Be brief.", { cache_control: { type: "ephemeral", scope: "global" } })],
};

test.each(
  [
    [
      "a search, counted on a 5.5 model",
      counting({ model: "claude-opus-5-5", tools: [SEARCH] }),
      ["count-tokens-limits?"],
      COUNT,
    ],
    [
      "a counted URL",
      counting({
        messages: [user({ type: "image", source: { type: "url", url: "https://example.com/a" } })],
      }),
      ["count-tokens-limits"],
      COUNT,
    ],
    [
      "a counted MCP server",
      counting({
        mcp_servers: [{ type: "url", name: "a", url: "https://example.com" }],
        tools: [{ type: "mcp_toolset", mcp_server_name: "a" }],
      }),
      ["count-tokens-limits"],
      COUNT,
    ],
    [
      "a new effort with thinking off",
      withSystem(effort("low"), { model: "claude-haiku-5-5", thinking: { type: "disabled" } }),
      ["message-effort"],
    ],
    [
      "the same effort with thinking off",
      withSystem(effort("medium"), { model: "claude-haiku-5-5", thinking: { type: "disabled" } }),
      [],
    ],
    [
      "an effort under Claude Code's beta",
      withSystem(effort("low"), { model: "claude-fable-5" }),
      ["message-effort?"],
      { betas: ["per-turn-control-2026-07-01"] },
    ],
    [
      "an effort for one turn",
      withSystem({
        ...system("Go."),
        clear_at: "next_user_message",
        output_config: { effort: "low" },
      }),
      ["system-turn-scoped"],
    ],
    [
      "a tool for one turn",
      withSystem({ ...defining(tool()), clear_at: "next_user_message" }),
      ["system-turn-scoped"],
    ],
    [
      "a tool change on Sonnet 5",
      withSystem(defining(tool()), { model: "claude-sonnet-5" }),
      ["tool-change-allowed"],
    ],
    [
      "a tool change from the user",
      { messages: [{ ...defining(tool()), role: "user" }] },
      ["block-role"],
    ],
    [
      "text after a paused turn",
      { messages: [user("Hi"), assistant(searchCall(), searchResult()), system("Be brief.")] },
      [],
    ],
    [
      "a newer version of a declared tool",
      withSystem(defining({ ...SEARCH, type: "web_search_20260209" }), { tools: [SEARCH] }),
      [],
    ],
    [
      "a definition under a server tool's name",
      withSystem(defining(tool({ name: "web_search" })), { tools: [SEARCH] }),
      ["inline-tool-definition"],
    ],
    [
      "a fifth marker in a definition",
      withSystem(defining(tool(marker())), { system: Array(4).fill(text("A", marker())) }),
      ["cache-control-max-four"],
    ],
    [
      "a tool of an unknown MCP server",
      withSystem(adding({ type: "mcp_tool_reference", server_name: "a", name: "b" })),
      ["mcp-references"],
    ],
    ["a search result from the user", { messages: [user(searchResult())] }, ["block-role"]],
    ["a toolset with no member", computer(everyMember({ enabled: false })), ["toolset-entry"]],
    [
      "a toolset with one member deferred",
      computer({ zoom: { defer_loading: true } }),
      ["toolset-entry"],
    ],
    [
      "a marker on a deferred toolset",
      computer(everyMember({ defer_loading: true }), marker()),
      ["toolset-entry"],
    ],
    ["a toolset less one member", computer({ zoom: { enabled: false } }, marker()), []],
    ["the country UK", located({ country: "UK" }), ["web-search-location"]],
    ["the country XX", located({ country: "XX" }), ["web-search-location"]],
    ["a real place", located({ country: "gb", timezone: "Europe/London" }), []],
    ["an invented time zone", located({ timezone: "Europe/Atlantis" }), ["web-search-location?"]],
    ["an unclosed group", matching("(a|b"), ["output-schema-unsupported-keywords"]],
    ["a group in Python's dialect", matching("(?P<a>b)"), ["output-schema-unsupported-keywords?"]],
    ["a plain pattern", matching("^(?:[a-z(]{2,40})\\)$"), []],
    [
      "a `required` that is no list",
      jsonOutput({}, { required: "a" }),
      ["output-schema-unsupported-keywords"],
    ],
    [
      "both kinds of definitions",
      jsonOutput({}, { $defs: {}, definitions: {} }),
      ["output-schema-unsupported-keywords"],
    ],
    ["30 strict tools on a 5.6 model", { model: "claude-opus-5-6", tools: strictTools }, []],
    [
      "30 strict tools on a new model",
      { model: "claude-opus-7", tools: strictTools },
      ["model-not-found?", "strict-schema-limits?"],
    ],
    [
      "another vendor's advisor",
      { tools: [{ type: "advisor_20260301", name: "advisor", model: "gpt-5" }] },
      ["advisor-pairing"],
    ],
    ["a misspelt fallback", { fallbacks: [{ model: "claude-opus-4.8" }] }, ["fallback-models"]],
    ["101 pages and images", media(11), ["image-count"]],
    ["100 pages and images", media(10), []],
    [
      "a remaining budget beside compaction",
      {
        context_management: { edits: [{ type: "compact_20260112" }] },
        output_config: { task_budget: { type: "tokens", total: 50_000, remaining: 9 } },
      },
      ["exclusive-fields"],
    ],
    [
      "a failed compaction after a signed one",
      {
        messages: [
          assistant(SIGNED),
          user("Hi"),
          assistant({ type: "compaction", content: null }, text("Hi")),
          user("Hi"),
        ],
      },
      [],
    ],
    [
      "a summary of a paused turn",
      {
        compaction: { type: "summarize" },
        tools: [SEARCH],
        messages: [user("Hi"), assistant(searchCall())],
      },
      ["compaction-request"],
    ],
    [
      "narration between calls",
      { messages: [user("Hi"), assistant({ type: "connector_text", text: "So." }), user("Hi")] },
      ["unknown-block-type?"],
    ],
    ["Claude Code's cache scope", SCOPED, []],
    ["that scope without its beta", SCOPED, ["shape-beta"], { betas: [] }],
    [
      "an old computer tool on Fable 5.2",
      {
        model: "claude-fable-5-2",
        tools: [
          {
            type: "computer_20251124",
            name: "computer",
            display_width_px: 1,
            display_height_px: 1,
          },
        ],
      },
      ["tool-type-by-model"],
      { betas: ["computer-use-2025-11-24"] },
    ],
    ["fast mode on Vertex AI", { speed: "fast" }, [], { platform: "vertex", betas: [] }],
    [
      "automatic caching on Bedrock's Opus 5",
      { model: "us.anthropic.claude-opus-5", ...marker() },
      ["platform-limits?"],
      { betas: [] },
    ],
    [
      "automatic caching on Bedrock's Opus 4.6",
      { model: "us.anthropic.claude-opus-4-6-v1", ...marker() },
      ["platform-limits"],
      { betas: [] },
    ],
  ].map(([name, fields, expected, options]) => ({ name, fields, expected, options })),
)("$name has $expected", ({ fields, expected, options }) => {
  expect(broken(fields, options)).toEqual(expected);
});

test("repair takes a tool that is gone out of a search's results, and keeps the others", () => {
  const content = ["diary", "clock"].map((tool_name) => ({ type: "tool_reference", tool_name }));
  const repaired = repair(
    exchange([toolUse()], [toolResult({ content })], { tools: [tool()] }).request,
  );
  expect(repaired.valid).toBe(true);
  expect(repaired.request.messages[2].content).toEqual([
    toolResult({ content: [content[1]] }),
    text("[The tool diary is no longer available]"),
  ]);
});

const bedrockCount = (body) => ({ input: { invokeModel: { body } } });
const encoded = (messages) =>
  btoa(JSON.stringify({ anthropic_version: "bedrock-2023-05-31", max_tokens: 1, messages }));

test("the request inside Bedrock's token count is checked, under the model's bare id", () => {
  const options = { model: "anthropic.claude-sonnet-4-6" };
  expect(check(bedrockCount(encoded([user("Hi")])), options).diagnostics).toEqual([]);
  const orphaned = bedrockCount(encoded([user(toolResult())]));
  expect(repair(orphaned, options)).toMatchObject({
    changes: [],
    diagnostics: [
      {
        rule: "orphan-tool-result",
        path: "messages.0.content.0",
        location: ["input", "invokeModel", "body"],
      },
    ],
  });
  expect(check(bedrockCount("{}")).diagnostics).toMatchObject([{ rule: "platform-body" }]);
});
