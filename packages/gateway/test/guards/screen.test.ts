// The screen lets guards pass over JSON without parsing it. These tests hold it to the plain scan,
// which parses everything and runs every rule on every text.

import { JsonDocument, Outline, parseBytes, ROOT } from "@zerolayer/wire/json/document";
import fc from "fast-check";
import { expect, test } from "vitest";
import { guardAnswer } from "../../src/features/guards/answer/answer.ts";
import { ContentGuard } from "../../src/features/guards/content-guard.ts";
import { matcherFor } from "../../src/features/guards/match/matcher.ts";
import { guardRequest } from "../../src/features/guards/request.ts";
import { isClear } from "../../src/features/guards/screen.ts";
import { TextGuard } from "../../src/features/guards/text-guard.ts";
import { guard, PII } from "./support.ts";

const GUARDS = {
  detectors: [guard({ detect: PII })],
  "a word": [guard({ patterns: ["(?i)falcon"], action: "block" })],
  "escaped characters": [guard({ patterns: ["a/b", "x\\sy", "p\\\\q"] })],
  "JSON's syntax": [guard({ patterns: ['"pin":\\s*\\d', "\\{\\}"] })],
};

const HARMLESS = [
  "tide ",
  "turns\n",
  "7 ",
  "é ",
  "内核",
  '"',
  "/",
  " fal",
  "con ",
  "415-555",
  "-2671",
];
const MATCHING = [
  ...["ann@example.org", "ann%40example.org", "ann\\u0040example.org", "ann＠example.org"],
  ...[
    "415-555-2671",
    "４１５-５５５-２６７１",
    "٤١٥-٥٥٥-٢٦٧١",
    "415\u2011555\u20112671",
    "1\u200b0.1.2.3",
  ],
  ...["4111 1111 1111 1111", "DE89370400440532013000", "2001:db8::1", "10．1．2．3"],
  ...["Falcon", "ｆalcon", "fal\xadcon", "a/b", "x\ny", "x\ty", "p\\q"],
];
const rarely = (usual, rare, weight = 12) => fc.oneof({ arbitrary: usual, weight }, rare);
const piece = rarely(fc.constantFrom(...HARMLESS), fc.constantFrom(...MATCHING));
const text = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(""));

// These make the text of JSON, and not values, so that they can vary escapes and repeat keys.
const unicode = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
const SPELLINGS = [
  (json) => json.replaceAll("/", "\\/"),
  (json) => json.replace(/[@é\xad\u200b-\uffff]/g, unicode),
  (json) => json.replace(/(?<!\\)[1ceo]/g, unicode),
  (json) => json.replace("@", "\\x40").replace("\\n", "\n"),
];
const spelling = rarely(fc.constant(String), fc.constantFrom(...SPELLINGS), 40);
const quoted = (texts) => fc.tuple(texts, spelling).map(([s, spell]) => spell(JSON.stringify(s)));
const word = (...words) => quoted(fc.constantFrom(...words));
const space = rarely(fc.constant(""), fc.constantFrom(" ", "\n\t"), 4);
const list = (item) => fc.array(item, { maxLength: 3 }).map((items) => `[${items}]`);
const member = (key, value) => fc.tuple(key, space, value).map(([k, gap, v]) => `${k}:${gap}${v}`);
const KEYS = [
  "id",
  "pin",
  "name",
  "title",
  "text",
  "type",
  "content",
  "input",
  "source",
  "thinking",
];

const { message, answer } = fc.letrec((tie) => {
  const object = (fields) => {
    const own = Object.entries(fields).map(([key, value]) => member(word(key), value));
    const others = rarely(fc.constant([]), fc.array(tie("member"), { maxLength: 2 }), 4);
    return fc.tuple(fc.tuple(...own), others).map((members) => `{${members.flat()}}`);
  };
  const string = quoted(text);
  const id = word("toolu_01", "toolu_4155552671", "ann@example.org");
  const number = fc.constantFrom(
    "7",
    "null",
    "true",
    "1.5",
    "4111111111111111",
    "138e8",
    "1.38e10",
  );
  return {
    member: member(
      rarely(word(...KEYS, "definition", "k".repeat(40), "é"), string, 4),
      tie("value"),
    ),
    value: fc.oneof({ maxDepth: 2 }, string, number, list(tie("value")), tie("free"), tie("block")),
    free: fc.array(tie("member"), { maxLength: 3 }).map((members) => `{${members}}`),
    block: fc.oneof(
      { maxDepth: 3 },
      object({ type: word("text"), text: string }),
      object({
        type: word("text"),
        text: word("ann", " fal", "con ", "415-555", "-2671", "x", " y"),
      }),
      object({ type: word("text", "thinking"), text: number, thinking: list(number) }),
      object({ type: word("tool_use"), id, input: tie("free") }),
      object({ type: word("tool_result"), tool_use_id: id, content: tie("content") }),
      object({ type: word("thinking"), thinking: string, signature: id }),
      object({ type: word("document", "tool_use", "image", "compaction", "new", "tool_addition") }),
    ),
    content: fc.oneof(string, list(tie("block"))),
    message: object({ role: word("user"), content: tie("content") }),
    answer: object({ id, content: list(tie("block")), stop_sequence: string }),
  };
});

