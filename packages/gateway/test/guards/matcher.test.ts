import fc from "fast-check";
import { RE2JS } from "re2js";
import { describe, expect, onTestFinished, test } from "vitest";
import { Automaton } from "../../src/features/guards/match/automaton.ts";
import { Matcher } from "../../src/features/guards/match/matcher.ts";
import { measure } from "./labelled/measure.ts";
import { guard, PII, redact } from "./support.ts";

const pii = [guard({ detect: PII })];
const seeded = (numRuns) => ({ seed: 7, numRuns });
const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: "max" }).map((all) => all.join(""));
const cuts = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 8 });

/** Cuts anywhere, even inside a surrogate pair. */
function cut(text, sizes) {
  const pieces = [];
  for (let at = 0; at < text.length; at += pieces.at(-1).length) {
    pieces.push(
      text.slice(at, at + sizes[pieces.length % sizes.length] + (pieces.length % 2)) || text[at],
    );
  }
  return [...pieces, ""];
}

const VALUES = [
  "li.na@example.cn",
  "+44 20 7946 0958",
  "13812345678",
  "１３９１２３４５６７８",
  "4111 1111 1111 1111",
  "DE89 3704 0044 0532 0130 00",
  "11010519491231002X",
  "203.0.113.42",
  "2001:db8::1",
  "AB 12 34 56 C",
  "RSSMRA85T10A562S",
  "ann%40example.org",
  "212\u2011555\u20110147",
  "MAT-123456",
  "机密项目",
];
const FILLER = ["the ", "电话", "请联系", "，", "。", " ", "\n", "😀", "phone: ", "MAT-", "机密"];
const GLUE = [
  "run_id: ",
  "ids: [",
  "\nrun_id,to\n",
  ",",
  ", ",
  "10 20 30 40 50 ",
  "6131e9bf-0508-4628-8161-c0c51cc30c3b",
  "1",
  "-",
  ".",
  "a",
  "@",
  "+",
  "\\n",
  "\u200b",
  "\uffff",
  "[EMAIL]",
  "(",
];
const own = (action) =>
  guard({ name: "own", patterns: [String.raw`MAT-\d{6}`, "机密项目"], action });

describe("for any text, in English or Chinese, and any chunking", () => {
  const texts = joined([...VALUES, ...FILLER, ...GLUE], 24);

  test.each(["redact", "block"])("the output is the same and holds no match: %s", (action) => {
    const guards = [...pii, own(action)];
    const property = fc.property(texts, cuts, (text, sizes) => {
      const whole = redact(guards, [text]);
      const streamed = redact(guards, cut(text, sizes));
      expect([streamed.text, streamed.stoppedBy]).toEqual([whole.text, whole.stoppedBy]);
      expect(whole.text).not.toMatch(/MAT-\d{6}|机密项目/);
      if (!whole.stoppedBy) expect(redact(guards, [whole.text]).text).toBe(whole.text);
    });
    fc.assert(property, seeded(1500));
  });

  test("passing over plain prose skips no value, even the longest mailbox", () => {
    const prose = fc.nat(400).map((length) => "the tide turns ".repeat(30).slice(0, length));
    const value = fc.constantFrom(...VALUES, `${"m".repeat(64)}@example.com`, "7");
    const property = fc.property(fc.array(fc.tuple(prose, value), { maxLength: 4 }), (parts) => {
      const text = parts.flat().join(" ");
      // Text that comes a character at a time is never passed over.
      expect(redact(pii, [text]).text).toBe(redact(pii, [...text]).text);
    });
    fc.assert(property, seeded(200));
  });

  test("a value that stands apart is always replaced", () => {
    const apart = fc.constantFrom("，", "请联系", " or ", "。\n", "😀");
    const texts = fc.array(fc.tuple(fc.constantFrom(...VALUES), apart), { minLength: 1 });
    const property = fc.property(texts, cuts, (parts, sizes) => {
      const { text } = redact([...pii, own("redact")], cut(parts.flat().join(""), sizes));
      expect(text.replace(/\[[A-Z_]+\]/g, "#")).toBe(parts.map(([, gap]) => `#${gap}`).join(""));
    });
    fc.assert(property, seeded(300));
  });
});

