// biome-ignore-all lint/suspicious/noTemplateCurlyInString: The strings are source code.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { go, patched, py, scan, ts } from "./support.ts";

test("keeps a BOM, CRLF and a missing final newline, and drops what is left unused", () => {
  const lines = (...all) => `\ufeff${all.join("\r\n")}`;
  const before = lines(
    "// é",
    "const ROLE = `Hi ${user.name}`;",
    "client.messages.create({",
    "  system: ROLE,",
    "});",
  );
  expect(patched("my app/a.js", before)).toBe(
    lines(
      "// é",
      "client.messages.create({",
      '  context_profile: "role",',
      "  context_params: { user_name: String(user.name) },",
      "});",
    ),
  );
});

test("in Go, adds the import that it needs and removes the one that it does not", () => {
  const after = patched("a.go", go("", "s", '\ts := fmt.Sprintf("Be %s.", "brief")\n'));
  expect(after).not.toMatch(/fmt|s :=|System/);
  expect(after).toContain('\t"github.com/anthropics/anthropic-sdk-go/option"\n');
  expect(after).toContain('}, option.WithJSONSet("context_profile", "shop-a"))');
});

test("writes a builder's parameters in its caller's terms", () => {
  const source = py(
    'def build(user, n):\n    who = user.name\n    return f"{who} has {n:.1f}"',
    "build(me, n=a + b)",
  );
  expect(patched("a.py", source)).toContain('{"who": f"{me.name}", "n": "{:.1f}".format((a + b))}');
});

test("moves a look-up by a fixed key, and a date's format, to the call", () => {
  const source = py(`s = f"A {user.get('name')} {day.isoformat()}"`, "s");
  expect(patched("a.py", source)).toContain(`"{}".format(user.get('name'))`);
});

test("leaves a Go call alone if another file may set its client up for a cloud", () => {
  const setUp = "package main\nvar client = anthropic.NewClient(bedrock.WithConfig(c))";
  expect(scan({ "a.go": go("", '"A"'), "b.go": setUp }).prompts[0].calls).toMatchObject([
    { instruction: expect.stringContaining("cloud") },
  ]);
});

test("patches a dict of keywords", () => {
  expect(
    patched("a.py", 'def f():\n    k = {"system": "A"}\n    client.messages.create(**k)'),
  ).toContain('{"extra_body": {"context_profile": "shop-a"}}');
});

const START_BUILDER = `import ("bytes"; "strings")
func start() *strings.Builder { w := &strings.Builder{}; w.WriteString("A"); return w }`;

test("a Go string is not taken for a builder of the same name", () => {
  const build =
    'import "strings"\nfunc build() string {\n\tvar s strings.Builder\n\ts.WriteString("A")\n\treturn s.String()\n}';
  const { prompts } = scan({ "a.go": go(build, "s", "s := build()\nlog(s, errs.String())\n") });
  expect(prompts).toMatchObject([{ text: "A", params: [] }]);
});

test.each([
  ["a.ts", 'function ask(system) { client.messages.create({ system }); } ask("A");', /parameter/],
  ["a.ts", ts("", 'x ? "A" : undefined'), /chosen/],
  ["a.ts", ts("", '"A"', ", ...rest"), /replace/],
  ["a.ts", ts("let n = f(); const s = `A ${n}`; n = 2;", "s"), /cannot be evaluated/],
  ["a.ts", ts("const s = `A ${Date.now()}`;", "s"), /cannot be evaluated/],
  [
    "a.ts",
    "const s = `A ${n}`; function f(n) { client.messages.create({ system: s }); }",
    /cannot be evaluated/,
  ],
  ["a.ts", 'const r = { system: "A" }; log(r); client.messages.create(r);', /more than this call/],
  [
    "a.ts",
    'import { generateText } from "ai"; generateText({ model, system: "A" });',
    /not certain/,
  ],
  ["a.py", py("", '"A"', ", extra_body=more"), /extra_body/],
  ["a.py", py("client = anthropic.AnthropicBedrock()", '"A"'), /cloud/],
  ["a.py", py('s = f"A {len(seen)}"\nseen.add(x)', "s"), /cannot be evaluated/],
  ["a.ts", ts("const s = `A ${cart.size}`; cart.clear();", "s"), /cannot be evaluated/],
  [
    "a.ts",
    `${ts("let n = f(); const s = `A ${n}`; for (;;) {", "s")}n++; }`,
    /cannot be evaluated/,
  ],
  ["a.py", py('s = f"A {queue.get()}"', "s"), /cannot be evaluated/],
  ["a.py", py(`n = (x.a for x in xs)\ns = f"A {' '.join(n)}"\nlog(s)`, "s"), /cannot be evaluated/],
  ["a.py", py(`n = map(str, xs)\ns = f"A {' '.join(n)}"\nlog(s)`, "s"), /cannot be evaluated/],
  ["a.ts", ts("const n = m.keys(); const s = `A ${[...n]}`; log(s);", "s"), /cannot be evaluated/],
  ["a.py", py('for x in xs:\n  if first(x):\n    s = f"A {x}"', "s"), /earlier round/],
  ["a.py", py('def f():\n  ps = ["A"]\n  add(ps)\n  return " ".join(ps)', "f()"), /condition/],
  ...[
    'b := &strings.Builder{}; b.WriteString("A"); add(b)',
    'b := &strings.Builder{}; fmt.Fprintf(b, "A"); add(b)',
    'b := &bytes.Buffer{}; b.WriteString("A"); page.Execute(b, data)',
    'var b strings.Builder; b.WriteString("A"); add(&b)',
    'var b strings.Builder; b.WriteString("A"); w := &b; w.WriteString("B")',
    'var b strings.Builder; b.WriteString("A"); add := b.WriteString; add("B")',
    'var b strings.Builder; b.WriteString("A"); rules{out: &b}.add()',
    "b := start(); add(b)",
  ].map((code) => ["a.go", go(START_BUILDER, "b.String()", `${code}\n`), /condition/]),
  [
    "a.go",
    go(
      `${START_BUILDER}\nfunc more() *strings.Builder { b := start(); b.WriteString("B"); add(b); return b }`,
      "more().String()",
    ),
    /condition/,
  ],
  [
    "a.go",
    `${go('import "strings"', "b.String()", 'b.WriteString("A"); add(b)\n')}\nvar b = &strings.Builder{}`,
    /condition/,
  ],
  [
    "a.py",
    'class M:\n  def create(self, system): pass\nmessages = M()\nmessages.create(system="A")',
    /of your own/,
  ],
  ["a.py", py("", '"A"').replace("claude-opus-5", "deepseek-chat"), /not certain/],
  ["a.go", go("", "s", 'var s string\ns = "A"\n'), /unused/],
])("leaves a call in %s alone, with an instruction: %#", (file, source, reason) => {
  expect(scan({ [file]: source }).prompts[0].calls).toMatchObject([
    { patched: false, instruction: expect.stringMatching(reason) },
  ]);
  expect(patched(file, source)).toBe(source);
});

