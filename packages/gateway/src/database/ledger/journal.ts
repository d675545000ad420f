// Rows reach the database through the journal: a folder of files with one JSON value on each line.
// A line is appended synchronously, so from then on it survives the end of the process.
//
// Each file has one writer, but any process may copy it to the database, since that is idempotent.
// Only deleting needs care, and it takes no lock. A writer touches its file twice a second,
// and others delete a file only if it was untouched for `ABANDONED_MS` when they began to read it.
// A writer that finds it was paused for `LEASE_MS` gives the file up, and repeats its last line in
// a new one.

import { randomBytes } from "node:crypto";
import { closeSync, fdatasync, futimesSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { messageOf } from "@zerolayer/wire";
import type { Log } from "../../core/log.ts";

/** The number is the version of the format. A gateway leaves the files of other versions alone. */
export const FILE_SUFFIX = ".1.jsonl";
export const ABANDONED_MS = 5000;
const LEASE_MS = 2000;
/** A file is copied in one transaction, and is parsed in one turn of the event loop. */
const MAX_FILE_BYTES = 512 * 1024;

interface OpenFile {
  name: string;
  fd: number;
  bytes: number;
  touchedAt: number;
}

/** One process's side of the journal. No method throws. */
export class Journal {
  /** How much has been appended in all, counting a character as a byte. */
  bytes = 0;
  /** The lines that the disk has refused. `renew` tries them again. */
  unwritten = "";
  readonly #folder: string;
  readonly #log: Log;
  readonly #writer = randomBytes(6).toString("hex");
  #count = 0;
  #file: OpenFile | undefined;
  #finished: string[] = [];

  constructor(folder: string, log: Log) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Takes whole lines. */
  append(lines: string): void {
    const isFailing = this.unwritten !== "";
    this.unwritten += lines;
    if (!isFailing) this.#flush(false);
  }

  #flush(wasFailing: boolean): void {
    try {
      if (!this.#write(this.unwritten) && !this.#write(this.unwritten)) {
        throw new Error(`A write took more than ${LEASE_MS} ms.`);
      }
      this.unwritten = "";
      if (wasFailing) this.#log({ level: "info", event: "ledger_disk_up" });
    } catch (error) {
      // A part of a line may have been written, so nothing more goes in this file.
      this.#finishFile();
      if (wasFailing) return;
      this.#log({ level: "error", event: "ledger_disk_down", message: messageOf(error) });
    }
  }

  /** Keeps other processes from deleting the open file. Call it twice a second. */
  renew(): void {
    if (this.unwritten) this.#flush(true);
    const file = this.#file;
    if (!file) return;
    const now = Date.now();
    try {
      futimesSync(file.fd, now / 1000, now / 1000);
      if (isLeased(file)) file.touchedAt = now;
    } catch {
      // The lease runs out, and the next line starts a new file.
    }
  }

  /** Asks the system to put the open file on the disk itself, where it survives a loss of power. */
  async sync(): Promise<void> {
    if (this.#file) await promisify(fdatasync)(this.#file.fd).catch(() => {});
  }

  /** Finishes the open file, and returns the names of all files finished since the last call. */
  takeFiles(): string[] {
    this.#finishFile();
    return this.#finished.splice(0);
  }

  /** Returns false if the file may have been deleted without these lines having been read. */
  #write(lines: string): boolean {
    this.#file ??= this.#openFile();
    const file = this.#file;
    const now = Date.now();
    writeFileSync(file.fd, lines);
    const isSafe = isLeased(file);
    file.touchedAt = now;
    file.bytes += lines.length;
    this.bytes += lines.length;
    if (!isSafe || file.bytes > MAX_FILE_BYTES) this.#finishFile();
    return isSafe;
  }

  #openFile(): OpenFile {
    const touchedAt = Date.now();
    // Names sort by time, which is the order in which files are copied.
    const serial = String(this.#count++).padStart(9, "0");
    const name = `${touchedAt}-${this.#writer}-${serial}${FILE_SUFFIX}`;
    mkdirSync(this.#folder, { recursive: true });
    return { name, fd: openSync(join(this.#folder, name), "ax"), bytes: 0, touchedAt };
  }

  #finishFile(): void {
    const file = this.#file;
    if (!file) return;
    this.#file = undefined;
    this.#finished.push(file.name);
    try {
      closeSync(file.fd);
    } catch (error) {
      this.#log({ level: "error", event: "ledger_disk_down", message: messageOf(error) });
    }
  }
}

function isLeased({ touchedAt }: OpenFile): boolean {
  return Date.now() - touchedAt < LEASE_MS;
}
