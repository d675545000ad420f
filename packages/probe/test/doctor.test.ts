import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { freePort, ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { formatDoctor, openTarget, planLoad, runDoctor, runLoad } from "../src/index.ts";
import { deploy, SLOW } from "./support/deployment.ts";
import { noNginx, startNginx } from "./support/nginx.ts";

/** The checks by name, and the names of those that failed. */
async function examine(url, options = {}) {
  await using target = await openTarget(url, options);
  const report = await runDoctor(target, { spend: false, ...options });
  const failed = report.checks.filter(({ status }) => status === "fail").map(({ name }) => name);
  expect(report.ok).toBe(failed.length === 0);
  return { ...Object.fromEntries(report.checks.map((each) => [each.name, each])), failed, report };
}

const page = readFileSync(join(ROOT, "docs/guides/doctor-and-load.md"), "utf8");
const RIGHT = /```nginx\n(.*?)```/s.exec(page)[1];

describe.skipIf(noNginx)("behind nginx", () => {
  async function behind(edit, deployment = {}, name = undefined) {
    const { url, credentials, ...rest } = await deploy({ key: {}, ...deployment });
    const nginx = await startNginx((await edit(RIGHT)).replace("http://127.0.0.1:4000", url), name);
    return { ...rest, ...nginx, options: { ...credentials, ca: nginx.ca } };
  }
  const swap = (from, to) => (text) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  };
  const add = (directives) => swap("proxy_pass ", `${directives} proxy_pass `);

  test("with the config of the docs, all passes for one short message, and no key is printed", async () => {
    const { url, ca, options, messages } = await behind((text) => text, { mock: SLOW });
    const env = { ZEROLAYER_API_KEY: options.key, ZEROLAYER_SIGNING_SECRET: options.secret };
    const { status, stdout, stderr } = await runCli(["doctor", url, "--ca", ca], { env });
    expect([status, stdout]).toEqual([0, expect.stringContaining("9 passed, 0 failed")]);
    expect(stdout + stderr).not.toMatch(/zls?_/);
    expect(messages()).toHaveLength(1);
    expect(JSON.parse(Buffer.from(messages()[0].body)).max_tokens).toBe(96);
    expect(messages()[0].headers).not.toHaveProperty("x-stream-timing");
  });

  test.each([
    ["TLS 1.2", swap("TLSv1.3", "TLSv1.2"), "tls", "ssl_protocols TLSv1.3;"],
    ["the default body size", swap(/client_max_body.*/, ""), "large-body", "client_max_body_size"],
    ["a dropped key", add('proxy_set_header X-Api-Key "";'), "key", "X-Api-Key"],
    ["a dropped signature", add('proxy_set_header X-Request-Signature "";'), "signature", "remove"],
    ["a path that is cut", swap("location / ", "location /api/ "), "gateway", "location /"],
    ["a redirect", add("return 301 /elsewhere/;"), "gateway", "final address"],
    ["a deny rule", add("deny all;"), "gateway", "`deny`"],
    [
      "the wrong port",
      async (text) => text.replace(":4000", `:${await freePort()}`),
      "gateway",
      "proxy_pass",
    ],
  ])("%s fails one check, with its cure", async (_, edit, check, cure) => {
    const { url, options } = await behind(edit);
    const found = await examine(url, options);
    expect(found.failed).toEqual([check]);
    expect(found[check].cure).toContain(cure);
  });

  test("nginx's default buffering lets the gateway's streams through", async () => {
    const defaults = swap(/proxy_http_version.*|proxy_buffering.*/g, "");
    const { url, options } = await behind(defaults, { mock: SLOW });
    const { streaming } = await examine(url, { ...options, spend: true });
    expect(streaming.status, streaming.detail).toBe("pass");
  });

  const DEAF = "proxy_ignore_headers X-Accel-Buffering;";
  const buffering = swap(/proxy_http_version.*\s*proxy_buffering.*/, DEAF);
  test.each([
    ["forced buffering", buffering, "proxy_buffering off;"],
    [
      "buffered gzip",
      swap("proxy_buffering off;", `${DEAF} gzip on; gzip_types text/event-stream;`),
      "gzip_types",
    ],
    ["a short timeout", swap("600s", "100ms"), "proxy_read_timeout"],
  ])("%s fails the stream, with its cure", async (_, edit, cure) => {
    const { url, options } = await behind(edit, { mock: SLOW });
    const found = await examine(url, { ...options, spend: true });
    expect(found.streaming.cure, found.streaming.detail).toContain(cure);
  });

  test.each([
    ["a late answer that comes all at once", buffering, 400, /all at once/],
    ["a dropped timing header", add('proxy_set_header X-Stream-Timing "";'), 0, /X-Stream-Timing/],
  ])("%s leaves buffering undecided", async (_, edit, delay_ms, why) => {
    const { url, options } = await behind(edit, { mock: { pace: { delay_ms } } });
    const { streaming } = await examine(url, { ...options, spend: true });
    expect(streaming).toMatchObject({ status: "undecided", detail: expect.stringMatching(why) });
  });

  test("a certificate that is not trusted, or is another's, gets no key", async () => {
    const { url, options, seen } = await behind((text) => text, {}, "DNS:other.test");
    expect((await examine(url, { ...options, ca: undefined })).tls.cure).toContain("--ca");
    const found = await examine(url, options);
    expect(found.tls.cure).toContain("subjectAltName");
    expect([found.gateway.status, seen]).toEqual(["undecided", []]);
  });
});

