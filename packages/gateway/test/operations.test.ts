import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { connect } from "node:tls";
import { createGateway } from "@zerolayer/gateway";
import { runCli, startCli, tempDir } from "@zerolayer/testing";
import { describe, expect, test, vi } from "vitest";
import {
  client,
  delta,
  END,
  profile,
  question,
  SSE,
  START,
  setUp,
  start,
  startUpstream,
} from "./support/harness.ts";

const lacks = (program) => !process.env.CI && Boolean(spawnSync(program, ["--help"]).error);

test.each([
  ["version: 1\nprot: 1", /yaml:2:1: prot.*port/s],
  [
    "version: 1\nrollouts:\n  default: { stable: '7' }",
    /yaml:3:14: rollouts.default.stable.*default@1/,
  ],
  ["version: 1\nupstream:\n  url: ftp://a", /yaml:3:3: upstream.url.*http/],
  ["version: 1\nupstream:\n  url: http://127.0.0.1:1\n  api_key_env: KEY", /yaml:4:3.*keys create/],
  ["version: 1\nhost: 0.0.0.0", /only a loopback/],
  ["version: 1\nmaster_secret_envs: [UNSET]", /yaml:2:22.*UNSET is not set/],
  ["version: 1\nmaster_secret_envs: [sk-pasted]", /^(?!.*pasted).*not the secret/],
  ["version: 1\nmaster_secret_envs: [KEY]", /under 32 characters/],
  ["version: 1\nprofiles: absent", /absent.*cannot be read/],
  ["version: 1\ntls: { cert: zerolayer.yaml, key: zerolayer.yaml }", /yaml:2:1.*PEM/],
])("the config %j stops the start", async (text, message) => {
  const config = join(tempDir({ "zerolayer.yaml": text }), "zerolayer.yaml");
  await expect(createGateway({ config, env: { KEY: "short" } })).rejects.toThrow(message);
});

test("a reload drops no request, and a broken one leaves the old set serving", async () => {
  const { gateway, dir, file, post, logs } = await start();
  const used = async () =>
    (await post({ ...question, context_profile: "other" })).headers["x-context-profile"];
  const path = join(dir, "profiles/other-2.md");
  writeFileSync(path, profile("other", 2, "{% if %}"));
  expect([await gateway.reload(), await used()]).toEqual([false, "other@1"]);
  expect(logs[0]).toMatchObject({ event: "reload_failed", message: expect.stringContaining(path) });

  writeFileSync(path, profile("other", 2, "Second."));
  const during = await Promise.all([used(), gateway.reload(), used(), used()]);
  expect(during.join()).toMatch(/^other@.,true,other@.,other@.$/);
  expect(await used()).toBe("other@2");

  writeFileSync(file, "version: 1\nkeys: keys.json");
  expect(await gateway.reload()).toBe(false);
  expect(logs.at(-1).message).toMatch(/keys: A reload cannot change this/);
});

test("metrics and logs go by profile and version, and callers cannot add labels", async () => {
  const answer = (r) => r.writeHead(200, SSE).end(START + delta("Hi") + END);
  const { post, get, logs } = await start({ answer });
  const { headers } = await post({ ...question, context_profile: "other" });
  await post({ ...question, context_profile: "invented" });
  await get("/invented");
  const { text } = await get("/metrics");
  const labels = 'profile="other",version="1"';
  for (const line of [
    `zerolayer_requests_total{${labels},route="messages.create",status="200"} 1`,
    `zerolayer_tokens_total{${labels},kind="output"} 10`,
    `zerolayer_time_to_first_token_seconds_count{${labels}} 1`,
    `zerolayer_context_token_ratio_count{${labels}} 1`,
    'zerolayer_errors_total{profile="",version="",code="unknown_profile"} 1',
    "zerolayer_open_requests 1",
  ]) {
    expect(text).toContain(line);
  }
  expect(text).not.toContain("invented");
  expect(logs[0]).toMatchObject({
    request_id: headers["request-id"],
    profile: "other@1",
    input_tokens: 20,
  });
});

