// Reads and writes a compiled profile, as the safetensors file `NAME@VERSION.safetensors`.
//
// It has two tensors of 32-bit floats:
// - `context` is ordered by layer, keys then values, token and width. Keys are rotated as if the
//   next token had position 0.
// - `gate` has the columns of the gate's matrix W that are in use, by dimension, layer and width.
//
// The header's metadata has these fields:
// - `format` and `format_version` are `zerolayer-compiled-profile` and `1`.
// - `profile`, `profile_hash`, `model` and `model_hash` say what the file was compiled from. The
//   model's hash covers its weights, config and tokenizer.
// - `text` and `text_tokens` are the compiled text and its length. Later tokens keep the positions
//   that they would have after it, unless the prompt and the reply's first 1,024 tokens need the room.
// - `dimensions`, `alpha` and `rope_offset` are the carried param values, α and δ (see context.ts).
// - `checksum` is the SHA-256 of the rest of the header, as canonical JSON, and of the data.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { canonicalJson } from "@zerolayer/wire/json";
import type { Architecture } from "../model/architecture.ts";
import type { CompiledProfile } from "./compiled.ts";
import { CONTEXT_TOKENS } from "./context.ts";

export const EXTENSION = ".safetensors";

const FORMAT = "zerolayer-compiled-profile";
const FORMAT_VERSION = "1";
/** Far above any compiled profile, so that a model's weights are refused without being read. */
const MAX_BYTES = 2 ** 27;

type Entry = { dtype: "F32"; shape: number[]; data_offsets: [number, number] };
type Header = Record<string, Entry> & { __metadata__?: Record<string, string> };

/** The same profile always gives the same bytes. */
export function encodeCompiled(compiled: CompiledProfile, model: Architecture): Buffer {
  const { profile, text, span, dimensions, alpha, ropeOffset, state, gate } = compiled;
  const { layers, heads, keyHeads, headSize } = model;
  const tensors: [name: string, shape: number[], rows: Float32Array[]][] = [
    ["context", [layers, 2, CONTEXT_TOKENS, keyHeads * headSize], state],
    ["gate", [gate.length, layers, heads * headSize], gate.flat()],
  ];
  let end = 0;
  const entries = tensors.map(([name, shape]) => {
    const start = end;
    end += shape.reduce((size, each) => size * each, 4);
    return [name, { dtype: "F32", shape, data_offsets: [start, end] }];
  });
  const data = Buffer.concat(
    tensors.flatMap(([, , rows]) =>
      rows.map((row) => Buffer.from(row.buffer, row.byteOffset, row.byteLength)),
    ),
  );
  const __metadata__ = {
    format: FORMAT,
    format_version: FORMAT_VERSION,
    profile: profile.id,
    profile_hash: profile.hash,
    model: compiled.model.name,
    model_hash: compiled.model.hash,
    text,
    text_tokens: String(span),
    dimensions: JSON.stringify(dimensions),
    alpha: JSON.stringify(alpha),
    rope_offset: String(ropeOffset),
  };
  const header = { ...Object.fromEntries(entries), __metadata__ };
  const checksum = checksumOf(header, data);
  const json = Buffer.from(
    JSON.stringify({ ...header, __metadata__: { ...__metadata__, checksum } }),
  );
  // The format pads the header with spaces, so that the numbers are aligned.
  const padding = Buffer.alloc(-json.length & 7, " ");
  const length = Buffer.alloc(8);
  length.writeUInt32LE(json.length + padding.length);
  return Buffer.concat([length, json, padding, data]);
}

/** Throws an error that names the file, unless it is a whole compiled profile of this format. */
export async function readCompiled(path: string): Promise<CompiledProfile> {
  let bytes: Buffer;
  try {
    const found = await stat(path);
    bytes = found.isFile() && found.size <= MAX_BYTES ? await readFile(path) : Buffer.alloc(0);
    if (bytes.length === 0 && found.size > 0) throw new Error("It is not a compiled profile.");
  } catch (error) {
    throw refusal(path, messageOf(error));
  }
  const { header, data } = split(bytes) ?? {};
  if (!header || !data) throw refusal(path, "It is cut short, damaged, or not a safetensors file.");
  const { checksum, ...metadata } = header.__metadata__ ?? {};
  if (metadata.format !== FORMAT) throw refusal(path, "It is not a compiled profile.");
  if (metadata.format_version !== FORMAT_VERSION) {
    const versions = `${metadata.format_version}, and this zerolayer reads ${FORMAT_VERSION}`;
    throw refusal(path, `Its format version is ${versions}.`);
  }
  if (checksum !== checksumOf({ ...header, __metadata__: metadata }, data)) {
    throw refusal(path, "It is cut short or damaged: its checksum does not match.");
  }

  // The checksum holds, so all that follows is as `encodeCompiled` wrote it.
  const field = (name: string): string => metadata[name] as string;
  const { context, gate } = header as Record<"context" | "gate", Entry>;
  const rowsOf = ({ data_offsets: [from, to] }: Entry, count: number): Float32Array[] => {
    const size = (to - from) / count;
    const copy = (at: number): ArrayBuffer => new Uint8Array(data.subarray(at, at + size)).buffer;
    return Array.from({ length: count }, (_, row) => new Float32Array(copy(from + row * size)));
  };
  const [columns = 0, layers = 0] = gate.shape;
  const gates = rowsOf(gate, columns * layers);
  return {
    profile: { id: field("profile"), hash: field("profile_hash") },
    model: { name: field("model"), hash: field("model_hash") },
    text: field("text"),
    span: Number(field("text_tokens")),
    dimensions: JSON.parse(field("dimensions")),
    alpha: JSON.parse(field("alpha")),
    ropeOffset: Number(field("rope_offset")),
    state: rowsOf(context, 2 * layers),
    gate: Array.from({ length: columns }, (_, at) => gates.slice(at * layers, (at + 1) * layers)),
  };
}

export function refusal(path: string, cause: string): ZerolayerError {
  const cure = "Run `zerolayer profiles compile` again, or remove the file.";
  return new ZerolayerError("compiled_profile_unusable", `${path}: ${cause} ${cure}`);
}

function split(bytes: Buffer): { header: Header; data: Buffer } | undefined {
  try {
    const start = 8 + Number(bytes.readBigUInt64LE());
    if (start > bytes.length) return undefined;
    return { header: JSON.parse(bytes.toString("utf8", 8, start)), data: bytes.subarray(start) };
  } catch {
    return undefined;
  }
}

function checksumOf(header: object, data: Buffer): string {
  return `sha256:${createHash("sha256").update(canonicalJson(header)).update(data).digest("hex")}`;
}
