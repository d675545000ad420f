import { ZerolayerError } from "../errors.ts";
import { Outline, ROOT, type Token } from "./outline.ts";
import { Output } from "./output.ts";
import { parseWithSources } from "./source.ts";
import { type Edits, RawJson, splice, spliceObject } from "./splice.ts";
import { type JsonObject, setKey } from "./values.ts";

/** Up to this size, one parse of the whole costs less than one for each field that is read. */
const SMALL_BYTES = 1024;
const NO_CHANGES: Readonly<JsonObject> = Object.freeze({});

/** Learns how many bytes are about to be parsed, and may throw to prevent it. */
export type OnParse = (bytes: number) => void;

/** The text that a document and its changed versions share, and what has been parsed of it. */
class Original {
  readonly outline: Outline;
  readonly onParse: OnParse | undefined;
  #whole: JsonObject | undefined;
  #members: Map<Token, unknown> | undefined;
  /** The first object that was seen to repeat a key. */
  #repeating: Token | undefined;
  #refusesRepeats = false;

  constructor(bytes: Buffer, onParse?: OnParse) {
    this.outline = new Outline(bytes);
    this.onParse = onParse;
    if (this.outline.kindOf(ROOT) !== "object") {
      throw new ZerolayerError("invalid_json", "The body must be a JSON object.", { status: 400 });
    }
    if (bytes.length <= SMALL_BYTES) this.#whole = this.#parse(ROOT) as JsonObject;
  }

