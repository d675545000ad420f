import { join } from "node:path";
import Anthropic, { toFile } from "@anthropic-ai/sdk";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { onTestFinished } from "vitest";
import { files as GUARDED } from "../guards/harness.ts";
import { connectTo } from "../support/database.ts";
import { client, ENV, HELD_KEY, PROFILES, question, setUp } from "../support/harness.ts";

const KEYS = { web: { account: "shop" }, job: { account: "shop" }, lab: {} };

export const sqlite = () => ({ url: `sqlite:${join(tempDir(), "zerolayer.db")}` });

/** The mock on a socket. It keeps what it is sent, and `intercept` may answer in its place. */
export async function startMock(script) {
  const mock = await createMock({ listen: false, script: script && { version: 1, ...script } });
  const upstream = { mock, seen: [], intercept: undefined, url: "", direct: undefined };
  const server = await listen(async (request) => {
    const { method, url, headers, body } = request;
    upstream.seen.push({ method, url, headers, text: Buffer.from(body).toString() });
    return (await upstream.intercept?.(request)) ?? mock.handler(request);
  });
  onTestFinished(() => server.close(0));
  upstream.url = server.url;
  upstream.direct = new Anthropic({ baseURL: server.url, apiKey: HELD_KEY, maxRetries: 0 });
  return upstream;
}

/** A gateway with a database, before one mock or before `upstreams`. `open` starts another. */
export async function startStored(database, { script, keys, config, upstreams, files } = {}) {
  const upstream = upstreams ? undefined : await startMock(script);
  const listed = Object.entries(upstreams ?? { only: upstream }).map(([name, each]) => ({
    name,
    url: each.url,
    api_key_env: "UPSTREAM_KEY",
    ...each.settings,
  }));
  const folder = await setUp({
    keys: { ...KEYS, ...keys },
    files: { ...PROFILES, ...GUARDED, ...files },
    config: { database, upstream: undefined, upstreams: listed, ...config },
  });
  const logs = [];
  const open = async () => {
    const log = (entry) => logs.push(entry);
    const gateway = await createGateway({ config: folder.file, env: ENV, log });
    onTestFinished(() => gateway.close());
    const keyOf = (id) => folder.issued[id].key;
    const sdk = (id) => new Anthropic({ baseURL: gateway.url, apiKey: keyOf(id), maxRetries: 0 });
    return { gateway, sdk, as: (id) => client(gateway.url, keyOf(id)) };
  };
  const first = await open();
  const db = database && (await connectTo(database));
  const entryRows = () =>
    db.run((q) =>
      q
        .selectFrom("ledger")
        .selectAll()
        .where("route", "=", "messages.batches.entry")
        .orderBy("id")
        .execute(),
    );
  return { ...folder, ...first, upstream, logs, open, db, entryRows };
}

export const upload = async (sdk, name = "notes.txt") =>
  sdk.files.upload({ file: await toFile(Buffer.from("Notes"), name, { type: "text/plain" }) });

export const naming = (file_id) => ({
  ...question,
  messages: [{ role: "user", content: [{ type: "document", source: { type: "file", file_id } }] }],
});

export const batchOf = (...all) => ({
  requests: all.map((params, index) => ({ custom_id: `e${index}`, params })),
});

export async function all(items) {
  const found = [];
  for await (const item of await items) found.push(item);
  return found;
}

/** The results of a batch, by `custom_id`. */
export async function resultsOf(sdk, id) {
  const lines = await all(sdk.messages.batches.results(id));
  return Object.fromEntries(lines.map(({ custom_id, result }) => [custom_id, result]));
}

/** The blocks of an answer in which code has written a file. */
export const madeFile = (file_id) => [
  { type: "server_tool_use", id: "srvtoolu_1", name: "bash_code_execution", input: {} },
  {
    type: "bash_code_execution_tool_result",
    tool_use_id: "srvtoolu_1",
    content: {
      type: "bash_code_execution_result",
      stdout: "",
      stderr: "",
      return_code: 0,
      content: [{ type: "bash_code_execution_output", file_id }],
    },
  },
  { type: "text", text: "Done." },
];
