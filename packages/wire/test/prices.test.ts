import { calcPrice } from "@pydantic/genai-prices";
import { modelTable } from "@zerolayer/schema";
import { costOf, formatDollars, PriceList, parseDollars, readUsage } from "@zerolayer/wire/prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const MILLION = 1_000_000;
const IN_AND_OUT = { input_tokens: MILLION, output_tokens: MILLION };

function cost(model, usage, { overrides, ...options } = {}) {
  const names = typeof model === "string" ? { sent: model } : model;
  return costOf(readUsage(usage), { prices: new PriceList(overrides), model: names, ...options });
}
const dollars = (...args) => formatDollars(cost(...args).amount);

describe("money", () => {
  test.each([
    [0.1, "0.1"],
    ["12.50", "12.5"],
    [1e-7, "0.0000001"],
    [".5", "0.5"],
    ["-3", "-3"],
    [1e21, "1000000000000000000000"],
    ["0.0000000000005", "0.000000000001"],
    [0, "0"],
  ])("%s is read and written exactly", (given, written) => {
    expect(formatDollars(parseDollars(given))).toBe(written);
  });

  test.each(["", ".", "$5", "1,000", "1e9999", Number.NaN, Infinity])("%s is refused", (given) => {
    expect(() => parseDollars(given)).toThrow("is not an amount");
  });

  test("fixed places are rounded", () => {
    const fixed = (text, places) => formatDollars(parseDollars(text), places);
    expect([fixed("1.005", 2), fixed("-0.004", 2), fixed("2.5", 0)]).toEqual(["1.01", "0.00", "3"]);
  });

  test("any amount survives being written and read", () => {
    const amounts = fc.bigInt({ min: -(10n ** 40n), max: 10n ** 40n });
    const survives = (amount) => parseDollars(formatDollars(amount)) === amount;
    fc.assert(fc.property(amounts, survives), { seed: 1 });
  });
});

