import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startCli, tempDir } from "@zerolayer/testing";
import { expect, onTestFinished, test } from "vitest";

const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), "utf8");

test("one request gets an answer from two searches", async () => {
  const search = spawn(process.execPath, [pathOf("src/search.js"), "0"]);
  onTestFinished(() => void search.kill());
  const [searchUrl] = /http\S+/.exec(await once(search.stdout, "data"));
  const cwd = tempDir({
    "zerolayer.yaml": read("zerolayer.yaml").replace("http://127.0.0.1:4020", searchUrl),
    "profiles/research.md": read("profiles/research.md"),
  });
  const model = await startCli(["mock", "--script", pathOf("model.yaml")]);
  const gateway = await startCli(["serve", "--upstream", model.url], { cwd });

  const response = await fetch(`${gateway.url}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": "test", "anthropic-version": "20241022" },
    body: read("request.json"),
  });
  const { content, blocks } = await response.json();
  expect(content).toMatch(/^At spring tides .*\[notes\/neap-tides\]\.$/);
  const results = blocks.filter(({ type }) => type === "mcp_tool_result");
  const titles = results.map((result) => JSON.parse(result.content[0].text).results[0].title);
  expect(titles).toEqual(["Spring tides", "Neap tides"]);
});
