import { decodeText, isObject, type JsonObject, parseJson } from "@zerolayer/wire";
import { toBuffer } from "../bytes.ts";
import { badRequest } from "../errors.ts";
import { Layout, type Member, type Span } from "./layout.ts";
import { originOf } from "./revise.ts";

type Piece = string | Buffer;

/**
 * A JSON object together with its bytes. `write` takes a revision of `value` and copies whatever
 * that shares with it from those bytes, so big integers, escapes and the order of keys survive.
 */
export class JsonDocument {
  readonly value: JsonObject;
  readonly #bytes: Buffer;
  readonly #layout: Layout;
  /** Filled as needed: most writes look at the top level alone. */
  readonly #spans = new Map<object, Span>();

  /** For an upstream's answer, which is passed on unread if it is not a JSON object. */
  static from(bytes: Uint8Array): JsonDocument | undefined {
    try {
      return new JsonDocument(bytes);
    } catch {
      return undefined;
    }
  }

  constructor(bytes: Uint8Array) {
    this.#bytes = toBuffer(bytes);
    this.#layout = new Layout(this.#bytes);
    const value = parseJson(decodeText(bytes), { depthChecked: true });
    if (!isObject(value)) throw badRequest("invalid_json", "The body must be a JSON object.");
    this.value = value;
    this.#spans.set(value, this.#layout.root);
  }

  /** Parsers disagree on which of two equal keys counts, so such a text has no one meaning. */
  refuseDuplicateKeys(): void {
    if (countKeys(this.value) !== this.#layout.keys) this.#locate(this.value, this.#layout.root);
  }

  /** The text that `holder[key]` came as, for an object anywhere in the document. */
  textOf(holder: object, key: string): string {
    const origin = originOf(holder);
    if (!this.#spans.has(origin)) this.#locate(this.value, this.#layout.root);
    const { start, end } = this.#members(this.#spans.get(origin) as Span).get(key) as Member;
    return this.#bytes.toString("utf8", start, end);
  }

  write(revision: JsonObject): Buffer {
    if (revision === this.value) return this.#bytes;
    const { root } = this.#layout;
    const members = this.#members(root);
    // Only a field that has changed can have given up parts that now stand elsewhere.
    for (const [key, member] of members) {
      const old = this.value[key];
      if (old !== revision[key]) this.#locate(old, member);
    }
    const out: Piece[] = [this.#bytes.subarray(0, root.start)];
    this.#writeObject(revision, members, out);
    out.push(this.#bytes.subarray(root.end));
    return join(out);
  }

  #write(value: unknown, out: Piece[]): void {
    if (typeof value !== "object" || value === null) return void out.push(JSON.stringify(value));
    const origin = originOf(value);
    const span = this.#spans.get(origin);
    if (span && origin === value) out.push(this.#bytes.subarray(span.start, span.end));
    else if (isObject(value)) this.#writeObject(value, span ? this.#members(span) : new Map(), out);
    else {
      out.push("[");
      for (const [index, item] of (value as unknown[]).entries()) {
        if (index > 0) out.push(",");
        this.#write(item, out);
      }
      out.push("]");
    }
  }

  #writeObject(value: JsonObject, members: Map<string, Member>, out: Piece[]): void {
    const origin = originOf(value) as JsonObject;
    let before = "{";
    for (const key of new Set([...members.keys(), ...Object.keys(value)])) {
      if (!Object.hasOwn(value, key) || value[key] === undefined) continue;
      const member = members.get(key);
      out.push(before);
      before = ",";
      if (member && value[key] === origin[key]) {
        out.push(this.#bytes.subarray(member.from, member.to));
        continue;
      }
      out.push(
        member ? this.#bytes.subarray(member.from, member.start) : `${JSON.stringify(key)}:`,
      );
      this.#write(value[key], out);
      if (member) out.push(this.#bytes.subarray(member.end, member.to));
    }
    out.push(before === "{" ? "{}" : "}");
  }

  /** Notes where a value is, and all that it holds. */
  #locate(value: unknown, span: Span): void {
    if (typeof value !== "object" || value === null) return;
    this.#spans.set(value, span);
    for (const [key, member] of this.#members(span)) {
      this.#locate((value as JsonObject)[key], member);
    }
  }

  /** By key, or by index in an array. A repeated key is a 400. */
  #members(holder: Span): Map<string, Member> {
    const members = new Map<string, Member>();
    for (const member of this.#layout.membersOf(holder)) {
      const quoted = this.#bytes.toString("utf8", member.keyStart, member.keyEnd);
      const key = quoted ? JSON.parse(quoted) : `${members.size}`;
      if (members.has(key)) {
        const message = `The key ${quoted.slice(0, 100)} comes twice in one object, the second time at byte ${member.keyStart}. Send it once.`;
        throw badRequest("duplicate_key", message);
      }
      members.set(key, member);
    }
    return members;
  }
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else for (const key in value) count += 1 + countKeys((value as JsonObject)[key]);
  return count;
}

function join(pieces: Piece[]): Buffer {
  let size = 0;
  for (const piece of pieces) size += Buffer.byteLength(piece);
  const bytes = Buffer.allocUnsafe(size);
  let at = 0;
  for (const piece of pieces) {
    at += typeof piece === "string" ? bytes.write(piece, at) : piece.copy(bytes, at);
  }
  return bytes;
}
