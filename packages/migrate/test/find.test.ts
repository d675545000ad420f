// biome-ignore-all lint/suspicious/noTemplateCurlyInString: The strings are source code.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { planMigration } from "@zerolayer/migrate";
import { tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { go, py, scan, textsOf, ts } from "./support.ts";

const CREATE = "client.messages.create";

test.each([
  [
    "a re-export",
    {
      "a.ts": ts('import { Q } from "./p/index.js";', "Q"),
      "p/index.ts": 'export { P as Q } from "./p";',
      "p/p.ts": 'export const P = "A" as const;',
    },
    ["A"],
  ],
  [
    "a path alias",
    {
      "a.ts": ts('import * as p from "@/p";', "p.all.x"),
      "src/p.ts": 'export const all = { x: "A", y: "B" };',
      "tsconfig.json": '{ // c\n"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
    },
    ["A"],
  ],
  [
    "CommonJS",
    {
      "a.js": `const { P } = require("./p"); ${CREATE}({ system: P });`,
      "p.js": 'const P = "A"; module.exports = { P };',
    },
    ["A"],
  ],
  [
    "a file, in Node",
    {
      "s/a.ts": ts(
        'import fs from "node:fs"; import { join } from "path";',
        'fs.readFileSync(join(__dirname, "../p.md"), "utf8")',
      ),
      "p.md": "A\r\n",
    },
    ["A\r\n"],
  ],
  [
    "a file by URL",
    {
      "a.ts": ts(
        'import { readFile } from "fs/promises";',
        'await readFile(new URL("p.md", import.meta.url), "utf8")',
      ),
      "p.md": "A",
    },
    ["A"],
  ],
  [
    "a file, in Python",
    { "a.py": py('with open("p.txt") as f:\n    P = f.read()', "P"), "p.txt": "A\r\n" },
    ["A\n"],
  ],
  [
    "an embedded file",
    { "a.go": go("//go:embed p.txt\nvar p string", "p"), "p.txt": "A\n" },
    ["A\n"],
  ],
  [
    "dedent as a tag",
    { "a.ts": ts('import dedent from "dedent";', "dedent`\n  A\n    b\n`") },
    ["A\n  b"],
  ],
  [
    "a Python package",
    {
      "app/a.py": py("from . import p\nfrom app.p import B", "p.A + B"),
      "app/p.py": 'A = "A"\nB = "B"',
    },
    ["AB"],
  ],
  [
    "Go packages",
    {
      "go.mod": "module x.test/m",
      "a.go": go('import "x.test/m/p"', "p.A + b"),
      "b.go": 'package main\nconst b = "B"',
      "p/p.go": 'package p\nconst (\nA = "A"\n)',
    },
    ["AB"],
  ],
  [
    "blocks",
    { "a.ts": ts("", '[{ type: "text", text: "A" }, { type: "text", text: `B ${b}` }]') },
    ["A", "B {{ b }}"],
  ],
  [
    "shadowing",
    {
      "a.ts": `const s = "outer"; function f() { const s = "A"; { const s = "inner"; } ${CREATE}({ system: s }); }`,
    },
    ["A"],
  ],
  [
    "Go's shadowing",
    { "a.go": go('const s = "A"', "s", 's := s + "B"\nif name != "" { s := "C"; _ = s }\n') },
    ["AB"],
  ],
  [
    "a class's names, unseen by its methods",
    { "a.py": `P = "A"\nclass C:\n    P = "B"\n    def f(self):\n        ${CREATE}(system=P)` },
    ["A"],
  ],
  ["reassignment", { "a.py": `${py('s = "old"\ns = "A"\ns += "B"', "s")}s = "late"` }, ["AB"]],
  [
    "branches",
    { "a.py": py('if x:\n    s = "A"\n    s += "a"\nelse:\n    s = "B"', "s") },
    ["Aa", "B"],
  ],
  ["an optional ending", { "a.ts": ts('let s = "A"; if (x) s += "B";', "s") }, ["A{{ extra }}"]],
  ["a table", { "a.py": py('P = {"a": "A", "b": "B"}', "P[kind]") }, ["A", "B"]],
  [
    "a wrapper",
    {
      "w.py": `def ask(q, system="C"):\n    ${CREATE}(system=system)`,
      "a.py": 'from w import ask\nask("q", "A")\nask("q", system="B")\nask("q")',
    },
    ["A", "B", "C"],
  ],
  [
    "an options object",
    {
      "w.ts": `export const ask = ({ system, q }) => ${CREATE}({ system });`,
      "a.ts": 'import { ask as go } from "./w"; go({ system: "A", q: "q" });',
    },
    ["A"],
  ],
  [
    "class attributes",
    {
      "a.py": `class Base:\n    def run(self):\n        ${CREATE}(system=self.prompt)`,
      "b.py": 'from a import Base\nclass One(Base):\n    prompt = "A"',
    },
    ["A"],
  ],
  [
    "a constructor",
    {
      "a.ts": `class A { constructor(private s: string) {} run() { ${CREATE}({ system: this.s }); } }\nclass B extends A { constructor() { super("A"); } }\nnew A("B");`,
    },
    ["A", "B"],
  ],
  [
    "a Go interface",
    {
      "a.go":
        'package a\nfunc (c *Claude) Ask(s string) { c.api.Messages.New(ctx, P{System: s}) }\nfunc f(m Model) { m.Ask("A") }',
    },
    ["A"],
  ],
  [
    "a wrapper of messages",
    {
      "a.py": `def chat(ms):\n    for m in ms:\n        if m["role"] == "system":\n            s = m["content"]\n    ${CREATE}(system=s)\nchat([{"role": "system", "content": "A"}, {"role": "user", "content": "B"}])`,
    },
    ["A"],
  ],
  [
    "keywords in a dict",
    { "a.py": `k = dict(model=m)\nif x:\n    k["system"] = "A"\n${CREATE}(**k)` },
    ["A"],
  ],
  [
    "an awaited generic",
    { "a.ts": `const ask = <T>(system) => ${CREATE}({ system }); await ask<R>("A");` },
    ["A"],
  ],
  [
    "a wrapper that adds to it",
    { "a.ts": `const ask = (system) => ${CREATE}({ system: system + "!" }); ask("A"); ask("B");` },
    ["A!", "B!"],
  ],
  [
    "Go's named results",
    {
      "a.go": go(
        'func build() (user, system string) {\nsystem = "A"\nreturn\n}\nvar e = ``',
        "s",
        "_, s := build()\n",
      ),
    },
    ["A"],
  ],
  [
    "an object rebuilt from itself",
    {
      "a.ts": `let o = { system: "A" }; const touch = () => { o = { ...o }; }; ${CREATE}({ system: o.system });`,
    },
    ["A"],
  ],
  [
    "a Go field set in another package",
    {
      "r/r.go": "package r\nfunc (r *R) Run() { c.Messages.New(ctx, P{System: r.System}) }",
      "a.go": 'package main\nvar x = r.R{System: "A"}',
    },
    ["A"],
  ],
  [
    "a batch",
    {
      "a.ts":
        'client.messages.batches.create({ requests: [{ custom_id: "1", params: { system: "A" } }] }); // Claude',
    },
    ["A"],
  ],
  [
    "the AI SDK",
    {
      "a.ts":
        'import { streamText as s } from "ai"; s({ system: "A" }); s({ messages: [{ role: "system", content: "B" }] });',
    },
    ["A", "B"],
  ],
  [
    "LangChain",
    {
      "a.py":
        'from langchain_core.messages import SystemMessage\nfrom langchain_core.prompts import ChatPromptTemplate\nSystemMessage(content="A")\nChatPromptTemplate.from_messages([("system", "B {{ {x}"), ("human", "C")])',
    },
    ["A", "B { {{ x }}"],
  ],
  [
    "a raw body",
    {
      "a.py":
        'requests.post(base + "/v1/messages", json={"model": m, "system": "A", "messages": ms})',
    },
    ["A"],
  ],
  [
    "a raw Go struct",
    {
      "a.go":
        'package a\n// Claude\nfunc f() { r := req{Model: m, System: "A", Messages: ms}; json.Marshal(r) }',
    },
    ["A"],
  ],
])("finds a prompt through %s", (_, files, texts) => {
  expect(textsOf(files)).toEqual(texts);
});

test("passes over look-alikes, tests and ignored files", () => {
  const report = scan({
    "a.py": `import anthropic\nResult(system="linux", messages=[])\n# ${CREATE}(system="A")\nx = '${CREATE}(system="A")'`,
    "b.ts":
      'import twilio from "twilio"; twilio().messages.create(options); const o = { system: "metric" }; // Claude',
    "bundle.js": ts("f();".repeat(20_000), '"A"'),
    "a.test.ts": ts("", '"A"'),
    ".gitignore": "out/\n*.gen.ts",
    "out/a.ts": ts("", '"A"'),
    "sub/.gitignore": "!kept.gen.ts",
    "sub/a.gen.ts": ts("", '"A"'),
    "sub/kept.gen.ts": ts("", '"Kept"'),
  });
  expect(report.prompts.map(({ text }) => text)).toEqual(["Kept"]);
  expect(report.unresolved).toEqual([]);
});

test.each([
  ["a.ts", ts("", "await load(id)"), /run time/],
  ["a.ts", `const s = "outer"; export function f(s) { ${CREATE}({ system: s }); }`, /no caller/],
  ["a.ts", ts("const a = b, b = a;", "a"), /run time/],
  ["a.ts", ts("function f() { return f(); }", "f()"), /run time/],
  ["a.py", py("import textwrap", 'textwrap.dedent(f"  a {b}")'), /layout/],
  ["a.py", py("", '"\\N{DASH}"'), /escape/],
  ["a.py", py("", '"a {}".format(*c)'), /format string/],
  ["a.go", go("", "c.Text", "c := Config{}\njson.Unmarshal(data, &c)\n"), /run time/],
  ["a.py", `class A:\n  s = None\n  def f(self):\n    ${CREATE}(system=self.s)\na.s = x`, /set at/],
  ["a.go", go("", "s", 's := "A"\nflag.StringVar(&s, "s", "", "")\n'), /changed/],
])("does not guess in %s: %#", (file, source, reason) => {
  const { prompts, unresolved } = scan({ [file]: source });
  expect(prompts).toEqual([]);
  expect(unresolved).toMatchObject([{ file, reason: expect.stringMatching(reason) }]);
});

test("reads nothing outside the folder", () => {
  const root = tempDir({
    "secret.txt": "Secret",
    "lib/p.py": py('P = "Secret"', "P"),
    "app/a.py": py("", 'open("../secret.txt").read()'),
    "app/b.py": py("", 'open("link.txt").read()'),
    "app/c.py": py("from lib.p import P", "P"),
  });
  symlinkSync(join(root, "secret.txt"), join(root, "app/link.txt"));
  symlinkSync(join(root, "lib"), join(root, "app/lib"));
  const migration = planMigration(join(root, "app"));
  expect(migration.report.unresolved).toHaveLength(3);
  expect(JSON.stringify(migration)).not.toContain("Secret");
});

test("reads past a syntax error without patching, and parses only what can matter", () => {
  const report = scan({
    "a.py": py("def f(:", '"A"'),
    "b.ts": "const = = ;",
    "c.tsx": `\ufeff${ts("const x = <p>Q & A</p>;", '"é😀"')}`,
    "d.go": Buffer.from([0xff]),
  });
  expect(report.skipped.map(({ file }) => file).sort()).toEqual(["a.py", "d.go"]);
  expect(report.prompts).toMatchObject([
    { file: "a.py", text: "A", calls: [{ patched: false }] },
    { file: "c.tsx", line: 3, text: "é😀", calls: [{ patched: true }] },
  ]);
});
