import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { createGateway } from "@zerolayer/gateway";
import { startCli } from "@zerolayer/testing";
import { onTestFinished } from "vitest";
import { client, ENV, setUp, startUpstream } from "../support/harness.ts";

export const AWS_ENV = {
  KEY_ID: "AKIADUMMYDUMMYDUMMY0",
  SECRET: "dummy/secret+key",
  SESSION: "dummy-session-token",
};
const aws_keys = {
  access_key_id_env: "KEY_ID",
  secret_access_key_env: "SECRET",
  session_token_env: "SESSION",
};
const api_key_env = "UPSTREAM_KEY";

/** Each names its credentials, so that no library looks for any. */
export const PLATFORMS = {
  bedrock: { platform: "bedrock", region: "us-east-1", aws_keys },
  "bedrock-mantle": { platform: "bedrock-mantle", region: "us-east-1", aws_keys },
  aws: { platform: "aws", region: "us-east-1", workspace: "wrkspc_01", aws_keys },
  vertex: { platform: "vertex", region: "global", project: "dummy", api_key_env },
  "google-cloud": {
    platform: "google-cloud",
    project: "dummy",
    workspace: "wrkspc_01",
    api_key_env,
  },
  foundry: { platform: "foundry", resource: "dummy", api_key_env },
};

async function prepare(settings, options) {
  const upstream = options.upstream ?? (await startUpstream(options.answer));
  const { file, issued } = await setUp({
    config: { upstream: { ...settings, url: upstream.url + (options.path ?? "") } },
    files: options.files ?? {},
    keys: { app: { grants: ["user_profile", "workspace", "files", "container"] } },
  });
  return { upstream, file, key: issued.app.key, env: { ...ENV, ...AWS_ENV, ...options.env } };
}

/** A gateway whose one upstream has these settings, at `options.upstream` or a new plain server. */
export async function startOn(settings, options = {}) {
  const { upstream, file, key, env } = await prepare(settings, options);
  const logs = [];
  const gateway = await createGateway({ config: file, env, log: (entry) => logs.push(entry) });
  onTestFinished(() => gateway.close());
  return { ...client(gateway.url, key), url: gateway.url, key, upstream, logs };
}

/** The same from the built CLI, in a process that ends with the test. */
export async function serveOn(settings, options = {}) {
  const { upstream, file, key, env } = await prepare(settings, options);
  const run = await startCli(["serve", "--config", file], { env });
  return { ...client(run.url, key), upstream, output: () => run.stdout + run.stderr };
}

/** A proxy that connects only to loopback, and notes each tunnel's target and credentials. */
export async function startProxy() {
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push([url, headers["proxy-authorization"]]);
    const onward = connect(Number(url.split(":")[1]), "127.0.0.1").on("error", () => {});
    socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return { address: `127.0.0.1:${proxy.address().port}`, tunnels };
}
