import fc from "fast-check";
import { expect, test } from "vitest";
import { toServerSentEvents } from "../../src/upstream/platforms/event-stream.ts";
import { chunkFrame, encodeFrame, exceptionFrame } from "./frames.ts";

const SEEDED = { seed: 16, numRuns: 300 };

const text = fc.string({ unit: "binary", maxLength: 40 });
const event = fc.oneof(
  text.map((text) => ({ type: "content_block_delta", index: 0, delta: { text } })),
  text.map((text) => ({ delta: { type: "text_delta", text }, type: "content_block_delta" })),
  fc.constantFrom("message_start", "message_stop", "new_event").map((type) => ({ type })),
);

/** A frame in one of the forms that its JSON may take, and the event that it stands for. */
const frame = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.tuple(event, fc.nat(3)).map(([event, form]) => {
      const json = JSON.stringify(event).replace(/}$/, ',"big":12345678901234567890}');
      const bytes = Buffer.from(json).toString("base64");
      const payload = [
        `{"bytes":"${bytes}"}`,
        `{"bytes":"${bytes}","p":"abcdefgh"}`,
        `{"p":"abc", "bytes": "${bytes}"}`,
        `{"bytes":"${bytes.replaceAll("/", "\\/").replace("e", "\\u0065")}"}`,
      ][form];
      return {
        bytes: encodeFrame("event", "chunk", payload),
        sse: `event: ${event.type}\ndata: ${json}\n\n`,
      };
    }),
  },
  // Its headers are as long as a chunk's.
  fc.constant({ bytes: encodeFrame("event", "other", `{"bytes":"${btoa("{}")}"}`), sse: "" }),
  text.map((message) => ({
    bytes: exceptionFrame("throttlingException", message),
    sse: `event: error\ndata: ${JSON.stringify({ type: "error", error: { type: "rate_limit_error", message } })}\n\n`,
  })),
);
const frames = fc.array(frame, { minLength: 1, maxLength: 12 });
const sizes = fc.array(fc.integer({ min: 1, max: 600 }), { minLength: 1 });

async function* cut(bytes, sizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const size = sizes[turn % sizes.length];
    yield bytes.subarray(at, at + size);
    at += size;
  }
}

async function translate(body) {
  const chunks = [];
  let code: string | undefined;
  try {
    for await (const chunk of toServerSentEvents(body, (message) => message)) chunks.push(chunk);
  } catch (error) {
    code = error.code;
  }
  return { sse: Buffer.concat(chunks).toString(), code };
}

const join = (frames) => frames.map(({ sse }) => sse).join("");

test("each event keeps its bytes, however the stream is cut", () =>
  fc.assert(
    fc.asyncProperty(frames, sizes, async (frames, sizes) => {
      const bytes = Buffer.concat(frames.map(({ bytes }) => bytes));
      expect(await translate(cut(bytes, sizes))).toEqual({ sse: join(frames) });
    }),
    SEEDED,
  ));

test("one wrong bit fails the stream, after the events before it", () =>
  fc.assert(
    fc.asyncProperty(frames, sizes, fc.nat(), fc.nat(), async (frames, sizes, nth, bit) => {
      const parts = frames.map(({ bytes }) => Buffer.from(bytes));
      const broken = parts[nth % parts.length];
      broken[(bit >> 3) % broken.length] ^= 1 << (bit & 7);
      expect(await translate(cut(Buffer.concat(parts), sizes))).toEqual({
        sse: join(frames.slice(0, nth % parts.length)),
        code: "upstream_failed",
      });
    }),
    SEEDED,
  ));

test("a stream that stops inside a frame gives only the whole ones", () =>
  fc.assert(
    fc.asyncProperty(frames, sizes, fc.nat(), async (frames, sizes, lost) => {
      const bytes = Buffer.concat(frames.map(({ bytes }) => bytes));
      const short = bytes.subarray(0, -1 - (lost % frames.at(-1).bytes.length));
      expect(await translate(cut(short, sizes))).toEqual({ sse: join(frames.slice(0, -1)) });
    }),
    SEEDED,
  ));

test("JSON on several lines becomes one line of data", async () => {
  const { sse } = await translate(chunkFrame('{\r\n"type": "ping"\n}'));
  expect(sse).toBe('event: ping\ndata: {  "type": "ping" }\n\n');
});

test.each([
  ["internalServerException", "api_error"],
  ["modelStreamErrorException", "api_error"],
  ["modelTimeoutException", "timeout_error"],
  ["serviceUnavailableException", "overloaded_error"],
  ["throttlingException", "rate_limit_error"],
  ["validationException", "invalid_request_error"],
  ["newException", "api_error"],
])("%s is an event of the type %s", async (name, type) => {
  const { sse } = await translate(exceptionFrame(name, "No."));
  expect(JSON.parse(sse.split("data: ")[1]).error).toEqual({ type, message: "No." });
});
