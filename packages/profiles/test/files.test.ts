import { formatProfile, render, starterProfile } from "@zerolayer/profiles";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { failure, file, params, profileOf, setOf, textOf } from "./support.ts";

describe("a broken file is refused at its line", () => {
  const param = (schema: string, name = "a") => `params:\n  properties:\n    ${name}: ${schema}`;
  const guard = (rest: string) => `guards:\n  - { name: g, ${rest} }`;

  test.each([
    ["descripton: x", ":4:1:", "Did you mean `description`?"],
    ["params: { tone: { enum: [a] } }", ":4:11:", "belongs under `params.properties`"],
    ["format: 2", ":4:1:", "format"],
    ["extends: defalt", ":4:1:", "Did you mean `default`?"],
    ["extends: p", ":4:1:", "p@1 → p@1"],
    [param("{ type: string }"), ":6:5:", "must be bounded"],
    [param("{ default: 1 }"), ":6:5:", "Add a `type`"],
    [param("{ type: integer, maximum: 3, default: 4 }"), ":6:37:", "at most 3"],
    [param("{ type: string, maxlength: 3 }"), ":6:24:", "Did you mean `maxLength`?"],
    [param("{ enum: [a, 1] }"), ":6:20:", "Must be a string"],
    [param("{ type: string, pattern: '(?=a)' }"), ":6:24:", "lookaround"],
    [param("{ type: boolean }", "a-b"), ":6:5:", "underscores"],
    [param("{ type: boolean }", "empty"), ":6:5:", "none of"],
    [param("{ maximum: 2 }", "pii_redaction_level"), ":6:5:", "only be narrowed"],
    [param("{ x-restricted: false }", "consent_required"), ":6:5:", "always restricted"],
    [param("{ enum: [yaml] }", "output_format"), ":6:5:", "only be narrowed"],
    ["params: { required: [a] }", ":4:22:", "no param `a`"],
    ["params: { additionalProperties: true }", ":4:11:", "always refused"],
    ["defaults: { tool_choice: tool }", ":4:13:", "`name` or a `param`"],
    ["defaults: { tool_choice: { type: tool, param: t } }", ":4:13:", "string param"],
    [guard("action: block"), ":5:5:", "watches for nothing"],
    [guard("action: restart, detect: [email]"), ":5:16:", "needs an `instruction`"],
    [guard("action: block, patterns: ['a*']"), ":5:42:", "matches empty text"],
    [guard("action: block, patterns: ['(a)\\1']"), ":5:42:", "RE2"],
  ])("%s", (head, place, words) => {
    const { message } = failure(() => profileOf("Hi", head));
    expect(message).toContain(`0.md${place}`);
    expect(message).toContain(words);
  });

  test.each([
    ["{% if false %}{{ typo }}{% endif %}", "no param `typo`"],
    ["{% if true %}", "not closed"],
    ["{% include 'package.json' %}", "cannot read files"],
    ["{% render 'package.json' %}", "cannot read files"],
    ["{% layout 'package.json' %}", "cannot read files"],
    ["{% liquid include 'package.json' %}", "cannot read files"],
    ["{{ 'now' | date: '%s' }}", "undefined filter: date"],
    ["{{ 'ab' | split: '' | sample }}", "undefined filter: sample"],
    ["{{ 'a' | where_exp: 'x', 'x' }}", "undefined filter: where_exp"],
    ["{{ 'a' | constructor }}", "undefined filter: constructor"],
    ["{% assign a = 'a' %}{{ a.constructor }}", "undefined variable"],
    ["{% for i in (1..1000000000) %}{% endfor %}", "limit exceeded"],
    ['Reply as {{"a": {"b": 1}}} or {{ name', "{% raw %}"],
  ])("%s", (body, words) => {
    const { message } = failure(() => profileOf(`First line.\n${body}`));
    expect(message).toMatch(/^0\.md:6:\d+: /);
    expect(message).toContain(words);
  });

  test("as is one that fails for a value of an enum, or renders to too much", () => {
    const head = params({ mode: { enum: ["a", "b"], default: "a" } });
    const body = "{% if mode == 'a' %}{% assign x = 1 %}{% endif %}{{ x }}";
    expect(failure(() => profileOf(body, head)).message).toContain("undefined variable: x");
    expect(failure(() => profileOf("{{ mode }}".repeat(2001), head)).message).toContain(
      "2000 tags",
    );
    const flood = `{% for i in (1..3000) %}${"x".repeat(1000)}{% endfor %}`;
    expect(failure(() => profileOf(flood)).code).toBe("invalid_file");
  });

  test("and every broken file is named", () => {
    const { message } = failure(() => setOf("Just text", file("ok"), "---\nname: x\n---\n"));
    expect(message.split("\n")).toEqual([
      expect.stringMatching(/^0\.md:1:1: A profile starts with/),
      expect.stringMatching(/^2\.md:2:1: version/),
    ]);
    expect(failure(() => setOf(file("a"), file("a"))).message).toContain("1.md is a@1 too");
    expect(failure(() => setOf(file("debug-verbose"))).message).toContain("asks for a trace");
  });
});