test("patterns match as they do in RE2", () => {
  const { pattern } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { depthSize: "small" },
      fc.constantFrom("a", "b", "中", "😀", ".", "[^a]", "\\w", "\\s", "\\b", "\\B", "^", "$"),
      tie("pattern").map((inner) => `(${inner})`),
    ),
    piece: fc.tuple(tie("atom"), fc.constantFrom("", "", "*", "+", "?", "*?", "+?", "{2,3}")),
    branch: fc
      .array(tie("piece"), { minLength: 1, maxLength: 3 })
      .map((all) => all.flat().join("")),
    pattern: fc.array(tie("branch"), { minLength: 1, maxLength: 2 }).map((all) => all.join("|")),
  }));
  const flags = fc.constantFrom("", "(?i)", "(?s)", "(?m)");
  const texts = joined(["a", "b", "A", "中", "😀", " ", "\n", "aaaaaaaaaaaaaaaaaaaa"], 12);
  const property = fc.property(flags, pattern, texts, cuts, (flag, body, text, sizes) => {
    const source = `${flag}(${body})[abA]`;
    const expected = RE2JS.compile(source).matcher(text).replaceAll("#");
    // Where a placeholder makes a new match, the guard goes further than one replacement does.
    fc.pre(!RE2JS.compile(source).test(expected));
    const guards = [guard({ patterns: [source], replacement: "#" })];
    expect(redact(guards, cut(text, sizes)).text).toBe(expected);
  });
  fc.assert(property, seeded(500));
});

describe("the hold-back", () => {
  const heldAfterEach = (guards, text) =>
    redact(guards, [...text, ""]).released.map((out, at) => text.slice(out.length, at + 1));

  test("is the word under way in English, and nothing in Chinese", () => {
    const english = "You may ask a controller to erase your data, and it must reply in one month.";
    for (const held of heldAfterEach(pii, english)) expect(held).toMatch(/^\S*$/);
    const chinese = "您可以要求控制者删除您的数据，对方须在一个月内答复。";
    expect(new Set(heldAfterEach(pii, chinese))).toEqual(new Set([""]));
  });

  test("is only what could still become a match of a pattern", () => {
    const guards = [guard({ patterns: ["(?i)project falcon"], action: "block" })];
    const held = heldAfterEach(guards, "Our project failed");
    expect([held[2], held[13], held[14]]).toEqual(["", "project fa", ""]);
  });

  test("is bounded, and what is undecided by then counts as a match", () => {
    const guards = [guard({ patterns: ["(?s)BEGIN.*?END"] })];
    const text = `Key: BEGIN${"x".repeat(5000)}END, and more.`;
    const { text: out, released } = redact(guards, [...text]);
    expect(released[4101]).toBe("Key: [REDACTED]");
    expect(out).toBe("Key: [REDACTED][REDACTED], and more.");
    expect(redact(guards, [text]).text).toBe(out);
  });
});

test.each([
  ["(a+)+b", `${"a".repeat(4000)} `],
  ["[a-z]+@corp", `${"ab".repeat(2000)} `],
  ["a(.*z)?", `${"a".repeat(4000)}\n`],
])("%s takes a bounded number of steps for each character", (pattern, text) => {
  let steps = 0;
  const { next } = Automaton.prototype;
  onTestFinished(() => Object.assign(Automaton.prototype, { next }));
  Automaton.prototype.next = function (...args) {
    steps++;
    return next.apply(this, args);
  };
  new Matcher([guard({ patterns: [pattern] })]).count(text.repeat(5));
  expect(steps / (text.length * 5)).toBeLessThan(64);
});

test.each([
  [
    "a pattern that matches the placeholder",
    { patterns: ["[A-Z]{5,}"] },
    "a SECRET",
    "a [REDACTED]",
  ],
  ["a match that a removal makes", { patterns: ["ab"], replacement: "" }, "1aabb2", "12"],
  [
    "full-width letters",
    { patterns: [String.raw`MAT-\d{3}`] },
    "见ＭＡＴ－１２３。",
    "见[REDACTED]。",
  ],
  ["invisible characters", { detect: PII }, "jo\u200bhn@exam\u00adple.com!", "[EMAIL]!"],
  [
    "a value after an escape",
    { detect: PII },
    String.raw`"\u8bdd13812345678\na@b.co"`,
    String.raw`"\u8bdd[PHONE]\n[EMAIL]"`,
  ],
])("%s is redacted once and for all", (_, spec, text, expected) => {
  expect(redact([guard(spec)], [text]).text).toBe(expected);
  expect(redact([guard(spec)], [expected]).text).toBe(expected);
});

test("a text whose redaction keeps making matches is stopped", () => {
  const { text, stoppedBy } = redact([guard({ patterns: ["ab"], replacement: "" })], ["1aaabbb"]);
  expect([text, stoppedBy]).toEqual(["1", "g"]);
});

test("the detectors score what docs/guides/guards.md says", () => {
  const scores = ["first", "second", "third"]
    .map(measure)
    .map(({ values, missed, clean, falseAlarms }) => {
      const total = Object.values(values).reduce((sum, count) => sum + count);
      return [`${missed.length} of ${total}`, `${falseAlarms.length} of ${clean}`];
    });
  expect(scores).toEqual([
    ["7 of 88", "2 of 54"],
    ["4 of 74", "4 of 48"],
    ["12 of 67", "5 of 42"],
  ]);
});