test("--write never overwrites, can be repeated, and its patch applies below a repository's root", async () => {
  const mine = "---\nname: billing\nversion: 1\n---\nMine\n";
  const root = tempDir({ "app/billing.ts": ts("", '"A"'), "app/profiles/billing.md": mine });
  const dir = join(root, "app");
  const write = async () =>
    JSON.parse((await runCli(["migrate", dir, "--write", "--format", "json"])).stdout).written;
  expect(await write()).toEqual(["profiles/app-billing.md", "zerolayer-migrate.patch"]);
  expect(await write()).toEqual([]);
  expect(readFileSync(join(dir, "profiles/billing.md"), "utf8")).toBe(mine);
  execFileSync("git", ["init", "-q"], { cwd: root });
  execFileSync("git", ["apply", "zerolayer-migrate.patch"], { cwd: dir });
  expect(readFileSync(join(dir, "billing.ts"), "utf8")).toContain('context_profile: "app-billing"');
});

test("--write writes nothing if a file or a link is in the way", async () => {
  const taken = tempDir({ "a.ts": ts("", '"A"'), "zerolayer-migrate.patch": "mine" });
  const [linked, outside] = [tempDir({ "a.ts": ts("", '"A"') }), tempDir()];
  symlinkSync(outside, join(linked, "profiles"));
  for (const dir of [taken, linked]) {
    expect(await runCli(["migrate", dir, "--write"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("exists already"),
    });
    expect(readdirSync(dir)).toHaveLength(2);
  }
  expect(readdirSync(outside)).toEqual([]);
});

test("the exit status tells findings from bad usage", async () => {
  const statusOf = async (dir) => (await runCli(["migrate", dir])).status;
  expect(await statusOf(tempDir({ "a.ts": ts("", '"A"') }))).toBe(0);
  expect(await statusOf(tempDir({ "a.ts": ts("", "load()") }))).toBe(1);
  expect(await statusOf(join(tempDir(), "missing"))).toBe(2);
});

test.each(["draft", "user.name", "long ? essay : 'none'", "`${a}`"])(
  "does not put the unbounded value %s in a header",
  (value) => {
    const source = `import { generateText } from "ai"; import { anthropic } from "@ai-sdk/anthropic";
generateText({ model: anthropic("claude-opus-5"), system: \`Edit \${${value}}\` });`;
    const [{ instruction }] = scan({ "a.ts": source }).prompts[0].calls;
    expect(instruction).toMatch(/may not fit in a header.*context_params/);
    expect(patched("a.ts", source)).toBe(source);
  },
);

test.each([
  [{ "lib/ai.ts": ts('const s = "A";', "s") }, ["shop-ai"]],
  [{ "billing/llm.py": py('def f():\n  return "A"', "f()") }, ["billing"]],
  [{ "a.py": py("", 'open("tax_rules.md").read()'), "tax_rules.md": "A" }, ["tax-rules"]],
  [{ "us/refund.ts": ts("", '"A"'), "web/refund.ts": ts("", '"B"') }, ["refund", "web-refund"]],
  [
    { "go.mod": "module x.test/ledger/v2", "main.go": go("", '"A"'), "package.json": "{}" },
    ["ledger-main"],
  ],
])("names a profile after its place and its project: %#", (files, names) => {
  expect(scan(files).prompts.map(({ profile }) => profile)).toEqual(names);
});
