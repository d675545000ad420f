import * as shapes from "@zerolayer/validate/shapes/mock";
import { describe, expect, test } from "vitest";
import { shapeProblems } from "../src/script/check.ts";
import { ask, codeOf, follow, start, TIDE } from "./support.ts";

const SEARCH = { type: "web_search_20250305", name: "web_search" };
const FETCH = { type: "web_fetch_20250910", name: "web_fetch", citations: { enabled: true } };
const CODE = { type: "code_execution_20250825", name: "code_execution" };
const FIND = { type: "tool_search_tool_bm25_20251119", name: "tool_search_tool_bm25" };
const MCP = {
  betas: ["mcp-client-2025-11-20"],
  mcp_servers: [{ type: "url", name: "shop", url: "https://shop.example.com/mcp" }],
  tools: [
    { type: "mcp_toolset", mcp_server_name: "shop", configs: { refund: { enabled: false } } },
  ],
};
const types = ({ content }) => content.map(({ type }) => type);

/** The answer, once it has matched the schema, streamed the same, and been accepted as history. */
async function exchange(client, request) {
  const answer = await client.beta.messages.create(request);
  expect(
    shapeProblems(
      {
        content: answer.content.map((block) =>
          block.type === "text" ? { citations: null, ...block } : block,
        ),
      },
      shapes.Turn,
    ),
  ).toEqual([]);
  const streamed = await client.beta.messages.stream(request).finalMessage();
  expect(streamed.content).toMatchObject(answer.content);
  await client.beta.messages.create(follow(request, answer));
  return answer;
}

describe("with no script", () => {
  test("web search finds a page on an allowed domain, and the reply cites it", async () => {
    const { client } = await start();
    const tools = [{ ...SEARCH, allowed_domains: ["tides.example.org"] }];
    const answer = await exchange(client, ask("When is high tide?", { tools }));
    expect(types(answer)).toEqual(["server_tool_use", "web_search_tool_result", "text"]);
    const [, { content: pages }, { citations }] = answer.content;
    expect(pages[0].url).toMatch(/^https:\/\/tides\.example\.org\//);
    expect(citations).toMatchObject([{ type: "web_search_result_location", url: pages[0].url }]);
    expect(answer.usage.server_tool_use.web_search_requests).toBe(1);
    expect(answer.stop_reason).toBe("end_turn");
  });

  test("web fetch takes the user's URL, unless it is blocked", async () => {
    const { client } = await start();
    const text = "Read https://a.example.com/tides.";
    const { content } = await exchange(client, ask(text, { tools: [SEARCH, FETCH] }));
    expect(content[1].content.url).toBe("https://a.example.com/tides");
    expect(content[2].citations).toMatchObject([{ type: "char_location", document_index: 0 }]);
    const blocked = await exchange(
      client,
      ask(text, { tools: [{ ...FETCH, blocked_domains: ["example.com"] }] }),
    );
    expect(blocked.content[1].content.error_code).toBe("url_not_allowed");
    expect(blocked.usage.server_tool_use.web_fetch_requests).toBe(0);
  });

  test("code runs in a container, which a later request can name", async () => {
    const { client } = await start();
    const answer = await exchange(client, ask("Add 2 and 2", { tools: [CODE] }));
    expect(answer.content[1].type).toBe("bash_code_execution_tool_result");
    const next = await exchange(
      client,
      ask("Again", { tools: [CODE], container: answer.container.id }),
    );
    expect(next.container.id).toBe(answer.container.id);
  });

  test("a deferred tool is searched for before it is called", async () => {
    const { client } = await start();
    const answer = await exchange(
      client,
      ask("Use tide_height", { tools: [FIND, { ...TIDE, defer_loading: true }] }),
    );
    expect(types(answer)).toEqual(["server_tool_use", "tool_search_tool_result", "tool_use"]);
    expect(answer.content[1].content.tool_references).toEqual([
      { type: "tool_reference", tool_name: TIDE.name },
    ]);
  });

  test("the MCP connector calls an enabled tool", async () => {
    const { client } = await start();
    const answer = await exchange(client, ask("Give me a refund", MCP));
    expect(types(answer)).toEqual(["mcp_tool_use", "mcp_tool_result", "text"]);
    expect(answer.content[0]).toMatchObject({ name: "example_tool", server_name: "shop" });
  });

  test("each kind of source is cited by its own kind of location", async () => {
    const { client } = await start();
    const citations = { enabled: true };
    const content = [{ type: "text", text: "Noon." }];
    const sources = [
      { type: "text", media_type: "text/plain", data: "🌊 is at noon. Low tide is later." },
      { type: "url", url: "https://example.com/tides.pdf" },
      { type: "content", content },
    ].map((source) => ({ type: "document", source, citations }));
    const result = { type: "search_result", source: "almanac", title: "Tides", content, citations };
    const answer = await exchange(
      client,
      ask([...sources, result, { type: "text", text: "When?" }]),
    );
    expect(answer.content[0].citations).toMatchObject([
      {
        type: "char_location",
        document_index: 0,
        cited_text: "🌊 is at noon. ",
        end_char_index: 14,
      },
      { type: "page_location", document_index: 1 },
      { type: "content_block_location", document_index: 2, cited_text: "Noon." },
      { type: "search_result_location", search_result_index: 0, source: "almanac" },
    ]);
  });
});

describe("a script", () => {
  test("gives results as text or as the API's content, within max_uses", async () => {
    const { mock, client } = await start();
    const search = { name: "web_search", input: { query: "tides" }, result: "At noon." };
    const edit = { command: "str_replace", path: "a", old_str: "x", new_str: "y" };
    const tool_calls = [
      search,
      search,
      { name: "code_execution", result: 4 },
      { name: "text_editor_code_execution", input: edit },
      { name: "find", server: "shop", result: { is_error: true, content: "None" } },
    ];
    mock.when().reply({ tool_calls, text: "Noon" });
    const tools = [...MCP.tools, { ...SEARCH, max_uses: 1 }, CODE];
    const { content } = await exchange(client, ask("Hi", { ...MCP, tools }));
    expect(content.filter((block) => block.tool_use_id)).toMatchObject([
      { content: [{ title: "tides" }] },
      { content: { error_code: "max_uses_exceeded" } },
      { content: { stdout: "4" } },
      { content: { lines: ["-x", "+y"] } },
      { is_error: true },
    ]);
    expect(content.at(-1)).toMatchObject({ text: "Noon", citations: [{ cited_text: "At noon." }] });
  });

  test.for([
    [{ tool_calls: [{ name: "web_search" }] }, "script_conflict"],
    [
      { content: [{ type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} }] },
      "script_conflict",
    ],
    [{ tool_calls: [{ name: "find", server: "other" }] }, "script_conflict"],
    [{ tool_calls: [{ name: "refund", server: "shop" }] }, "script_conflict"],
    [{ tool_calls: [{ name: "code_execution", result: { stdout: 4 } }] }, "invalid_script"],
  ])("with %j is refused as %s", async ([turn, code]) => {
    const { mock, send } = await start();
    mock.when().reply(turn);
    const { betas, ...fields } = MCP;
    const request = ask("Hi", { ...fields, tools: [...MCP.tools, CODE] });
    expect(codeOf(await send(request, { "anthropic-beta": betas.join() }))).toBe(code);
  });
});

