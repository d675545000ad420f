import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { ask, start } from "./support.ts";

const SECRET = "Zk3x9Qw7Lm2Vb8Rt";
const BETA = { "anthropic-beta": "mcp-client-2025-11-20" };
const withServer = (url) => ask("Hello", { mcp_servers: [{ type: "url", name: "tides", url }] });

/** All that a recording mock keeps or shows of one request. */
async function tracesOf(body, headers = {}, path = "/v1/messages") {
  const folder = tempDir();
  const { mock, post } = await start({ record: (await start()).mock.url, recordTo: folder });
  await (await post(body, { ...BETA, ...headers }, path)).text();
  const pages = ["requests", "console/requests", "console/requests/1"].map(async (page) =>
    (await fetch(`${mock.url}/_zerolayer/${page}`)).text(),
  );
  const files = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  expect(files).toHaveLength(1);
  return [...(await Promise.all(pages)), ...files].join("\n");
}

test.each([
  `https://ann:${SECRET}@mcp.example.com/sse`,
  `https://${SECRET}@mcp.example.com/sse`,
  `https://${SECRET}:x-oauth-basic@mcp.example.com/sse`,
  `https://mcp.example.com/sse?a=1&api_key=${SECRET}`,
  `https://mcp.example.com/sse?a=1&config=${SECRET}==`,
  `https://mcp.example.com/sse?${SECRET}`,
  `https://mcp.example.com/sse#${SECRET}`,
  `https://mcp.example.com/api/s/${SECRET}/sse`,
])("the credential in %s is kept nowhere", async (url) => {
  const body = JSON.stringify(withServer(url));
  const escaped = body.replaceAll("/", "\\/").replaceAll("&", "\\u0026");
  for (const sent of [body, escaped, body.slice(0, -4)]) {
    const traces = await tracesOf(sent);
    expect(traces).toContain("mcp.example.com");
    expect(traces).not.toContain(SECRET);
  }
});

test.each([
  ["helicone-auth", SECRET],
  ["x-portkey-virtual-key", SECRET],
  ["x-proxy-password", SECRET],
  ["x-upstream", `Bearer ${SECRET}`],
  ["x-amzn-oidc-data", `eyJhbGciOiJub25lIn0.${SECRET}.`],
  ["x-portkey-config", `{"api_key":"${SECRET}"}`],
  ["helicone-target-url", `https://example.com/?key=${SECRET}`],
])("nor is that in the header %s", async (name, value) => {
  expect(await tracesOf(ask(), { [name]: value })).not.toContain(SECRET);
});

test("nor is that in the request's own query", async () => {
  expect(await tracesOf(ask(), {}, `/v1/messages?key=${SECRET}`)).not.toContain(SECRET);
});

test("ordinary addresses and headers are kept", async () => {
  const { mock, post } = await start();
  const url = "https://mcp.example.com/weather-server-v2/2026-07-28/sse?toolsets=repos,issues";
  const headers = { "idempotency-key": "order-1", "helicone-user-id": "ann" };
  await post(withServer(url), { ...BETA, ...headers });
  expect(mock.requests()).toMatchObject([{ headers, request: withServer(url) }]);
});
