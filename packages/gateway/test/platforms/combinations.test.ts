// The platforms in combination with failover and proxies.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { tempDir } from "@zerolayer/testing";
import { expect, onTestFinished, test } from "vitest";
import { client, ENV, MESSAGE, question, setUp, startUpstream } from "../support/harness.ts";
import { EVENT_STREAM, exceptionFrame } from "./frames.ts";
import { AWS_ENV, PLATFORMS, serveOn, startProxy } from "./support.ts";

const noOpenssl = !process.env.CI && Boolean(spawnSync("openssl", ["version"]).error);

const failure = (status, name) => (response) =>
  response.writeHead(status, { "x-amzn-errortype": name }).end('{"message":"No."}');

test.each([
  ["throttles", failure(429, "ThrottlingException")],
  ["refuses the credentials", failure(403, "ExpiredTokenException")],
  ["denies the model", failure(403, "AccessDeniedException")],
  [
    "opens its stream with an exception",
    (response) =>
      response
        .writeHead(200, EVENT_STREAM)
        .end(exceptionFrame("serviceUnavailableException", "No.")),
  ],
  [
    "sends a corrupt frame",
    (response) => response.writeHead(200, EVENT_STREAM).end(Buffer.alloc(40, 1)),
  ],
])("when Bedrock %s, Vertex AI answers", async (_, answer) => {
  const [bedrock, mock] = await Promise.all([startUpstream(answer), createMock()]);
  const upstreams = [
    { name: "aws", ...PLATFORMS.bedrock, url: bedrock.url },
    { name: "google", ...PLATFORMS.vertex, url: mock.url, priority: 2 },
  ];
  const { file, issued } = await setUp({
    config: { upstream: undefined, upstreams },
    keys: { app: {} },
  });
  const gateway = await createGateway({ config: file, env: { ...ENV, ...AWS_ENV }, log() {} });
  onTestFinished(() => Promise.all([gateway.close(), mock.close()]));

  const { headers, text } = await client(gateway.url, issued.app.key).post({
    ...question,
    stream: true,
  });
  expect([bedrock.seen.length, headers["x-upstream"]]).toEqual([1, "google"]);
  expect(text).toMatch(/^event: message_start\n.*event: message_stop\n/s);
});

test.skipIf(noOpenssl)(
  "HTTPS_PROXY tunnels TLS, and the upstream's certificate is still checked",
  async () => {
    const cwd = tempDir();
    const make = "req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=localhost";
    execFileSync("openssl", make.split(" "), { cwd, stdio: "ignore" });
    const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
    const names = [];
    const server = createServer({ key, cert }, ({ socket }, response) => {
      names.push(socket.servername);
      response.end(MESSAGE);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    const host = `localhost:${server.address().port}`;
    const { address, tunnels } = await startProxy();

    const outcomes = [];
    for (const trusted of [join(cwd, "cert"), ""]) {
      const env = { https_proxy: address, no_proxy: "example.com", NODE_EXTRA_CA_CERTS: trusted };
      const { post } = await serveOn(PLATFORMS.bedrock, {
        upstream: { url: `https://${host}` },
        env,
      });
      outcomes.push((await post()).outcome);
    }
    expect([outcomes, names]).toEqual([["200", "502 upstream_failed"], ["localhost"]]);
    expect(tunnels.map(([target]) => target)).toEqual([host, host]);
  },
);
