import { createMock } from "@zerolayer/mock";
import { describe, expect, onTestFinished, test } from "vitest";
import { files } from "../guards/harness.ts";
import { delta, profile, question, SSE, START, startUpstream } from "../support/harness.ts";
import { command } from "../support/mcp.ts";
import { answerTo } from "../support/mcp-raw.js";
import { ANY_INPUT, ask, startTools } from "../support/tools.ts";
import { named, PARENT_ID, parentIs, startTraced, TRACE_ID, TRACEPARENT } from "./support.ts";

const MAIL = "ann@example.org";

test.each([false, true])(
  "a receiver gets a tool loop's trace, with a failover and a guard (stream: %s)",
  async (stream) => {
    const down = await startUpstream((response) => response.writeHead(529).end("{}"));
    const mock = await createMock();
    onTestFinished(() => mock.close());
    const tools = await startTools();
    tools.answer = (response) => response.end(`Found ${MAIL} and ${MAIL}.`);
    const guards = "guards: [{ name: mail, detect: [email], action: redact }]";
    const { post, finish, logs } = await startTraced({
      mock,
      files: { "profiles/p.md": profile("p", 1, "Help.", guards) },
      keys: { app: { account: "team", tools: ["find"] } },
      config: {
        upstream: undefined,
        upstreams: [
          { name: "first", url: down.url },
          { name: "second", url: mock.url, priority: 2 },
        ],
        tools: { find: tools.tool("/find") },
      },
    });
    mock
      .when()
      .reply({ tool_calls: [{ name: "find", input: {} }] })
      .reply("Done.");
    const messages = [{ role: "user", content: `Who is ${MAIL}?` }];
    const headers = { traceparent: TRACEPARENT, tracestate: "a=1", "x-conversation-id": "c1" };
    const request = { ...ask("find"), messages, stream, context_profile: "p@1" };
    const answer = await post(request, headers);
    expect(answer.text).toContain("Done.");

    const [root, ...children] = await finish();
    expect(root).toMatchObject({
      name: "POST /v1/messages",
      kind: "server",
      traceId: TRACE_ID,
      parentId: PARENT_ID,
      failed: false,
      resource: { "service.name": "zerolayer" },
      attributes: {
        "http.response.status_code": 200,
        "zerolayer.request.id": answer.headers["request-id"],
        "zerolayer.account": "team",
        "zerolayer.profile": "p@1",
      },
    });
    for (const child of children) {
      expect(child).toMatchObject({ traceId: TRACE_ID, parentId: root.spanId });
      const times = [root.start, child.start, child.end, root.end];
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }
    const story = children.map(({ name, failed, attributes: has }) => {
      const guard = ["stage", "matches", "action"].map((key) => has[`zerolayer.guard.${key}`]);
      const parts = [name, has["zerolayer.upstream"], failed ? has["error.type"] : undefined];
      return [...parts, ...guard].filter((part) => part !== undefined).join(" ");
    });
    // Whether the second turn tries the first upstream again is the router's choice.
    expect([...story.slice(0, 8), ...story.slice(-2)]).toEqual([
      "guard mail params 0",
      "guard mail input 1 redact",
      "chat claude-sonnet-5-5 first 529",
      "chat claude-sonnet-5-5 second",
      "guard mail output 0",
      "execute_tool find",
      "guard mail tool_result 2 redact",
      "guard mail input 1 redact",
      "chat claude-sonnet-5-5 second",
      "guard mail output 0",
    ]);

    const [refused, answered] = named(children, "chat");
    expect(answered.kind).toBe("client");
    expect(answered.attributes).toMatchObject({
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": "anthropic",
      "gen_ai.conversation.id": "c1",
      "gen_ai.request.model": "claude-sonnet-5-5",
      "gen_ai.request.max_tokens": 1000,
      "gen_ai.request.stream": stream,
      "gen_ai.response.id": expect.stringMatching(/^msg_/),
      "gen_ai.response.model": "claude-sonnet-5-5",
      "gen_ai.response.finish_reasons": ["tool_use"],
      "server.address": "127.0.0.1",
      "server.port": Number(new URL(mock.url).port),
      "zerolayer.attempt.retry": true,
    });
    expect("gen_ai.response.time_to_first_chunk" in answered.attributes).toBe(stream);
    expect(down.seen[0].headers).toMatchObject({
      traceparent: parentIs(refused),
      tracestate: "a=1",
    });
    const [tool] = named(children, "execute_tool");
    expect(tool.attributes).toMatchObject({
      "gen_ai.tool.name": "find",
      "gen_ai.tool.call.id": expect.stringMatching(/^toolu_/),
    });
    expect(tools.seen[0].headers).toMatchObject({ traceparent: parentIs(tool), tracestate: "a=1" });
    const line = logs.find(({ event }) => event === "request");
    expect(line).toMatchObject({ trace_id: TRACE_ID, span_id: root.spanId });
    expect(JSON.stringify(children)).not.toMatch(/Who is|Found|Done\.|Help\./);
  },
);

