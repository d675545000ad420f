import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonDocument } from "../src/json/document.ts";
import { revise } from "../src/json/revise.ts";
import { Framer } from "../src/upstream/frames.ts";

const options = { seed: 5, numRuns: 300 };
const space = fc.constantFrom("", " ", "\r\n\t");
const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[]:, aé\u00a0語😀') });
const key = fc.oneof(awkward, fc.constantFrom("__proto__", "constructor", "2", "1"));
const scalar = fc.oneof(
  awkward.map((text) => JSON.stringify(text)),
  fc.constantFrom("12345678901234567890123", "1.0", "-0", "1E400", "null", "true", '"\\u0041"'),
);

/** JSON texts, spelt in ways that `JSON.stringify` never would. */
const { value, members } = fc.letrec((tie) => ({
  padded: fc.tuple(space, tie("value"), space).map((parts) => parts.join("")),
  members: fc.uniqueArray(fc.tuple(key, tie("padded")), {
    selector: ([name]) => name,
    maxLength: 4,
  }),
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.tuple(fc.array(tie("padded"), { maxLength: 3 }), space).map(([all, s]) => `[${all}${s}]`),
    tie("members").map(objectText),
  ),
}));

function objectText(entries) {
  return `{${entries.map(([name, text]) => `${JSON.stringify(name)}:${text}`)}}`;
}

const read = (text) => new JsonDocument(Buffer.from(text));

test("adding or removing a key leaves every other byte", () => {
  const property = fc.property(members, fc.nat(), (entries, pick) => {
    const document = read(`\ufeff ${objectText(entries)}\n`);
    document.refuseDuplicateKeys();
    const gone = entries[pick % (entries.length + 1)]?.[0] ?? "absent";
    const written = document.write(revise(document.value, { [gone]: undefined, added: [1, "é"] }));
    const kept = [...entries.filter(([name]) => name !== gone), ["added", '[1,"é"]']];
    expect(written.toString()).toBe(`\ufeff ${objectText(kept)}\n`);
  });
  fc.assert(property, options);
});

test("a value keeps its text when its holder is revised and moved", () => {
  const property = fc.property(value, (text) => {
    const document = read(`{"list":[0,{"drop":1,"kept":${text}}]}`);
    const holder = document.value.list[1];
    const moved = [revise(revise(holder, { drop: undefined }), { z: 1 })];
    const written = document.write(revise(document.value, { list: undefined, moved }));
    expect(written.toString()).toBe(`{"moved":[{"kept":${text},"z":1}]}`);
    expect(document.textOf(holder, "kept")).toBe(text);
  });
  fc.assert(property, options);
});

test("a repeated key is found at any depth, however it is escaped", () => {
  const property = fc.property(value, value, (a, b) => {
    const document = read(`{"x":[${a},{"key":${a},"\\u006bey":${b}}]}`);
    expect(() => document.refuseDuplicateKeys()).toThrow(/comes twice/);
  });
  fc.assert(property, options);
});

test("any bytes are a document or a 400", () => {
  const property = fc.property(fc.oneof(fc.uint8Array(), awkward.map(Buffer.from)), (bytes) => {
    try {
      expect(new JsonDocument(bytes).value).toEqual(JSON.parse(Buffer.from(bytes).toString()));
    } catch (error) {
      expect(error.status).toBe(400);
    }
  });
  fc.assert(property, options);
});

test("however a stream is cut, each event is passed on whole as soon as it ends", () => {
  const lineEnd = fc.constantFrom("\n", "\r\n");
  const sizes = fc.infiniteStream(fc.integer({ min: 1, max: 30 }));
  const property = fc.property(fc.array(awkward), lineEnd, sizes, (texts, eol, cuts) => {
    const events = texts.map((text) => Buffer.from(`event: x${eol}data: ${text}${eol}${eol}`));
    const bytes = Buffer.concat(events);
    const ends = events.map((_, index) => Buffer.concat(events.slice(0, index + 1)).length);
    const framer = new Framer();
    let passed = Buffer.alloc(0);
    for (let at = 0; at < bytes.length; ) {
      const chunk = bytes.subarray(at, at + cuts.next().value);
      at += chunk.length;
      passed = Buffer.concat([passed, framer.take(chunk) ?? Buffer.alloc(0)]);
      expect(passed.length).toBe(ends.findLast((end) => end <= at) ?? 0);
    }
    expect(passed.equals(bytes)).toBe(true);
  });
  fc.assert(property, { ...options, numRuns: 100 });
});
