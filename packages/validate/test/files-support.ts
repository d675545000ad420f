import { Readable, Writable } from "node:stream";
import { checkFiles, fixFile } from "../src/files/index.ts";

export const good = {
  model: "claude-haiku-4-5",
  max_tokens: 16,
  messages: [{ role: "user", content: "Hi" }],
};
export const bad = { ...good, max_tokens: "16" };
export const json = (value, indent?) => JSON.stringify(value, null, indent);

export function sink(more = {}) {
  const chunks: Buffer[] = [];
  const stream = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
  return Object.assign(stream, { bytes: () => Buffer.concat(chunks) }, more);
}

/** Text arrives in small chunks, so that lines and characters straddle them. */
function* chunksOf(input: string | Buffer) {
  const bytes = Buffer.from(input);
  for (let at = 0; at < bytes.length; at += 61) yield bytes.subarray(at, at + 61);
}

async function run(command, input) {
  const isWhole = typeof input === "string" || Buffer.isBuffer(input);
  const streams = {
    stdin: Readable.from(isWhole ? chunksOf(input) : input),
    stdout: sink(),
    stderr: sink(),
  };
  const totals = await command(streams);
  const bytes = streams.stdout.bytes();
  return { ...totals, bytes, stdout: String(bytes), stderr: String(streams.stderr.bytes()) };
}

export const checkText = (input, options = {}) =>
  run((streams) => checkFiles(["-"], options, streams), input);
export const fixText = (input, options = {}) =>
  run((streams) => fixFile("-", options, streams), input);