test("input tokens include the cache's, and only a priced model has a cost", async () => {
  const usage = {
    input_tokens: 5,
    cache_read_input_tokens: 100,
    cache_creation_input_tokens: 20,
    output_tokens: 7,
  };
  const upstream = await startUpstream((response) => response.end(JSON.stringify({ usage })));
  const { post, finish } = await startTraced({ upstream });
  await post();
  await post({ ...question, model: "unpriced" });
  const [priced, unpriced] = named(await finish(), "chat");
  expect(unpriced.attributes).not.toHaveProperty(["zerolayer.cost.usd"]);
  expect(priced.attributes).toMatchObject({
    // In dollars for each million tokens: 5 × 3, 100 × 0.30, 20 × 3.75 and 7 × 15.
    "zerolayer.cost.usd": "0.000225",
    "gen_ai.usage.input_tokens": 125,
    "gen_ai.usage.cache_read.input_tokens": 100,
    "gen_ai.usage.cache_creation.input_tokens": 20,
    "gen_ai.usage.output_tokens": 7,
  });
});

describe("a tool's span is the parent of what the tool does", () => {
  async function call(config, files) {
    const { post, mock, finish } = await startTraced({ config, files });
    mock
      .when()
      .reply({ tool_calls: [{ name: "echo", input: {} }] })
      .reply("Done.");
    const { json } = await post(ask("echo"));
    const [span] = named(await finish(), "execute_tool");
    return { traceparent: parentIs(span), result: json.content[1].content[0].text };
  }

  test("in a module", async () => {
    const { traceparent, result } = await call(
      { tools: { echo: { module: { path: "echo.mjs" }, input_schema: ANY_INPUT } } },
      { "echo.mjs": "export default (_, { trace }) => trace;" },
    );
    expect(JSON.parse(result)).toEqual({ traceparent });
  });

  test("in an MCP server over stdio", async () => {
    const { traceparent, result } = await call({
      mcp_servers: { test: command("mcp-server.js") },
      tools: { echo: { mcp: { server: "test", tool: "meta" } } },
    });
    expect(JSON.parse(result)).toMatchObject({ traceparent });
  });

  test.each(["refuse", "accept"])("in an MCP server over HTTP (discovery: %s)", async (how) => {
    const { url, seen } = await startUpstream((response, { method, text }) => {
      const answer = method === "POST" && answerTo(text, how);
      if (answer) response.writeHead(200, { "content-type": "application/json" }).end(answer);
      else response.writeHead(method === "POST" ? 202 : 405).end();
    });
    const { traceparent } = await call({
      mcp_servers: { test: { url } },
      tools: { echo: { mcp: { server: "test" } } },
    });
    const { headers, json } = seen.find(({ text }) => text.includes("tools/call"));
    expect([headers.traceparent, json().params._meta.traceparent]).toEqual([
      traceparent,
      traceparent,
    ]);
  });
});

test.each([
  "nonsense",
  `00-${"0".repeat(32)}-${PARENT_ID}-01`,
  `ff-${TRACE_ID}-${PARENT_ID}-01`,
  `${TRACEPARENT}-${"a".repeat(5000)}`,
])("a malformed traceparent starts a new trace (%#)", async (traceparent) => {
  const upstream = await startUpstream();
  const { post, finish } = await startTraced({ upstream });
  expect((await post(question, { traceparent, tracestate: "a=1" })).status).toBe(200);
  const [root, attempt] = await finish();
  expect([root.parentId, root.traceId === TRACE_ID]).toEqual([undefined, false]);
  const { headers } = upstream.seen[0];
  expect([headers.traceparent, headers.tracestate]).toEqual([parentIs(attempt), undefined]);
});

test("a request that the caller did not sample has no spans, and still passes its trace on", async () => {
  const upstream = await startUpstream();
  const { post, finish, logs } = await startTraced({ upstream });
  await post(question, { traceparent: `00-${TRACE_ID}-${PARENT_ID}-00` });
  expect(await finish()).toEqual([]);
  expect(upstream.seen[0].headers.traceparent).toMatch(new RegExp(`^00-${TRACE_ID}-\\w{16}-00$`));
  expect(logs[0].trace_id).toBe(TRACE_ID);
});

test("a refusal is no error of the gateway's, a broken stream is, and a probe has no span", async () => {
  const upstream = await startUpstream((response) => response.writeHead(200, SSE).end(START));
  const { post, get, finish } = await startTraced({ upstream });
  await get("/healthz");
  await post("{");
  await post({ ...question, stream: true });
  const spans = await finish();
  expect(spans.map(({ name, attributes }) => [name, attributes["error.type"]])).toEqual([
    ["POST /v1/messages", undefined],
    ["POST /v1/messages", "upstream_failed"],
    ["chat claude-sonnet-4-6", "broken"],
  ]);
});

test("a guard that blocks a request or its params has a span, with no attempt", async () => {
  const { post, finish } = await startTraced({ files });
  const messages = [{ role: "user", content: "Falcon" }];
  await post({ ...question, messages, context_profile: "block@1" });
  await post({ ...question, context_profile: "named@1", context_params: { user: "falcon" } });
  const spans = await finish();
  const blocks = spans.filter(({ attributes }) => attributes["zerolayer.guard.action"] === "block");
  const stages = blocks.map(({ attributes }) => attributes["zerolayer.guard.stage"]);
  expect([stages, named(spans, "chat")]).toEqual([["input", "params"], []]);
});

test("a stream that the drain cuts still has its spans", async () => {
  const upstream = await startUpstream((response) => {
    response.writeHead(200, SSE).write(START + delta("Hel"));
  });
  const { stream, finish } = await startTraced({ upstream });
  (await stream()).on("error", () => {}).resume();
  const [root, attempt] = await finish();
  expect(root.attributes["zerolayer.error.code"]).toBe("caller_left");
  expect(attempt.attributes).toMatchObject({
    "zerolayer.attempt.outcome": "abandoned",
    "zerolayer.usage.estimated": true,
  });
});
