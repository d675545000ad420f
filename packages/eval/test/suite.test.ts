import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { baselineOf, readSuite } from "../src/index.ts";
import { readCsv } from "../src/suite/csv.ts";

const HEAD = "version: 1\nmodel: claude-haiku-4-5\nmax_tokens: 9\n";

function read(rest, files = {}) {
  return readSuite(join(tempDir({ "s.yaml": HEAD + rest, ...files }), "s.yaml"));
}

test("cases inline, in JSONL and in a spreadsheet's CSV are the same", async () => {
  const one = {
    input: 'Where, "then"?\nTell me; now.',
    tags: ["a", "b"],
    params: { tone: "dry" },
    data: { Notes: "x" },
    checks: [{ contains: "é" }],
  };
  const csv =
    '\ufeffMy cases;;;;\r\n\r\n Input ;Tags;params.tone;Notes;Contains\r\n"Where, ""then""?\r\nTell me; now.";a, b;dry;x;é\r\n;;;;\r\n';
  const suites = await Promise.all([
    read(`cases: ${JSON.stringify([one])}`),
    read("cases: c.jsonl", { "c.jsonl": `\ufeff${JSON.stringify(one)}\r\n\r\n` }),
    read("cases: c.csv", { "c.csv": csv }),
  ]);
  for (const { cases } of suites) {
    const { input, checks: _, ...rest } = one;
    expect(cases).toMatchObject([{ ...rest, messages: [{ role: "user", content: input }] }]);
    expect(cases[0].checks.map((check) => check({ text: "e" }))).toEqual(['does not contain "é"']);
  }
});

test("any text survives a CSV file, whatever its delimiter", () => {
  const cell = fc
    .string({ unit: fc.constantFrom(..."ab ,;|\t\n\"'é😀"), minLength: 1 })
    .filter((text) => text === text.trim());
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const survives = (data, delimiter) => {
    const cases = readCsv(Papa.unparse([["input", "equals"], ...data], { delimiter }), "c.csv");
    expect(cases.map(({ value }) => [value.input, value.checks[0].equals])).toEqual(data);
  };
  fc.assert(fc.property(rows, fc.constantFrom(",", ";", "\t"), survives), { seed: 1 });
});

test("a CSV file of one column may have commas without quotes", async () => {
  const { cases } = await read("checks: [{ contains: a }]\ncases: c.csv", {
    "c.csv": 'input\r\nHello, you\r\n"Yes; no, maybe"\r\n',
  });
  expect(cases.map(({ name }) => name)).toEqual(["Hello, you", "Yes; no, maybe"]);
});

test("a pattern is read as it was typed", async () => {
  const { cases } = await read('cases: [{ input: Hi, checks: [{ matches: "\\bA-\\d+" }] }]');
  expect(cases[0].checks[0]({ text: "It is A-12." })).toBeUndefined();
});

test.each([
  ["cases: []", /s.yaml:4:1: cases: There are no cases/],
  ["cases:\n  - input: Hi", /s.yaml:5:5: cases.0: Nothing checks this case/],
  ["cases:\n  - checks: [{ contains: a }]", /:5:5: cases.0: A case needs either/],
  ["cases:\n  - input: Hi\n    checks: [{ contain: a }]", /:6:16: .*contains/],
  ["cases:\n  - input: Hi\n    checks: [{}]", /:6:14: .*Add a condition/],
  ["cases: [{ input: Hi }]\nchecks: [{ matches: '(?=a)b(' }]", /:5:12: checks.0.matches: .*RE2/],
  ["cases: [{ input: Hi }]\nchecks: [{ json_schema: { requird: [a] } }]", /:5:12: .*requird/],
  ["cases: [{ input: Hi }]\nchecks: [{ function: no.js }]", /:5:12: .*cannot be loaded/],
  ["cases: [{ input: Hi }]\nrequest: { stream: true }", /:5:12: request.stream: `eval` sets/],
  ["cases: [{ input: ' ' }]", /:4:11: cases.0.input: It is blank/],
  ["cases: c.xlsx", /:4:1: cases: Write a list of cases, or the path/],
  ["cases: c.csv", /c.csv: The file cannot be read/],
])("a fault in a suite is named with its line: %j", async (rest, message) => {
  await expect(read(rest)).rejects.toThrow(message);
});

test.each([
  ["c.jsonl", '{"input":"a"}\n\n{"input":', /c.jsonl:3: This is not JSON/],
  ["c.jsonl", '{"input":"a"}\n{"inptu":"b"}', /c.jsonl:2:2: inptu/],
  ["c.csv", "question\nHi", /c.csv:1: No column is named `input`/],
  ["c.csv", "input,contain\nHi,a", /c.csv:1: contain: Did you mean `contains`/],
  ["c.csv", 'input,tags\n"a\nb"\nHello, you,x', /c.csv:4: The row has more cells/],
  ["c.csv", 'input\nHi\n"open\nmore', /c.csv:3: The quotes do not pair up/],
  ["c.csv", "input,matches\nHi,(", /c.csv:2: matches: /],
  ["c.csv", "input,tags\n,a", /c.csv:2: input: The cell is empty/],
])("a fault in %s is named with its line: %j", async (name, text, message) => {
  const rest = `checks: [{ contains: a }]\ncases: ${name}`;
  await expect(read(rest, { [name]: text })).rejects.toThrow(message);
});

test("each --against changes one thing about the candidate", async () => {
  const file = join(tempDir({ "old prompt.txt": "\ufeffBe\r\nbrief.\r\n" }), "old prompt.txt");
  const candidate = { profile: "support@2", params: { a: 1, b: 1 } };
  const against = (...changes) => baselineOf(candidate, changes);

  expect(await against("support@1")).toEqual({ ...candidate, profile: "support@1" });
  expect(await against(file)).toEqual({ system: "Be\nbrief." });
  expect(await against("system=Be kind.", "model=x")).toEqual({ system: "Be kind.", model: "x" });
  expect(await against("claude-sonnet-4-6")).toEqual({ ...candidate, model: "claude-sonnet-4-6" });
  expect(await against('params={"b":2}')).toEqual({ ...candidate, params: { a: 1, b: 2 } });
  await expect(against("support@1", "support@3")).rejects.toThrow("sets `profile` twice");
  await expect(against("Be kind.")).rejects.toThrow("system=TEXT");
  await expect(against("missing.txt")).rejects.toThrow("missing.txt: The file cannot be read.");
});