const RUNS = { seed: 13, numRuns: 3000 };
const PADDING = "x".repeat(1024);
const callOf = (body) => ({ body, exchange: { record: { guardHits: [] }, caller: {} } });
const outcomeOf = (work) => work().catch((error) => error.code ?? error.message);

test.each(Object.keys(GUARDS))("a cleared message holds no match and no fault (%s)", (name) => {
  const matcher = matcherFor(GUARDS[name], "input");
  let cleared = 0;
  const property = fc.property(message, (json) => {
    const bytes = Buffer.from(json);
    if (json.includes("\\x40") || /[^:]\n/.test(json)) {
      // The scanner itself refuses some of these.
      const screen = () => isClear(new Outline(bytes), ROOT, matcher) || JSON.parse(json);
      return void expect(screen).toThrow();
    }
    if (!isClear(new Outline(bytes), ROOT, matcher)) return;
    cleared++;
    const document = JsonDocument.parse(bytes);
    document.refuseRepeatedKeys();
    const texts = new TextGuard(matcher, () => expect.unreachable());
    const parsed = document.value;
    expect(new ContentGuard(texts, { allowUnscanned: false }).fields(parsed, "role")).toBe(parsed);
  });
  fc.assert(property, RUNS);
  expect(cleared).toBeGreaterThan(RUNS.numRuns / 5);
});

test.each(Object.keys(GUARDS))(
  "a request is guarded alike, parsed first or not (%s)",
  async (name) => {
    const policy = { guards: GUARDS[name], allowUnscanned: true };
    const property = fc.asyncProperty(list(message), message, async (messages, unread) => {
      const json = `{"system":"${PADDING}","metadata":${unread},"messages":${messages}}`;
      const send = (isParsedFirst) => async () => {
        const body = JsonDocument.parse(Buffer.from(json));
        body.refuseRepeatedKeys();
        const call = { ...callOf(body), parsed: isParsedFirst && body.value };
        const sent = (await guardRequest(call, policy)).body.toBuffer();
        return [parseBytes(sent), call.exchange.record.guardHits].map((each) =>
          JSON.stringify(each),
        );
      };
      const [plain, screened] = [await outcomeOf(send(true)), await outcomeOf(send(false))];
      // Of two reasons to refuse a request, each way may find another one first.
      if (plain === "duplicate_key" || plain === "invalid_json")
        expect(screened).toBeTypeOf("string");
      else expect(screened).toEqual(plain);
    });
    await fc.assert(property, { ...RUNS, numRuns: 500 });
  },
);

test.each(Object.keys(GUARDS))("an answer is guarded alike, screened or not (%s)", async (name) => {
  const policy = { guards: GUARDS[name], allowUnscanned: false };
  const property = fc.asyncProperty(answer, async (json) => {
    const send = (isScreened) => async () => {
      const document = JsonDocument.parse(Buffer.from(json));
      // An answer that a step has changed is not screened.
      const whole = { kind: "whole", status: 200, body: isScreened ? document : document.with({}) };
      const guarded = await guardAnswer(
        whole,
        callOf(JsonDocument.parse(Buffer.from("{}"))),
        policy,
      );
      return guarded.body.toBuffer().toString();
    };
    expect(await outcomeOf(send(true))).toBe(await outcomeOf(send(false)));
  });
  await fc.assert(property, { ...RUNS, numRuns: 1500 });
});

test.each(Object.keys(GUARDS))("no way to spell a match is cleared (%s)", (name) => {
  const matcher = matcherFor(GUARDS[name], "input");
  const matches = [...MATCHING, '"pin": 1'].filter((each) => matcher.count(each).size > 0);
  const escaped = fc.uniqueArray(fc.nat(24), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...matches), escaped, (match, places) => {
    const spell = (char, at) =>
      places.includes(at) ? unicode(char) : JSON.stringify(char).slice(1, -1).replace("/", "\\/");
    const json = `{"content":"${[...match].map(spell).join("")}"}`;
    expect(JSON.parse(json).content).toBe(match);
    expect(isClear(new Outline(Buffer.from(json)), ROOT, matcher)).toBe(false);
  });
  fc.assert(property, { ...RUNS, numRuns: 1000 });
});
