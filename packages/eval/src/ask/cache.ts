// What earlier runs have paid for. The file is a log with a line for each entry, appended as soon as
// it is known, so a run that is killed loses at most the line that it was writing. The last line for
// a key wins. The log is rewritten only when there is something to drop.

import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";

const MAX_BYTES = 200_000_000;
/** A model's name may come to stand for another model. The API keeps a batch's results for 29 days. */
const MAX_AGE_MS = 30 * 86_400_000;

interface Entry<Value> {
  key: string;
  at: number;
  /** An entry with no value deletes its key. */
  value?: Value;
  /** It serves only to resume a run that did not finish. */
  isTemporary?: boolean;
}

/** Makes a folder that only this user can read, and that git ignores. One that exists is left alone. */
export function makeCacheFolder(folder: string): void {
  if (mkdirSync(folder, { recursive: true, mode: 0o700 }))
    writeFileSync(join(folder, ".gitignore"), "*\n");
}

/** A bounded map on disk. */
export class Cache<Value> implements Disposable {
  readonly #file: string;
  readonly #maxBytes: number;
  /** Oldest first. */
  readonly #entries = new Map<string, Entry<Value> & { bytes: number }>();
  #descriptor: number | undefined;
  #fileBytes = 0;

  constructor(folder: string, name: string, maxBytes: number = MAX_BYTES) {
    this.#file = join(folder, `${name}.jsonl`);
    this.#maxBytes = maxBytes;
    makeCacheFolder(folder);
    const log = readFileSync(this.#file, { flag: "a+" });
    let hasExpired = false;
    for (const [entry, bytes] of entriesIn<Value>(log)) {
      if (Date.now() - entry.at < MAX_AGE_MS) this.#remember(entry, bytes);
      else hasExpired = true;
    }
    this.#fileBytes = log.length;
    if (hasExpired) this.#rewrite();
  }

  get(key: string): Value | undefined {
    return this.#entries.get(key)?.value;
  }

  entries(): [key: string, value: Value][] {
    return [...this.#entries].map(([key, { value }]) => [key, value as Value]);
  }

  /** The entry has been written when this returns. `undefined` deletes the key. */
  set(key: string, value: Value | undefined, isTemporary = false): void {
    const entry = { key, at: Date.now(), value, isTemporary: isTemporary || undefined };
    const line = lineOf(entry);
    this.#descriptor ??= openSync(this.#file, "a");
    appendFileSync(this.#descriptor, line);
    const bytes = Buffer.byteLength(line);
    this.#remember(entry, bytes);
    this.#fileBytes += bytes;
    if (this.#fileBytes > this.#maxBytes) this.#rewrite();
  }

  /** Drops those of these keys that were kept only for resuming. */
  dropTemporary(keys: Iterable<string>): void {
    for (const key of keys) if (this.#entries.get(key)?.isTemporary) this.set(key, undefined);
  }

  [Symbol.dispose](): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #remember(entry: Entry<Value>, bytes: number): void {
    this.#entries.delete(entry.key);
    if (entry.value !== undefined) this.#entries.set(entry.key, { ...entry, bytes });
  }

  /** Keeps the newest entries, up to three quarters of the bound, so that rewrites stay rare. */
  #rewrite(): void {
    this.#fileBytes = [...this.#entries.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const { key, bytes } of this.#entries.values()) {
      if (this.#fileBytes <= this.#maxBytes * 0.75) break;
      this.#entries.delete(key);
      this.#fileBytes -= bytes;
    }
    this[Symbol.dispose]();
    const lines = [...this.#entries.values()].map(({ bytes: _, ...entry }) => lineOf(entry));
    writeFileAtomic.sync(this.#file, lines.join(""));
  }
}

/** The line break comes first, so that an entry never continues a line that a crash cut short. */
function lineOf(entry: Entry<unknown>): string {
  return `\n${JSON.stringify(entry)}`;
}

function* entriesIn<Value>(log: Buffer): Generator<[Entry<Value>, bytes: number]> {
  for (const line of log.toString().split("\n")) {
    try {
      const entry = JSON.parse(line);
      if (typeof entry.key === "string") yield [entry, Buffer.byteLength(line) + 1];
    } catch {
      // A line that was cut short costs one more request.
    }
  }
}
