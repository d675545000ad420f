import Anthropic from "@anthropic-ai/sdk";
import { createMock } from "@zerolayer/mock";
import { start, startUpstream } from "./harness.ts";

export const ANY_INPUT = { type: "object", additionalProperties: true };

/** What the tool server does at each path. Any other is echoed. */
const ROUTES = {
  "/fail": (response) => response.writeHead(500).end("The database is down."),
  "/hang": () => {},
};

/** A server for HTTP tools. `left` has the paths of the calls that were given up. */
export async function startTools() {
  const server = await startUpstream((response, { url, text }) => {
    response.on("close", () => response.writableEnded || server.left.push(url));
    (ROUTES[url] ?? (() => response.end(`${url} got ${text}`)))(response);
  });
  server.left = [];
  server.tool = (path, more) => ({
    http: { url: server.url + path },
    input_schema: ANY_INPUT,
    ...more,
  });
  return server;
}

/** A gateway before the strict mock, with the tools `echo`, `fail` and `hang`, and `more(server)`. */
export async function startLoop({ config, more = () => ({}), ...options } = {}) {
  const server = options.server ?? (await startTools());
  const mock = options.mock ?? (await createMock({ listen: false }));
  const tools = {
    echo: server.tool("/echo"),
    fail: server.tool("/fail"),
    hang: server.tool("/hang", { timeout_seconds: 0.2 }),
    ...more(server),
  };
  const started = await start({ upstream: mock, ...options, config: { tools, ...config } });
  const sdk = new Anthropic({ baseURL: started.gateway.url, apiKey: "sk-own", maxRetries: 0 });
  const asked = () => mock.requests().filter(({ url }) => !url.includes("count_tokens"));
  return { ...started, server, mock, sdk, asked };
}

export const ask = (...names) => ({
  model: "claude-sonnet-5-5",
  max_tokens: 1000,
  tools: names.map((name) => (typeof name === "string" ? { type: "gateway", name } : name)),
  messages: [{ role: "user", content: "Go" }],
});

export const OWN_TOOL = { name: "confirm", input_schema: { type: "object" } };

export const followedBy = (request, content, reply) => ({
  ...request,
  messages: [
    ...request.messages,
    { role: "assistant", content },
    ...(reply ? [{ role: "user", content: reply }] : []),
  ],
});

export const typesOf = (content) => content.map(({ type }) => type);

/** The official SDK's two ways to read an answer. */
export const READERS = {
  whole: (sdk, request, options) => sdk.messages.create(request, options),
  streamed: (sdk, request, options) => sdk.messages.stream(request, options).finalMessage(),
};

/** Has the model call one tool, and gives the result. */
export async function callTool({ mock, post }, name, input = {}) {
  mock.reset();
  mock
    .when()
    .reply({ tool_calls: [{ name, input, unchecked: true }] })
    .reply("Done.");
  const { json } = await post(ask(name));
  const { is_error, content } = json.content[1];
  return { is_error, text: content.map(({ text }) => text).join("\n") };
}
