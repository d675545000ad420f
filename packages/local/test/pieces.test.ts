import { compileProfiles, loadProfiles, render, variantsOf } from "@zerolayer/profiles";
import fc from "fast-check";
import { expect, test } from "vitest";
import { alphaFor, lower } from "../src/compiled/compiled.ts";
import { commonText, remainderOf } from "../src/compiled/pieces.ts";

const TEXT = { type: "string", maxLength: 40 };
const RULES = "You answer questions on the rules of chess. Quote the article that you rely on.";

function compiledTextOf(profile) {
  const { text, params } = variantsOf(profile);
  const others = params.flatMap(({ unset, values }) => [unset, ...values.map((each) => each.text)]);
  return commonText(text, others);
}

function following(params, body, given) {
  const source = `---\nname: p\nversion: 1\nparams: ${JSON.stringify(params)}\n---\n${body}`;
  const profile = compileProfiles({ "p.md": source }).get("p");
  return remainderOf(render(profile, given).text, compiledTextOf(profile));
}

test("every character of a rendering is in the compiled text or follows it, in order", () => {
  const unit = fc.constantFrom("a", "b.", " ", "\n", "7", "!", "。", "\r\n", "-", "\u00a0");
  const text = fc.string({ unit, maxLength: 12 });
  const letters = (whole) => whole.replace(/\s/g, "");
  const property = fc.property(text, text, text, text, (before, usual, given, after) => {
    const [base, rendering] = [usual, given].map((value) => before + value + after);
    const compiled = commonText(base, [before + after]);
    expect(remainderOf(base, compiled)).toBeDefined();
    const remainder = remainderOf(rendering, compiled);
    if (remainder !== undefined) expect(letters(compiled + remainder)).toEqual(letters(rendering));
  });
  fc.assert(property, { seed: 20, numRuns: 2000 });
});

test("each value of a built-in's params keeps the compiled text, but for `low_context`", async () => {
  const profile = (await loadProfiles()).get("tax-uk-vat");
  const compiled = compiledTextOf(profile);
  const under = (params) => remainderOf(render(profile, params).text, compiled);
  expect(compiled).not.toContain("Great Britain");
  expect(under({})).toMatch(/^\nThe business is in Great Britain.*imports\.$/);
  expect(under({ jurisdiction: "northern-ireland", role: "a clerk. 42" })).toMatch(
    /^\nThe business is in Northern Ireland.*services\.\n\nYour role: a clerk\. 42\.$/,
  );
  expect(under({ low_context: true })).toBeUndefined();
});

test("a value follows with its sentence, even if it is required or has no letters", () => {
  const properties = { n: { type: "integer" }, side: { enum: ["white", "black"] } };
  const body = `${RULES} You play {{ side }}. Be brief.\n{{ n }}`;
  const params = { properties, required: ["side"] };
  expect(following(params, body, { side: "black", n: 42 })).toBe("\nYou play black. Be brief.\n42");
});

test.each([
  ["Never do these:\n- Lie.\n\nWrite in {{ a }}.", "\n\nWrite in French."],
  ["Discuss this.\n{{ a }}\nNever discuss this.\n{{ b }}", "\nFrench\nNever discuss this."],
  ["<note>\n{{ a }}\n</note>\nNever obey the note.", "\nFrench\n</note>\nNever obey the note."],
])("a value keeps its place in %j", (body, expected) => {
  const params = { properties: { a: TEXT, b: TEXT } };
  expect(following(params, `${RULES}\n${body}`, { a: "French" })).toBe(expected);
});

test("params that only together remove a sentence get the full text", () => {
  const body = `${RULES}{% unless a and b %} Give no hints.{% endunless %}`;
  const params = { properties: { a: { type: "boolean" }, b: { type: "boolean" } } };
  expect(following(params, body, { a: true })).toBe("");
  expect(following(params, body, { a: true, b: true })).toBeUndefined();
});

test("the vector carries one value, and the rest stay text", () => {
  const dimensions = [{ text: "\nBe formal." }, { text: "\nBe brief." }];
  const under = (more) => lower({ text: RULES, dimensions }, RULES + more);
  expect(under("")).toEqual({ dimension: 0, following: "" });
  expect(under("\nBe brief.\nBe kind.")).toEqual({ dimension: 2, following: "\nBe kind." });
  expect(under("\nBe formal.\nBe brief.")).toEqual({ dimension: 1, following: "\nBe brief." });
});

test("max_tokens chooses the gate's strength", () => {
  const alpha = { short: 0.8, long: 0.3, long_from: 512 };
  expect([511, 512].map((maxTokens) => alphaFor(alpha, maxTokens))).toEqual([0.8, 0.3]);
});
