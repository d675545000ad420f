import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GO_SDK, GO_TIMEOUT, go, noGo, ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

const page = readFileSync(join(ROOT, "docs/guides/sdk-go.md"), "utf8");
const [program, ...others] = [...page.matchAll(/^```go\n(.*?)^```/gms)].map(([, code]) => code);
const isTest = (code) => code.startsWith("func Test");

const PACKAGES = [
  ...[
    "context",
    "encoding/json",
    "errors",
    "fmt",
    "log",
    "strings",
    "testing",
    "time",
    "app/profiles",
  ],
  ...["zerolayer", "zerolayer/envelope", "zerolayer/zerolayertest"],
];

function sourceFile(code) {
  const used = PACKAGES.filter((path) => RegExp(`\\b${path.split("/").at(-1)}\\.`).test(code));
  return `package main\n${used.map((path) => `import "${path}"\n`).join("")}${code}`;
}

/** The first example, with each of the others at the end of `main`, on its own copy of `params`. */
function mainFile(url) {
  const snippets = others.filter((code) => !isTest(code));
  const blocks = snippets.map((code) => `{\nparams := params\n_ = params\n${code}}\n`).join("");
  const body = program.slice(program.indexOf("const url")).replace(/}\n$/, () => `${blocks}}\n`);
  return sourceFile(body.replace("http://127.0.0.1:4000", url));
}

test.skipIf(noGo())("the examples of sdk-go.md run", { timeout: GO_TIMEOUT }, async () => {
  const { url } = await startCli(["serve"], { cwd: tempDir() });
  const types = await runCli(["profiles", "types", "--lang", "go"], { cwd: tempDir() });
  const cwd = tempDir({
    "go.mod": "module app\n\ngo 1.24\n",
    "main.go": mainFile(url),
    "main_test.go": sourceFile(others.filter(isTest).join("\n")),
    "profiles/profiles.go": types.stdout,
  });
  for (const [, line] of page.matchAll(/^go (mod .*)/gm)) {
    const args = line.split(" ").map((arg) => arg.replace(/PATH\/TO.*/, () => GO_SDK));
    await go(cwd, args);
  }

  const printed = await go(cwd, ["run", "."]);
  expect(printed).toContain("zerolayer: temperature: must be at most 1 (invalid_params)");
  expect(printed).toMatch(/^oslo \S/m);
  expect(printed).toMatch(/^400 \S+ req_\w+ max_tokens/m);
  expect(await go(cwd, ["test", "-count=1", "."])).toMatch(/^ok/);
});
