import { readCases, readWorkload } from "@zerolayer/testing";
import {
  cutToTokens,
  estimateBlockTokens,
  estimateMessageTokens,
  estimateOverheadTokens,
  estimateTextTokens,
  estimateTokens,
  estimateToolTokens,
  minimumTokens,
} from "@zerolayer/wire/prompt";
import { prefixesOf } from "@zerolayer/wire/prompt/cache";
import fc from "fast-check";
import { expect, test } from "vitest";

const OLD = "claude-sonnet-4-6";
const NEW = "claude-opus-5";
const PROSE = "The ferry leaves at dawn, and nobody who knows the strait would wait for the next. ";
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

test("the parts add up to the whole", () => {
  const accepted = readCases().filter(({ verdict }) => verdict === "accept");
  for (const request of [
    JSON.parse(readWorkload("agent")),
    ...accepted.map((each) => each.request),
  ]) {
    const { model, tools = [], system, messages } = request;
    const blocks = [system, ...messages.map(({ content }) => content)].flat();
    // An older model would leave out the thinking of finished turns.
    const keepAll = { edits: [{ type: "clear_thinking_20251015", keep: "all" }] };
    expect(estimateTokens({ ...request, context_management: keepAll })).toBe(
      estimateOverheadTokens(request) +
        sum(tools.map((tool) => estimateToolTokens(tool, model))) +
        messages.length * estimateMessageTokens({ content: [] }, model) +
        sum(blocks.map((block) => estimateBlockTokens(block, model))),
    );
  }
});

test("a cache marker costs nothing", () => {
  for (const block of [
    { type: "text", text: PROSE },
    { type: "compaction", content: PROSE },
  ]) {
    const marked = { ...block, cache_control: { type: "ephemeral" } };
    expect(estimateBlockTokens(marked, NEW)).toBe(estimateBlockTokens(block, NEW));
  }
});

test.each([
  ["prose", PROSE, 3.8, 5],
  [
    "code",
    "for (let i = 0; i < rows.length; i++) {\n  total += rows[i].price * 1.19;\n}\n",
    2,
    3.5,
  ],
  ["Chinese", "渡轮在黎明时分启航，熟悉海峡的人都不会等下一班。", 0.7, 1.5],
])("%s has a sensible count of characters a token, at any length", (_, text, least, most) => {
  for (const times of [1, 30, 10_000]) {
    const density = (text.length * times) / estimateTextTokens(text.repeat(times), OLD);
    expect(density).toBeGreaterThan(least);
    expect(density).toBeLessThan(most);
  }
});

test("an unknown model has the newer tokenizer, which makes more tokens", () => {
  expect(estimateTextTokens(PROSE, NEW)).toBeGreaterThan(estimateTextTokens(PROSE, OLD) * 1.2);
  expect(estimateTextTokens(PROSE, "claude-next")).toBe(estimateTextTokens(PROSE, NEW));
});

test("an image costs by its pixels, up to the model's limit", () => {
  const image = (width, height) => {
    const gif = Buffer.from("GIF89a".padEnd(32, "\0"));
    gif.writeUInt16LE(width, 6);
    gif.writeUInt16LE(height, 8);
    return { type: "image", source: { type: "base64", data: gif.toString("base64") } };
  };
  expect(estimateBlockTokens(image(200, 200), OLD)).toBe(64);
  expect(estimateBlockTokens(image(3840, 2160), OLD)).toBe(1568);
  expect(estimateBlockTokens(image(3840, 2160), NEW)).toBe(4784);
});