test("a gateway with no key file passes with no key, and --no-spend sends no message", async () => {
  const { url, messages } = await deploy();
  const { status, stdout } = await runCli(["doctor", url, "--no-spend", "--format", "json"]);
  const open = JSON.parse(stdout).checks.filter((check) => check.status !== "pass");
  expect([status, open.map(({ name }) => name)]).toEqual([0, ["tls", "streaming"]]);
  expect(messages()).toEqual([]);
});

test("ANTHROPIC_API_KEY is never sent", async () => {
  const { url, credentials } = await deploy({ key: {} });
  const env = { ANTHROPIC_API_KEY: credentials.key, ZEROLAYER_API_KEY: "" };
  const { status, stdout } = await runCli(["doctor", url], { env });
  expect([status, stdout]).toEqual([1, expect.stringContaining("No key was given")]);
});

test("keys: unknown, short of a scope, rotated, and with the wrong secret or none", async () => {
  const { url, credentials, keys } = await deploy({ key: { scopes: ["messages.read"] } });
  expect((await examine(url, { key: "zl_unknown" })).failed).toEqual(["key"]);
  const found = await examine(url, { ...credentials, spend: true });
  expect(found.failed).toEqual(["scopes"]);
  expect(found.scopes.cure).toContain('["messages.read","messages.write"]');

  const reader = { key: credentials.key, scopes: ["messages.read"] };
  expect((await examine(url, { ...reader, secret: "wrong" })).failed).toEqual(["signature"]);
  expect((await examine(url, reader)).signature.status).toBe("undecided");
  await keys.rotate("app", 3_600_000);
  await expect
    .poll(async () => (await examine(url, reader)).key.detail, { timeout: 10_000 })
    .toMatch(/expires 2/);
});

test("a key that must sign, and is pinned, is checked with signed requests", async () => {
  const key = { require_signature: true, pin: "default" };
  const { url, credentials } = await deploy({ key, mock: SLOW });
  const found = await examine(url, { ...credentials, spend: true });
  for (const name of ["key", "upstream", "signature", "large-body", "streaming"]) {
    expect(found[name].status, found[name].detail).toBe("pass");
  }
  expect((await examine(url, { key: credentials.key })).upstream.detail).toContain("--secret");
});

