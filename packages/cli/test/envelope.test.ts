import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandsOf, runCli, shell, startCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

const BIG = '"id":12345678901234567890';

test("a request comes back from its envelope, with its big integers and a checked signature", async () => {
  const cwd = tempDir({ "in.json": `\ufeff{"model":"m",\r\n"extra":{${BIG}}}\r\n` });
  await shell("zerolayer envelope encode in.json --gzip > body", cwd);
  const signature = createHmac("sha256", "s")
    .update(readFileSync(join(cwd, "body")))
    .digest("hex");
  const env = { ZEROLAYER_SIGNING_SECRET: "s" };
  expect((await runCli(["envelope", "sign", "body"], { cwd, env })).stdout).toBe(`${signature}\n`);

  const decode = ["envelope", "decode", "body", "--signature", signature];
  expect((await runCli(decode, { cwd, env })).stdout).toContain(BIG);
  expect(await runCli([...decode, "--secret", "t"], { cwd, env })).toMatchObject({
    status: 1,
    stdout: "",
  });
});

test.each([
  ["sign", "x", /ZEROLAYER_SIGNING_SECRET/],
  ["encode", "[]", /one JSON object/],
  ["encode", "{", /not valid JSON/],
  ["decode", '{"model":"m"}', /cannot be read/],
])("%s refuses %s", async (command, input, pattern) => {
  const env = { ZEROLAYER_SIGNING_SECRET: "" };
  const { status, stderr } = await runCli(["envelope", command], { input, env });
  expect([status, stderr]).toEqual([2, expect.stringMatching(pattern)]);
});

test("the examples of docs/reference/envelope.md get answers from the gateway", async () => {
  const { url } = await startCli(["serve"], { cwd: tempDir() });
  const script = commandsOf("docs/reference/envelope.md");
  const output = await shell(script.replaceAll("http://127.0.0.1:4000", url), tempDir());
  expect(output.match(/"type":"message"/g)).toHaveLength(2);
});