test("a cut is the longest prefix that fits, and splits no character", () => {
  const texts = fc.string({
    unit: fc.constantFrom("a", " ", "Z", "é", "海", "😀"),
    maxLength: 400,
    size: "max",
  });
  const property = fc.property(texts, fc.nat(200), (text, max) => {
    const cut = cutToTokens(text, max, NEW);
    expect(text.startsWith(cut) && cut.isWellFormed()).toBe(true);
    expect(estimateTextTokens(cut, NEW)).toBeLessThanOrEqual(max);
    const [next] = text.slice(cut.length);
    if (next) expect(estimateTextTokens(cut + next, NEW)).toBeGreaterThan(max);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a malformed request gets a count, not an error", () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const type = fc.constantFrom("text", "image", "document", "tool_use", "tool_result", "other");
  const source = fc.oneof(junk, fc.record({ data: junk }));
  const block = fc.record({ type, text: junk, content: junk, input: junk, source });
  const messages = fc.oneof(junk, fc.array(fc.record({ content: fc.array(block) })));
  const request = fc.record({ model: junk, system: junk, tools: junk, thinking: junk, messages });
  const property = fc.property(fc.oneof(junk, request), (value) =>
    Number.isInteger(estimateTokens(value)),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });

  const deep = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  expect(estimateTokens({ system: deep, tools: [{ input_schema: deep }] })).toBeGreaterThan(0);
});

test("the tool prompt is the model's own, or else that of the newest like it", () => {
  const sizeOn = (model, type = "auto") =>
    estimateTokens({ model, tools: [{ defer_loading: true }], tool_choice: { type } }) -
    estimateTokens({ model });
  expect([sizeOn("claude-opus-4-8"), sizeOn("claude-opus-4-8", "any")]).toEqual([290, 410]);
  expect(sizeOn("claude-sonnet-5-6")).toBe(sizeOn("claude-sonnet-5"));
  expect(sizeOn("claude-next")).toBe(sizeOn("claude-opus-5"));
});

const pdf = (text) => ({ type: "document", source: { type: "base64", data: btoa(text) } });
const stream = (keys, size) =>
  `\n9 0 obj\n<<${keys}/Length ${size}>>\nstream\n${"x".repeat(size)}\nendstream\nendobj`;

test("a PDF costs by its pages and their text, whatever the size of its images", () => {
  const framing = estimateBlockTokens({ type: "document", source: { type: "text" } }, NEW);
  const costOf = (file) => estimateBlockTokens(pdf(file), NEW) - framing;
  const scan = stream("/Subtype/Image", 7_300_000);
  const tree = (count) =>
    `\n1 0 obj<</Pages 2 0 R>>endobj\n2 0 obj<</Count ${count}>>endobj\ntrailer<</Root 1 0 R>>`;
  expect(costOf(`%PDF-1.4${scan}${tree(1)}`)).toBe(1540);
  expect(costOf(`%PDF-1.4${tree(30)}`)).toBe(46_200);

  const compressed = `%PDF-1.5${scan}${stream("", 449).repeat(3)}${stream("/Type/ObjStm", 90)}`;
  expect(costOf(compressed)).toBe(3 * (1540 + 100));
  const drawing = `%PDF-1.4${stream("", 900_000)}${tree(1)}`;
  expect(costOf(drawing)).toBe(1540 + 1500);
});

test("what stands before the last compaction block is not counted", () => {
  const count = (...contents) =>
    estimateTokens({ model: NEW, messages: contents.map((content) => ({ content })) });
  const summary = { type: "compaction", content: "A ferry." };
  const old = { type: "text", text: PROSE.repeat(100) };
  expect(count([summary], [old], [old, summary], "Go on.")).toBe(count([summary], "Go on."));
  const failed = { type: "compaction", content: null };
  expect(count([old], [failed])).toBeGreaterThan(count([old]));
});

test("the lower bound counts only text that is sure to cost tokens", () => {
  const request = (content, more) => ({ model: NEW, messages: [{ content }], ...more });
  const long = PROSE.repeat(1000);
  expect(minimumTokens(request(long))).toBeGreaterThan(estimateTokens(request(long)) * 0.45);
  expect(minimumTokens(request(long))).toBeLessThan(estimateTokens(request(long)) * 0.8);
  expect(minimumTokens(request([{ type: "thinking", thinking: long }, pdf(long)]))).toBe(0);
  expect(minimumTokens(request(long, { context_management: { edits: [] } }))).toBe(0);
  expect(minimumTokens(request(" ".repeat(100_000)))).toBeLessThan(1000);
});

test("a long text costs by its words as well as its length", () => {
  const count = (sentence) => estimateTextTokens(sentence.repeat(5000).slice(0, 100_000), OLD);
  expect(count("international organisations communicate differently ")).toBeLessThan(
    count("we do not go to the sea if it is too wet ") * 0.7,
  );
});

test("an older model reads only the thinking of the turn in progress", () => {
  const thought = { type: "thinking", thinking: PROSE, signature: "" };
  const call = { type: "tool_use", id: "a", name: "tide", input: {} };
  const costOfThinking = (model, reply) => {
    const request = (...content) => ({
      model,
      messages: [
        { role: "user", content: "When?" },
        { role: "assistant", content },
        { role: "user", content: reply },
      ],
    });
    const cost = estimateTokens(request(thought, call)) - estimateTokens(request(call));
    const cached = (params) => prefixesOf(params, "owner").at(-1).tokens;
    expect(cached(request(thought, call)) - cached(request(call))).toBe(cost);
    return cost;
  };
  const result = [{ type: "tool_result", tool_use_id: "a" }];
  expect(costOfThinking("claude-sonnet-4-5", "Go on.")).toBe(0);
  expect(costOfThinking("claude-sonnet-4-5", result)).toBe(estimateTextTokens(PROSE, OLD));
  expect(costOfThinking(OLD, "Go on.")).toBe(estimateTextTokens(PROSE, OLD));
});

test("thinking that is not shown costs by the size of its signature", () => {
  const signature = "E".repeat(4000);
  const omitted = estimateBlockTokens({ type: "thinking", thinking: "", signature }, NEW);
  expect(omitted).toBeGreaterThan(800);
  expect(estimateBlockTokens({ type: "redacted_thinking", data: signature }, NEW)).toBe(omitted);
});

test("the instructions for citations are added once, wherever the documents are", () => {
  const source = { type: "text", data: PROSE };
  const cited = { type: "document", source, citations: { enabled: true } };
  const overhead = (...content) => estimateOverheadTokens({ model: OLD, messages: [{ content }] });
  expect(overhead(cited)).toBeGreaterThan(overhead({ type: "document", source }) + 500);
  expect(overhead(cited, cited)).toBe(overhead(cited));
  expect(overhead({ type: "tool_result", content: [cited] })).toBe(overhead(cited));
});