test("a template that fails on a caller's value is a 400", () => {
  const head = params({ n: { type: "integer", default: 1 } });
  const profile = profileOf("{% for i in (1..n) %}.{% endfor %}", head);
  const error = failure(() => render(profile, { n: 1e9 }));
  expect(error).toMatchObject({ status: 400, code: "profile_render_failed" });
});

test("one rendering leaves nothing behind for the next", () => {
  const head = params({ a: { type: "integer" } });
  const profile = profileOf("{% increment n %}{% cycle 'x', 'y' %}", head);
  expect([1, 2].map((a) => render(profile, { a }).text)).toEqual(["0x", "0x"]);
});

test("a version is read as it is written", () => {
  const set = setOf(file("p@1.10"), file("p@1.9"), file("p@1.0"));
  expect(set.versions("p").map(({ version }) => version)).toEqual(["1.0", "1.9", "1.10"]);
});

test("how a file was saved changes neither its text nor its hash", () => {
  const { text } = starterProfile;
  const clean = setOf(text).get("support");
  expect(render(clean, { product: "Acme" }).text).toContain("questions about Acme.");
  for (const saved of [
    `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    `\n\n${text.trimEnd()}`,
    `${text.replace("---\nYou", "---\n\nYou")}\n  \n`,
    text.replace("name: support\nversion: 1", "version: '1' # first\nname: support"),
  ]) {
    const profile = setOf(saved).get("support");
    expect([profile.hash, render(profile).text]).toEqual([clean.hash, render(clean).text]);
  }
});

test("whitespace around the text goes, unless it is kept", () => {
  expect(textOf("\n a\n---\nb \n")).toBe("a\n---\nb");
  expect(textOf("\n a\n---\nb \n", "whitespace: keep")).toBe("\n a\n---\nb \n");
});

describe("formatProfile", () => {
  const head = {
    name: "p",
    version: 1,
    params: { properties: { v: { type: "string", maxLength: 999 } } },
  };

  test("writes plain text plainly", () => {
    expect(
      formatProfile({ name: "p", version: 1 }, ['Say {"a": 1} to ', { param: "v" }, "."]),
    ).toBe('---\nname: p\nversion: 1\n---\nSay {"a": 1} to {{ v }}.\n');
  });

  test("renders to exactly its parts, also once Git has changed the line endings", () => {
    const awkward = fc.constantFrom(
      ..."{}%-\"'\\ \t\r\n\0\uFEFF\u00a0\u2028a中",
      "\ud800",
      "\n---\n",
      "{% raw %}",
      "{% endraw %}",
      "{{ v }}",
    );
    const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: "binary" }));
    const parts = fc.array(fc.oneof(text, fc.constant({ param: "v" })), { maxLength: 5 });
    const property = fc.property(parts, text, text, (parts, v, description) => {
      const written = formatProfile({ ...head, description }, parts);
      const saved = Buffer.from(written.trimEnd().replaceAll("\n", "\r\n")).toString();
      const wanted = parts.map((part) => (typeof part === "string" ? part : v)).join("");
      expect(render(setOf(saved).get("p"), { v }).text).toBe(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