test("a gateway with no master secret cannot check signatures", async () => {
  const { url, credentials } = await deploy({ key: {}, config: { master_secret_envs: undefined } });
  const found = await examine(url, { ...credentials, secret: "any" });
  expect(found.signature.cure).toContain("master_secret_envs");
});

test("a gateway whose clock is ten minutes fast fails the clock and the signature", async () => {
  const cwd = tempDir({ "fast.cjs": "const { now } = Date; Date.now = () => now() + 600_000;" });
  const { url } = await startCli(["serve"], { cwd, env: { NODE_OPTIONS: "-r ./fast.cjs" } });
  const found = await examine(url);
  expect(found.failed).toEqual(["clock", "signature"]);
  expect(found.clock.detail).toMatch(/(59\d|60\d)\.\d s ahead/);
});

test("what is not a working gateway is named as such", async () => {
  const closed = `127.0.0.1:${await freePort()}`;
  expect((await examine(`http://${closed}`)).failed).toEqual(["gateway"]);
  expect((await examine(`https://${closed}`)).failed).toEqual(["tls"]);
  await using mock = await createMock();
  expect((await examine(mock.url)).gateway.detail).toContain("not zerolayer's gateway");
  expect((await examine(mock.url.replace("http", "https"))).tls.cure).toContain("plain HTTP");

  await using stranded = await createGateway({ upstream: `http://${closed}` });
  expect((await examine(stranded.url)).upstream.cure).toContain("upstream.url");
});

test.for([
  ["a page", (response) => response.writeHead(502).end("bad"), /not the API's\. It says: bad$/],
  ["a hang-up", (response) => response.destroy(), /failed \(.*\)\.$/],
  ["silence", () => {}, /(in 200 ms|over 0\.2 s)\.$/, { timeout: 200 }],
])("doctor and load tell of %s without the SDK's options", async ([_, answer, words, options]) => {
  const server = createServer((_, response) => answer(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  await using target = await openTarget(`http://127.0.0.1:${server.address().port}`, options);
  expect((await runDoctor(target)).checks[1].detail).toMatch(words);
  const { error_messages } = await runLoad(target, planLoad({ requests: 1 }));
  expect(Object.values(error_messages)).toEqual([expect.stringMatching(words)]);
});

test("a server's words reach the terminal without the key or control characters", async () => {
  const echo = ({ headers }) => ({
    status: 200,
    headers: {},
    body: `\x1b[2J${headers["x-api-key"]}`,
  });
  await using server = await listen(echo);
  const text = formatDoctor((await examine(server.url, { key: "zl_very-secret" })).report);
  expect(text).toContain(" [2J[key]");
});

test.each([
  ["user:zl_secret@", [], /^error: The URL must be an http or https address/],
  ["", ["--ca", "key.pem"], /key.pem holds no PEM certificate/],
  ["", ["--key", "zl_secret\nx"], /character that HTTP forbids/],
])("wrong usage exits with 2: %s %j", async (login, flags, message) => {
  await using mock = await createMock();
  const args = ["doctor", mock.url.replace("//", `//${login}`), ...flags];
  const run = await runCli(args, { cwd: tempDir({ "key.pem": "no" }) });
  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(run.stderr).not.toContain("zl_secret");
});

test("each upstream is checked, also one that failover hides or that lacks the model", async () => {
  await using mock = await createMock();
  const upstreams = [
    { name: "down", url: `http://127.0.0.1:${await freePort()}` },
    { name: "up", url: mock.url },
    { name: "opus", url: mock.url, models: ["claude-opus-5"] },
    { name: "sonnets", url: mock.url, models: ["claude-sonnet-*"] },
  ];
  await using gateway = await createGateway({ config: { upstreams } });
  const found = await examine(gateway.url);
  expect([found.upstream.status, found.failed]).toEqual(["pass", ["upstream:down"]]);
  expect(found["upstream:opus"].detail).toContain("claude-opus-5");
  expect(found["upstream:sonnets"].status).toBe("undecided");
  expect(formatDoctor(found.report)).toContain("upstream:down");
});