describe("the list prices", () => {
  const ids = Object.keys(modelTable.prices.models);

  test("belong to models of the table", () => {
    expect(modelTable.models.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
  });

  // It has no price for these.
  const compared = ids.filter((id) => !/mythos|fable-5-2/.test(id));
  test.each(compared)("of %s agree with @pydantic/genai-prices", (id) => {
    // It lacks the surcharge for Sonnet 4's long prompts, which Anthropic's page gave.
    const sizes = id === "claude-sonnet-4-20250514" ? [1000] : [1000, 94_000, 94_001, 300_000];
    for (const input of sizes) {
      const ours = dollars(id, {
        input_tokens: input,
        cache_creation_input_tokens: 3000,
        cache_creation: { ephemeral_1h_input_tokens: 1000 },
        cache_read_input_tokens: 3000,
        output_tokens: 700,
      });
      const usage = {
        input_tokens: input + 6000,
        cache_write_tokens: 3000,
        cache_write_1h_tokens: 1000,
        cache_read_tokens: 3000,
        output_tokens: 700,
      };
      const timestamp = new Date(modelTable.prices.date);
      const theirs = calcPrice(usage, id, { providerId: "anthropic", timestamp });
      expect(Number(ours)).toBeCloseTo(theirs.total_price, 10);
    }
  });
});

describe("a cost", () => {
  test.each([
    ["claude-opus-5-5", {}, {}, "24"],
    ["claude-opus-5-5", { service_tier: "batch" }, {}, "12"],
    ["claude-opus-5-5", { speed: "fast", inference_geo: "us" }, {}, "52.8"],
    ["claude-opus-5-5", { speed: "standard" }, { fast: true }, "24"],
    ["claude-opus-5-5", {}, { fast: true }, "48"],
    ["claude-opus-4-6", {}, { fast: true }, "30"],
    ["claude-haiku-4-5", {}, { regional: true }, "6.6"],
    ["claude-opus-4-1", {}, { regional: true }, "90"],
    ["claude-opus-5-5", { server_tool_use: { web_search_requests: 3 } }, { batch: true }, "12.03"],
  ])("of %s with %j and %j is %s", (model, usage, terms, expected) => {
    expect(dollars(model, { ...IN_AND_OUT, ...usage }, { terms })).toBe(expected);
  });

  test.each([
    { sent: "us.anthropic.claude-haiku-4-5-20251001-v1:0" },
    { sent: "arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-haiku-4-5-v1:0" },
    { sent: "claude-haiku-4-5@20251001" },
    { sent: "prod", answered: "claude-haiku-4-5-20251001", requested: "claude-opus-5" },
    { sent: "claude-opus-5", answered: "claude-haiku-4-5" },
  ])("is that of the model which answered: %j", (names) => {
    expect(cost(names, IN_AND_OUT)).toMatchObject({ amount: parseDollars(6), estimated: false });
  });

  test("is an estimate where only the caller's name tells the model", () => {
    const names = { sent: "prod", answered: "prod", requested: "claude-haiku-4-5" };
    expect(cost(names, IN_AND_OUT)).toMatchObject({ amount: parseDollars(6), estimated: true });
  });

  test("has each iteration at its own model's price and tier", () => {
    const iterations = [
      { type: "message", input_tokens: 60_000 },
      { type: "advisor_message", model: "claude-opus-5", ...IN_AND_OUT },
      { type: "compaction", input_tokens: 200_000 },
      { type: "message", input_tokens: 60_000 },
    ];
    expect(dollars("claude-haiku-5-5", { input_tokens: 120_000, iterations })).toBe("30.112");
  });

  test("says what the cache saved", () => {
    const saved = (usage) => formatDollars(cost("claude-opus-5-5", usage).cacheSaved);
    expect(saved({ cache_read_input_tokens: MILLION })).toBe("3.8");
    expect(saved({ cache_creation_input_tokens: MILLION })).toBe("-1");
  });

  test("is absent if any model is unpriced", () => {
    const iterations = [{ type: "advisor_message", model: "claude-opus-9", input_tokens: 1 }];
    expect(cost("claude-opus-5", { iterations })).toBeUndefined();
    for (const sent of ["claude-opus-5-6", "constructor", ""]) {
      expect(cost(sent, IN_AND_OUT)).toBeUndefined();
    }
    expect(cost({ sent: "claude-opus-5", answered: "qwen3" }, IN_AND_OUT)).toBeUndefined();
  });

  test.each([
    ["claude-opus-5-6", 24],
    ["eu.anthropic.claude-sonnet-9", 12],
    ["qwen3", 48],
  ])("of the unpriced %s can be estimated", (model, expected) => {
    const estimate = cost(model, IN_AND_OUT, { estimateUnpriced: true });
    expect(estimate).toMatchObject({ amount: parseDollars(expected), estimated: true });
  });
});

describe("an override", () => {
  test("goes by any of a model's names, and the first list wins", () => {
    const own = { "claude-haiku-4-5": { input: 0.1, output: 0.2 }, prod: { input: 1, output: 1 } };
    const overrides = [own, { "*": { input: 7, output: 0 } }];
    const of = (model) => dollars(model, IN_AND_OUT, { overrides });
    expect(of("claude-haiku-4-5@20251001")).toBe("0.3");
    expect(of({ sent: "prod", answered: "claude-opus-5" })).toBe("2");
    expect(of("claude-opus-5-6")).toBe("7");
  });

  test("keeps the list's proportions for what it leaves out", () => {
    const overrides = [{ "claude-haiku-5-5": { input: 0.05, output: 0.25 } }];
    const of = (usage) => dollars("claude-haiku-5-5", usage, { overrides });
    expect(of({ cache_read_input_tokens: 100_000 })).toBe("0.0005");
    expect(of(IN_AND_OUT)).toBe("1.5");
  });
});
