import { formatReport, hasFindings } from "@zerolayer/migrate";
import { expect, test } from "vitest";
import { patched, py, scan, textsOf, ts } from "./support.ts";

const DATA = {
  "p.json": '\uFEFF{ "system": "Hi" }',
  "p.yaml": "system: >-\r\n  Hi\r\n",
  "p.txt": "Hi",
};
const BODY = '{ model: "claude-opus-5", system: "Hi", messages }';

test.each([
  ["a.ts", ts('import p from "./p.json";', "p.system")],
  ["a.ts", ts('import { system } from "./p.json";', "system")],
  ["a.ts", ts('import fs from "fs";', 'JSON.parse(fs.readFileSync("p.json", "utf8")).system')],
  ["a.ts", ts("", "String.raw`Hi`")],
  ["a.ts", ts('const [, system] = await Promise.all(["No", "Hi"]);', "system")],
  ["a.ts", ts("", '"{{x}}i{{x}}".replace(/{{x}}/, "H").replace(/\\{\\{x\\}\\}/g, "")')],
  ["a.ts", `axios({ url: "/v1/messages", data: ${BODY} })`],
  ["a.ts", `ky.post("/v1/messages", { json: ${BODY} })`],
  ["a.py", py("import yaml", 'yaml.safe_load(open("p.yaml"))["system"]')],
  ["x/a.py", py("from pathlib import Path", '(Path(__file__).parents[1] / "p.txt").read_text()')],
  [
    "a.py",
    py(
      'from dataclasses import dataclass, field\n@dataclass\nclass C:\n  p: str = field(default="Hi")',
      "C().p",
    ),
  ],
  ["a.py", 'asyncio.to_thread(client.messages.create, model="claude-opus-5", system="Hi")'],
])("finds the prompt of %s: %s", (file, source) => {
  expect(textsOf({ ...DATA, [file]: source })).toEqual(["Hi"]);
});

test("takes the lines that a list is extended by as one param", () => {
  const source = py('lines = ["Hi"]\nlines.extend(rules)', '"\\n".join(lines)');
  expect(textsOf({ "a.py": source })).toEqual(["Hi{{ extra }}"]);
});

test("does not patch a request that is data", () => {
  const source = `client.messages.create(JSON.parse('{"model":"claude-opus-5","system":"Hi"}'));\n`;
  expect(textsOf({ "a.js": source })).toEqual(["Hi"]);
  expect(patched("a.js", source)).toBe(source);
});

test("a call that cannot be followed costs no other prompt, even in its own file", () => {
  const grow = `.replaceAll("x", "${"x".repeat(2000)}")`;
  const source = ts("", `"x"${grow.repeat(4)}`) + ts("", '"Same file"').replace(/.*/, "");
  const report = scan({ "a.ts": source, "b.py": py("", '"Other file"') });
  expect(report.prompts.map(({ text }) => text)).toEqual(["Same file", "Other file"]);
  expect(report.skipped).toEqual([{ file: "a.ts", reason: expect.stringContaining("line 3") }]);
});

test("names the minified bundles that it passes over, which are no finding", () => {
  const bundle = ts("f();".repeat(20_000), '"Hi"');
  const report = scan({ "a.min.js": bundle, "dist/b.js": bundle });
  expect(report).toMatchObject({ prompts: [], minified: ["a.min.js", "dist/b.js"] });
  expect(formatReport(report)).toContain("Passed over as minified\n  a.min.js\n  dist/b.js");
  expect(hasFindings(report)).toBe(false);
});

test.each(["ask", "$", "问", "ask问2"])("finds the callers of a wrapper named %s", (name) => {
  const files = {
    "a.ts": `export function ${name}(system) { client.messages.create({ model, system }) }`,
    "b.ts": `import { ${name} } from "./a"; ${name}("Hi")`,
  };
  expect(textsOf(files)).toEqual(["Hi"]);
});

test("finds the callers of a wrapper that is traced", () => {
  const files = {
    "a.ts": `import { traceable } from "langsmith/traceable";
function send(system) { client.messages.create({ model, system }) }
export const ask = traceable(send, { name: "ask" });`,
    "b.ts": 'import { ask } from "./a"; ask("Hi")',
  };
  expect(textsOf(files)).toEqual(["Hi"]);
});