test.skipIf(lacks("openssl"))("with a certificate, only TLS 1.3 is spoken", async () => {
  const cwd = tempDir();
  const make = "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout key -out cert";
  execFileSync("openssl", make.split(" "), { cwd, stdio: "ignore" });
  const tls = { cert: join(cwd, "cert"), key: join(cwd, "key") };
  const { port } = new URL((await start({ config: { tls } })).gateway.url);
  const shake = async (maxVersion) => {
    const ca = readFileSync(tls.cert);
    const socket = connect({ host: "127.0.0.1", port, servername: "localhost", ca, maxVersion });
    await once(socket, "secureConnect").finally(() => socket.destroy());
  };
  await shake("TLSv1.3");
  await expect(shake("TLSv1.2")).rejects.toThrow(/protocol version/);
});

describe("the command line", () => {
  test.skipIf(lacks("curl"))("serve prints a curl line that works", async () => {
    const server = await startCli(["serve"], { cwd: tempDir() });
    const line = await vi.waitFor(() => /^ +(curl .*)/m.exec(server.stderr)[1]);
    const answer = JSON.parse(execFileSync("sh", ["-c", `${line} -s --noproxy '*'`]));
    expect(answer).toMatchObject({ content: answer.blocks.at(-1).text });
    await vi.waitFor(() => expect(server.stdout).toContain('"profile":"financial-eu-gdpr@1"'));
  });

  test("init, keys and serve work together", async () => {
    const options = { cwd: tempDir(), env: { ZEROLAYER_MASTER_SECRET: "m".repeat(32) } };
    const run = (line) => runCli(line.split(" "), options);
    await run("init");
    const file = join(options.cwd, "zerolayer.yaml");
    const config = readFileSync(file, "utf8").replace(/^# (?=master|limits| {2}(key|acc))/gm, "");
    writeFileSync(file, config);
    expect((await run("init")).stdout).toContain("kept zerolayer.yaml");
    expect(readFileSync(file, "utf8")).toBe(config);

    const key = (await run("keys create app --pin support --rpm 5 --expires 30d")).stdout.trim();
    const { post } = client((await startCli(["serve"], options)).url, key);
    expect((await post()).headers).toMatchObject({
      "x-context-profile": "support@1",
      "x-ratelimit-remaining": "4",
    });
    const typo = await run("keys create b --pin suport");
    expect([typo.status, typo.stderr]).toEqual([2, expect.stringContaining("`support`")]);
    const rotated = JSON.parse((await run("keys rotate app --format json")).stdout);
    expect((await run("keys secret app")).stdout.trim()).toBe(rotated.signing_secret);
    await run("keys revoke app");
    expect((await run("keys list")).stdout).toMatch(/^app\t.*revoked/);
    await vi.waitFor(async () => expect((await post()).outcome).toBe("401 revoked_key"), 10_000);
  });

  test("SIGHUP reloads, and SIGTERM lets an open stream finish", async () => {
    let open: ServerResponse;
    const upstream = await startUpstream((response) => {
      open = response;
      response.writeHead(200, SSE).write(START);
    });
    const { dir } = await setUp();
    const server = await startCli(["serve", "--upstream", upstream.url], { cwd: dir });
    const { stream, get } = client(server.url, "k");
    const response = await stream();
    server.child.kill("SIGHUP");
    await vi.waitFor(() => expect(server.stdout).toContain('"event":"reloaded"'), 10_000);
    server.child.kill("SIGTERM");
    await vi.waitFor(() => expect(get("/healthz")).rejects.toThrow(), 10_000);
    open.end(END);
    expect(Buffer.concat(await response.toArray()).toString()).toBe(START + END);
    expect(await server.exited).toBe(0);
    expect(server.stdout).toContain('"output_tokens":10');
  });
});
