import { execFileSync, spawnSync } from "node:child_process";
import { planMigration } from "@zerolayer/migrate";
import { compileProfiles, render } from "@zerolayer/profiles";
import { tempDir } from "@zerolayer/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

// Each language's own runtime says what an expression is worth, and the profile must render to that.

const NAME = "Zoë {{ x }}";
const lacks = (program) => !process.env.CI && spawnSync(program, ["--help"]).error !== undefined;

function rendered(file, source) {
  const { report, profiles } = planMigration(tempDir({ [file]: source }));
  expect([report.unresolved, report.skipped]).toEqual([[], []]);
  const set = compileProfiles(
    Object.fromEntries(profiles.map((each) => [each.file, each.content])),
  );
  return report.prompts.map(
    ({ profile, params }) =>
      render(set.get(profile), Object.fromEntries(params.map((name) => [name, NAME]))).text,
  );
}

/** Seeded runs of awkward pieces, each between two letters. */
const bodies = (pieces) =>
  fc
    .sample(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }), {
      seed: 8,
      numRuns: 40,
    })
    .map((each) => `z${each.join("")}z`);
const COMMON = [
  "\\n",
  "\\t",
  "\\\\",
  "\\u00e9",
  "\\x41",
  "中",
  "😀",
  " ",
  "{{",
  "}}",
  "%",
  "\\r",
  "\\v",
];

describe.each(["\n", "\r\n"])("with lines that end in %j", (newline) => {
  test("JavaScript", () => {
    const expressions = [
      ...bodies([...COMMON, "\\a", "\\u{1F600}", "\\\n", "\\'", "{%", "\\0 "]).map(
        (body) => `"${body}"`,
      ),
      ...bodies([...COMMON, "\n", "\\`", "\\${", "$ ", "\u0024{name}"]).map(
        (body) => `\`${body}\``,
      ),
      "`\n  Hi \u0024{name}.\n`.trim()",
      "`\n  Hi \u0024{name} \n`.trim()",
      '["a", name, `c`].join("\\n")',
      '["a", "", "c"].filter(Boolean).join()',
      '"a" + name + 1 + 2',
      '"x {a} {a}".replace("{a}", "b")',
    ];
    const calls = expressions.map((each) => `client.messages.create({ model, system: ${each} });`);
    const source = `function run(client, model, name) {\n${calls.join("\n")}\n}`.replaceAll(
      "\n",
      newline,
    );
    const sent = [];
    new Function(`return ${source}`)()(
      { messages: { create: ({ system }) => sent.push(system) } },
      "",
      NAME,
    );
    expect(rendered("a.js", source)).toEqual(sent);
  });

  test.skipIf(lacks("python3"))("Python", () => {
    const pieces = [...COMMON, "\\d", "\\101", "\\U0001F600", "\\\n", "\\'", "\\a"];
    const expressions = [
      ...["", "r"].flatMap((prefix) =>
        bodies([...pieces, "\n"]).map((body) => `${prefix}"""${body}"""`),
      ),
      ...bodies([...pieces, "{name}"]).map((body) => `f"${body}"`),
      'r"a\\\\"',
      '("a" \'b\'  # c\n f"{name}")',
      '"{} {{x}} {n}".format(name, n=name)',
      '"%s is 100%%" % name',
      '"%s, %s and %d" % (name, "b", 3)',
      '"%(a)s!" % {"a": name}',
      'textwrap.dedent("""\\\n    a\n  \n      b {n}\n    """).format(n=name).strip()',
      'inspect.cleandoc("""a\n    b\n      c\n""")',
      '"\\n".join(["a", name])',
      '"xxaxx".lstrip("x")',
      '"a <n>".replace("<n>", name)',
      'string.Template("$$ $a").substitute(a=name)',
    ];
    const calls = expressions.map((each) => `    client.messages.create(model=1, system=${each})`);
    const source =
      `import inspect, string, textwrap\ndef run(client, name):\n${calls.join("\n")}\n`.replaceAll(
        "\n",
        newline,
      );
    const main = `import json, sys, a\nclass C:\n  class messages:\n    create = lambda model, system: print(json.dumps(system))\na.run(C, sys.argv[1])`;
    const output = execFileSync("python3", ["-W", "ignore", "-c", main, NAME], {
      cwd: tempDir({ "a.py": source }),
      encoding: "utf8",
    });
    expect(rendered("a.py", source)).toEqual(
      output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
  });

  test.skipIf(lacks("go"))("Go", () => {
    const expressions = [
      ...bodies([...COMMON, "\\xc3\\xa9", "\\303\\251", '\\"', "\\a"]).map((body) => `"${body}"`),
      ...bodies([...COMMON, "\n", '"']).map((body) => `\`${body}\``),
      'fmt.Sprintf("%s, 100%% of %d, %v", name, 3, "x")',
      'fmt.Sprintf("%[2]s and %[1]s", name, "b")',
      'strings.TrimSpace("\\n a " + name + ". \\n")',
      'strings.Join([]string{"a", name}, "\\n")',
      'strings.ReplaceAll("a <n>", "<n>", name)',
      "built(name)",
    ];
    const source = `package main
import ("encoding/json"; "fmt"; "os"; "strings")
type Request struct{ System string }
type Service struct{}
func (Service) New(_ int, r Request) { json.NewEncoder(os.Stdout).Encode(r.System) }
func main() {
name := os.Args[1]
var client struct{ Messages Service }
${expressions.map((each) => `client.Messages.New(0, Request{System: ${each}})`).join("\n")}
}
func built(who string) string {
var b strings.Builder
b.WriteString("a ")
fmt.Fprintf(&b, "%s!", who)
return b.String()
}
`.replaceAll("\n", newline);
    const output = execFileSync("go", ["run", "a.go", NAME], {
      cwd: tempDir({ "a.go": source }),
      encoding: "utf8",
    });
    expect(rendered("a.go", source)).toEqual(
      output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    );
  });
});
