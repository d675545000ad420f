import { once } from "node:events";
import { createServer } from "node:http";
import { PassThrough } from "node:stream";
import { runCli } from "@zerolayer/testing";
import { expect, onTestFinished, test } from "vitest";
import { askToSpend } from "../src/index.ts";

const SPEND = { requests: 1, inputTokens: 10, outputTokens: 20 };

/** Asking opens no socket and resolves no name, so any address is safe here. */
function ask(url, typed) {
  const [input, output] = [0, 1].map(() =>
    Object.assign(new PassThrough(), { isTTY: typed !== undefined }),
  );
  input.end(typed);
  return askToSpend(new URL(url), SPEND, { input, output }).then(
    () => true,
    (error) => error.code,
  );
}

test.each([
  ["http://localhost:4000", true],
  ["http://127.8.0.1", true],
  ["https://[::1]", true],
  ["http://127.0.0.1.invalid", "no_consent"],
  ["http://localhost.invalid", "no_consent"],
])("with no terminal, %s gives %s", async (url, result) => {
  expect(await ask(url)).toBe(result);
});

test.each([
  ["y\r", true],
  ["YES\r", true],
  ["\r", "no_consent"],
  ["yesterday\r", "no_consent"],
  ["\x03", "no_consent"],
  ["", "no_consent"],
])("on a terminal, %j gives %s", async (typed, result) => {
  expect(await ask("https://gateway.invalid", typed)).toBe(result);
});

// 0.0.0.0 does not count as loopback, yet leads to the test's own server and needs no DNS.
test.each([
  [["doctor"], "1 message: at most 96 output tokens"],
  [["load", "-n", "2"], "6 messages: at most 1,178 output tokens"],
])("%j connects only with --yes", async (command, says) => {
  let connections = 0;
  const server = createServer((_, response) => response.writeHead(502).end());
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const args = [...command, `http://0.0.0.0:${server.address().port}`];

  const refused = await runCli(args, { input: "y\n" });
  expect([refused.status, refused.stdout, connections]).toEqual([2, "", 0]);
  expect(refused.stderr).toContain(says);
  expect(refused.stderr).toContain("Pass --yes");

  const agreed = await runCli([...args, "--yes"]);
  expect([agreed.status, agreed.stderr]).toEqual([1, expect.stringContaining(says)]);
  expect(connections).toBeGreaterThan(0);
});
