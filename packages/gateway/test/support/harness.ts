import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { join } from "node:path";
import { createGateway, KeyManager } from "@zerolayer/gateway";
import { tempDir } from "@zerolayer/testing";
import { onTestFinished } from "vitest";

export const HELD_KEY = "sk-ant-held-by-the-gateway";
export const ENV = { UPSTREAM_KEY: HELD_KEY, MASTER: "m".repeat(32), NEW_MASTER: "n".repeat(32) };
export const KEYED = {
  keys: "keys.json",
  upstream: { api_key_env: "UPSTREAM_KEY" },
  master_secret_envs: ["MASTER"],
};

export const question = {
  model: "claude-sonnet-4-6",
  max_tokens: 100,
  messages: [{ role: "user", content: "Hi" }],
};

export const MESSAGE =
  '{"type":"message","role":"assistant","content":[{"type":"text","text":"Hello"}],"usage":{"input_tokens":20,"output_tokens":10}}';

export const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
export const START = frame({
  type: "message_start",
  message: { type: "message", content: [], usage: { input_tokens: 20, output_tokens: 1 } },
});
export const delta = (text) =>
  frame({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } });
export const END =
  frame({ type: "message_delta", delta: {}, usage: { output_tokens: 10 } }) +
  frame({ type: "message_stop" });
export const SSE = { "content-type": "text/event-stream" };

export const profile = (name, version, text, more = "") =>
  `---\nname: ${name}\nversion: ${version}\n${more}\n---\n${text}\n`;

export const PROFILES = {
  "profiles/support.md": profile(
    "support",
    1,
    "Support {{ product }}.\nDiscount: {{ discount }}.",
    `params:
  type: object
  properties:
    product: { type: string, maxLength: 60, default: widgets }
    discount: { type: integer, minimum: 0, maximum: 50, default: 0, x-restricted: true }`,
  ),
  "profiles/other.md": profile("other", 1, "Be other."),
};

/** A plain `node:http` server that keeps what it is sent. `answer` may be replaced at any time. */
export async function startUpstream(answer = (response, _) => response.end(MESSAGE)) {
  const upstream = { url: "", seen: [], counts: [], answer, connections: 0 };
  const server = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray());
    const text = bytes.toString();
    const { method, url, headers } = request;
    const entry = { method, url, headers, bytes, text, json: () => JSON.parse(text) };
    if (url.endsWith("/count_tokens") && text.endsWith('"content":"."}]}')) {
      // The gateway's own count of a profile's text.
      upstream.counts.push(entry);
      return response.end(`{"input_tokens":${entry.json().system ? 1007 : 7}}`);
    }
    upstream.seen.push(entry);
    upstream.answer(response, entry);
  });
  server.on("connection", () => upstream.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  upstream.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return upstream;
}

/** A folder with a config, profiles, and the keys that `keys` describes by id. */
export async function setUp({ config = {}, files = PROFILES, keys } = {}) {
  const settings = { version: 1, ...(keys && KEYED), ...config };
  const dir = tempDir({ ...files, "zerolayer.yaml": JSON.stringify(settings) });
  const file = join(dir, "zerolayer.yaml");
  const manager = await KeyManager.open(file, ENV);
  const issued = {};
  for (const id in keys) issued[id] = await manager.create({ id, ...keys[id] });
  return { dir, file, manager, issued };
}

/** A gateway before `options.upstream`, or before a new plain upstream. */
export async function start(options = {}) {
  const folder = await setUp(options);
  const upstream = options.upstream ?? (await startUpstream(options.answer));
  const logs = [];
  const gateway = await createGateway({
    config: folder.file,
    upstream: upstream.handler ?? upstream.url,
    env: ENV,
    log: (entry) => logs.push(entry),
  });
  onTestFinished(() => gateway.close());
  const as = (id) => client(gateway.url, folder.issued[id].key);
  return { ...folder, ...client(gateway.url, "sk-own"), gateway, upstream, logs, as };
}

/** Sends exactly the path and bytes that it is given, which `fetch` would tidy. */
export function client(url, key) {
  const open = async (method, path, body, headers) => {
    const all = { "x-api-key": key, "anthropic-version": "2023-06-01", ...headers };
    for (const name in all) if (all[name] === undefined) delete all[name];
    const request = httpRequest(url, { method, path, headers: all, agent: false });
    const isBytes = typeof body !== "object" || body instanceof Uint8Array;
    const [response] = await once(request.end(isBytes ? body : JSON.stringify(body)), "response");
    return response;
  };
  const send = async (method, path, body, headers) => {
    const response = await open(method, path, body, headers);
    const text = Buffer.concat(await response.toArray()).toString();
    const json = text.startsWith("{") ? JSON.parse(text) : undefined;
    const { statusCode: status } = response;
    const outcome = `${status} ${json?.error?.details?.error_code ?? ""}`.trim();
    return { status, headers: response.headers, text, json, outcome };
  };
  return {
    send,
    get: (path, headers) => send("GET", path, undefined, headers),
    post: (body = question, headers, path = "/v1/messages") => send("POST", path, body, headers),
    stream: (body = question) => open("POST", "/v1/messages", { ...body, stream: true }),
  };
}