describe("answers that take several calls to a model", () => {
  const advised = (model) =>
    ask("Plan it", {
      betas: ["advisor-tool-2026-03-01"],
      tools: [{ type: "advisor_20260301", name: "advisor", model }],
    });

  test.each([
    ["claude-opus-4-8", "advisor_result"],
    ["claude-opus-5", "advisor_redacted_result"],
  ])("%s gives an %s, which only `iterations` bills", async (model, type) => {
    const { content, usage } = await exchange((await start()).client, advised(model));
    expect(content[1].content.type).toBe(type);
    const [first, advice, last] = usage.iterations;
    expect(advice).toMatchObject({ type: "advisor_message", model });
    expect(usage.input_tokens).toBe(first.input_tokens + last.input_tokens);
    expect(usage.output_tokens).toBe(first.output_tokens + last.output_tokens);
  });

  test("code calls a tool that only code may call, and then prints its result", async () => {
    const { client } = await start();
    const tools = [
      { type: "code_execution_20260120", name: "code_execution" },
      { ...TIDE, allowed_callers: ["code_execution_20260120"] },
    ];
    const request = ask("Use tide_height", { tools });
    const paused = await client.messages.create(request);
    const [code, call] = paused.content;
    expect(call.caller).toEqual({ type: "code_execution_20260120", tool_id: code.id });
    const resumed = { ...follow(request, paused), container: paused.container.id };
    const answer = await exchange(client, resumed);
    expect(answer.content[0]).toMatchObject({
      tool_use_id: code.id,
      content: { stdout: "4.2 m\n" },
    });
    expect(answer.container.id).toBe(paused.container.id);
  });

  test("a scripted search's result is cached for five minutes, if the request uses the cache", async () => {
    const { client, mock } = await start();
    mock.when().callTool("web_search");
    const text = "Mind the tide. ".repeat(1000);
    const cache_control = { type: "ephemeral", ttl: "1h" };
    const request = ask("Tides?", {
      tools: [SEARCH],
      system: [{ type: "text", text, cache_control }],
    });
    const { usage } = await client.messages.create(request);
    expect(usage.cache_read_input_tokens).toBe(usage.cache_creation.ephemeral_1h_input_tokens);
    expect(usage.cache_creation.ephemeral_5m_input_tokens).toBeGreaterThan(0);
    mock.when().callTool("web_search");
    const uncached = await client.messages.create({ ...request, system: text });
    expect(uncached.usage.cache_creation_input_tokens).toBe(0);
  });
});

test("a domain with a path allows no fetch", async () => {
  const { client } = await start();
  const tools = [{ ...FETCH, allowed_domains: ["example.com/blog"] }];
  const { content } = await client.messages.create(
    ask("Read https://example.com/blog/a", { tools }),
  );
  expect(content[1].content.error_code).toBe("url_not_allowed");
});