  keys(): string[] {
    const { outline } = this;
    if (this.#whole) return Object.keys(this.#whole);
    return outline.childrenOf(ROOT).map((key) => outline.parse(key) as string);
  }

  has(key: string): boolean {
    if (this.#whole) return Object.hasOwn(this.#whole, key);
    return this.outline.member(ROOT, key) !== undefined;
  }

  get(key: string): unknown {
    if (this.#whole) return Object.hasOwn(this.#whole, key) ? this.#whole[key] : undefined;
    const token = this.outline.member(ROOT, key);
    return token && this.#member(token);
  }

  get whole(): JsonObject {
    if (this.#whole) return this.#whole;
    const { outline } = this;
    const whole: JsonObject = {};
    for (const key of outline.childrenOf(ROOT)) {
      setKey(whole, outline.parse(key) as string, this.#member(outline.valueAt(key)));
    }
    this.#whole = whole;
    return whole;
  }

  refuseRepeatedKeys(): void {
    if (this.#refusesRepeats) return;
    if (new Set(this.keys()).size < this.outline.childrenOf(ROOT).length) this.#repeating = ROOT;
    if (this.#repeating !== undefined) throw repeatedKey(this.outline, this.#repeating);
    this.#refusesRepeats = true;
  }

  forgetParsed(): void {
    this.#whole = undefined;
    this.#members = undefined;
  }

  isParsed(token: Token): boolean {
    return this.#whole !== undefined || this.#members?.has(token) === true;
  }

  parseAt(token: Token): unknown {
    this.onParse?.(this.outline.endOf(token) - this.outline.startOf(token));
    return this.#parse(token);
  }

  #member(token: Token): unknown {
    this.#members ??= new Map();
    if (!this.#members.has(token)) this.#members.set(token, this.parseAt(token));
    return this.#members.get(token);
  }

  #parse(token: Token): unknown {
    return parseWithSources(this.outline, token, (object) => {
      if (this.#refusesRepeats) throw repeatedKey(this.outline, object);
      this.#repeating ??= object;
    });
  }
}

/**
 * A JSON object together with its bytes. A field is parsed when it is first read. `with` makes a
 * changed version, and writing that copies all that is unchanged from the bytes, so long numbers,
 * escapes and the order of keys survive. A key that is looked up has at most 32 ASCII characters.
 */
export class JsonDocument {
  readonly #original: Original;
  readonly #changes: JsonObject;

  private constructor(original: Original, changes: JsonObject) {
    this.#original = original;
    this.#changes = changes;
  }

  /** Throws a 400 unless the bytes have the structure of a JSON object. */
  static parse(bytes: Buffer, onParse?: OnParse): JsonDocument {
    return new JsonDocument(new Original(bytes, onParse), NO_CHANGES);
  }

  /** The text as it came, without any changes. */
  get outline(): Outline {
    return this.#original.outline;
  }

  get isChanged(): boolean {
    return this.#changes !== NO_CHANGES;
  }

  /** Every field, parsed. */
  get value(): Readonly<JsonObject> {
    if (!this.isChanged) return this.#original.whole;
    const value = { ...this.#original.whole };
    for (const key in this.#changes) {
      if (this.#changes[key] === undefined) delete value[key];
      else value[key] = this.get(key);
    }
    return value;
  }

  /** The keys of the text as it came. */
  originalKeys(): string[] {
    return this.#original.keys();
  }

  has(key: string): boolean {
    if (Object.hasOwn(this.#changes, key)) return this.#changes[key] !== undefined;
    return this.#original.has(key);
  }

  get(key: string): unknown {
    if (!Object.hasOwn(this.#changes, key)) return this.#original.get(key);
    const value = this.#changes[key];
    return value instanceof RawJson ? value.value : value;
  }

  /** Where a list's items stand in the outline, if the field is one that is unchanged and unread. */
  unparsedItems(key: string): Token[] | undefined {
    const { outline } = this;
    const list = Object.hasOwn(this.#changes, key) ? undefined : outline.member(ROOT, key);
    if (!list || outline.kindOf(list) !== "array" || this.isParsed(list)) return undefined;
    return outline.childrenOf(list);
  }

  /** Whether the field whose value this is has been read, and so has had its JSON checked. */
  isParsed(value: Token): boolean {
    return this.#original.isParsed(value);
  }

  /** Parses any one value of the outline, as strictly as a field, and does not keep it. */
  parseAt(token: Token): unknown {
    return this.#original.parseAt(token);
  }

  /** A version with new values for some fields. `undefined` removes one. */
  with(changes: Readonly<JsonObject>): JsonDocument {
    return new JsonDocument(this.#original, Object.assign({}, this.#changes, changes));
  }

  /**
   * Parsers disagree on which of two equal keys counts, so such a text has no one meaning. This
   * throws a 400 if the outermost object or a parsed field repeats a key. From then on, so does
   * reading a field that repeats one.
   */
  refuseRepeatedKeys(): void {
    this.#original.refuseRepeatedKeys();
  }

  /** A document of the same meaning, whose outline shows the changes too. */
  rewritten(): JsonDocument {
    const bytes = this.toBuffer();
    this.#original.forgetParsed();
    return JsonDocument.parse(bytes, this.#original.onParse);
  }

  /**
   * Keeps only bytes, which take a fraction of the memory of parsed values. The meaning stays, and a
   * field that is read again is parsed again.
   */
  forgetParsed(): void {
    for (const [key, value] of Object.entries(this.#changes)) {
      if (typeof value !== "object") continue;
      const out = new Output();
      splice(out, value);
      this.#changes[key] = new RawJson(out.toParts());
    }
    this.#original.forgetParsed();
  }

  get byteLength(): number {
    return this.isChanged ? this.#write().byteLength : this.outline.bytes.length;
  }

  /** The bytes in pieces, most of which share memory with the original. */
  toParts(): Buffer[] {
    return this.#write().toParts();
  }

  toBuffer(): Buffer {
    return this.isChanged ? this.#write().toBuffer() : this.outline.bytes;
  }

  #write(): Output {
    const { outline } = this;
    const edits: Edits = { replaced: new Map(), added: [] };
    for (const key in this.#changes) {
      const token = outline.member(ROOT, key);
      if (token) edits.replaced.set(token, this.#changes[key]);
      else edits.added.push([key, this.#changes[key]]);
    }
    const out = new Output();
    out.copy(outline.bytes, 0, outline.startOf(ROOT));
    spliceObject(out, outline, ROOT, edits);
    out.copy(outline.bytes, outline.endOf(ROOT));
    return out;
  }
}

function repeatedKey(outline: Outline, object: Token): ZerolayerError {
  const seen = new Set<unknown>();
  const isRepeat = (key: Token): boolean => seen.size === seen.add(outline.parse(key)).size;
  const key = outline.childrenOf(object).find(isRepeat) as Token;
  const name = String(outline.parse(key)).slice(0, 100);
  const message = `The key "${name}" comes twice in one object, the second time at byte ${outline.startOf(key)}. Send it once.`;
  return new ZerolayerError("duplicate_key", message, { status: 400 });
}
