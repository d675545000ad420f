import fc from "fast-check";
import { expect, test } from "vitest";
import { ReplyText } from "../src/engine/reply-text.ts";
import { sentencesOf, withoutSentence } from "../src/explain/sentences.ts";
import { sample, totalVariation } from "../src/model/distribution.ts";

test("a reply is whole characters up to its first stop sequence, however it is cut", () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "é", "😀"), maxLength });
  const stopList = fc.array(text(4).filter(Boolean), { maxLength: 3 });
  const property = fc.property(text(20), stopList, fc.nat(4), (whole, stops, size) => {
    const bytes = Buffer.from(whole);
    const step = size + 1;
    const decode = (starts) =>
      `${Buffer.concat(starts.map((at) => bytes.subarray(at, at + step)))}`;
    const reply = new ReplyText(decode, stops);
    const pieces = [];
    for (let at = 0; at < bytes.length && !reply.stopped; at += step) {
      pieces.push(...reply.push(at, 0.5));
    }
    pieces.push(...reply.end());

    const ends = stops.filter((stop) => whole.includes(stop));
    const endOf = (stop) => whole.indexOf(stop) + stop.length;
    const [first] = ends.sort((a, b) => endOf(a) - endOf(b));
    expect(reply.stopped).toBe(first);
    expect(pieces.map((piece) => piece.text).join("")).toBe(first ? whole.split(first)[0] : whole);
    expect(pieces.every((piece) => piece.text && piece.weight === 0.5)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

const logitsOf = (...shares) => Float32Array.from(shares, Math.log);

test("the distance is half the sum of the differences", () => {
  expect(totalVariation(logitsOf(0.5, 0.3, 0.2), logitsOf(1, 3, 6))).toBeCloseTo(0.4, 6);
  expect(totalVariation(logitsOf(1, 0), logitsOf(0, 1))).toBe(1);
});

test.for([
  [{ temperature: 1 }, [20, 50, 30]],
  [{ temperature: 0 }, [0, 100, 0]],
  [{ temperature: 0.5 }, [11, 65, 24]],
  [{ temperature: 1, top_k: 2 }, [0, 62, 38]],
  [{ temperature: 1, top_p: 0.6 }, [0, 62, 38]],
  [{ temperature: 1, top_p: 0 }, [0, 100, 0]],
])("sampling with %j", ([sampling, counts]) => {
  const found = [0, 0, 0];
  for (let draw = 0.004; draw < 1; draw += 0.01) {
    found[sample(logitsOf(0.2, 0.5, 0.3), sampling, () => draw)]++;
  }
  for (const [token, count] of counts.entries()) {
    expect(Math.abs(found[token] - count)).toBeLessThanOrEqual(count === 0 ? 0 : 1);
  }
});

test("sentences survive wrapping, lists and citations", () => {
  const text =
    "# Rules\n\n1. Be kind. Cite 35 U.S.C. § 103 when it\napplies.\n- No slang\n---\n请用中文。谢谢。";
  expect(sentencesOf(text).map((sentence) => sentence.text)).toEqual([
    "# Rules",
    "1. Be kind.",
    "Cite 35 U.S.C. § 103 when it\napplies.",
    "- No slang",
    "请用中文。",
    "谢谢。",
  ]);
});

test("leaving a sentence out keeps the layout of the rest", () => {
  const text = "One. Two.\n\nThree. Four.";
  expect(sentencesOf(text).map((sentence) => withoutSentence(text, sentence))).toEqual([
    "Two.\n\nThree. Four.",
    "One.\n\nThree. Four.",
    "One. Two.\n\nFour.",
    "One. Two.\n\nThree.",
  ]);
});
