import { check } from "../check.ts";
import type { Diagnostic } from "../diagnostic.ts";
import type { CheckOptions } from "../options.ts";
import { Batch } from "./batch.ts";
import { checkConversation } from "./conversation.ts";
import type { LineConversation } from "./message-lines.ts";
import { type Entry, type Requests, subjectOf, unwrapPath } from "./requests.ts";
import type { Finding, Result } from "./result.ts";
import { unreadable } from "./unreadable.ts";

/** Checks the requests of one file, in order, and finds each diagnostic in the text. */
export class FileChecker {
  readonly #file: string;
  readonly #options: CheckOptions;
  readonly #batch = new Batch();

  constructor(file: string, options: CheckOptions) {
    this.#file = file;
    this.#options = options;
  }

  /**
   * `known` are the entry's diagnostics, where a repair has found them already. `more` are added
   * to them.
   */
  check(requests: Requests, entry: Entry, known?: Diagnostic[], more: Diagnostic[] = []): Result {
    const { source } = requests;
    const start =
      entry.location.length > 0
        ? requests.find(entry.location).start
        : Math.max(0, source.text.search(/\S/));
    const { line } = source.placeOf(start);
    const findings = entry.error
      ? [unreadable(entry.error, source, start)]
      : this.#find(requests, entry, line, known, more);
    const valid = findings.every(({ severity }) => severity !== "error");
    return { file: this.#file, line, valid, findings };
  }

  /** Gives one result for a conversation of many lines, with each finding on its message's line. */
  checkLines(
    { lines, messages, base, warnings = [] }: LineConversation,
    more: Diagnostic[] = [],
  ): Result {
    const values = messages.map(({ value }) => value);
    const first = (messages[0]?.line ?? lines[0]) as Requests;
    const broken = lines.flatMap((line) =>
      line.entries[0]?.error ? this.check(line, line.entries[0]).findings : [],
    );
    const found = [...checkConversation(values, this.#options), ...more].map(
      ({ rule, severity, path, message, hint, location: [, index, ...keys] }): Finding => {
        const line = messages[index as number]?.line ?? first;
        const { from, end } = line.find([...base, ...keys]);
        return { rule, severity, path, message, hint, place: line.source.placeOf(from, end) };
      },
    );
    const findings = broken.concat(warnings, found);
    const valid = findings.every(({ severity }) => severity !== "error");
    return { file: this.#file, line: first.piece.line, valid, findings };
  }

  #diagnose(entry: Entry): Diagnostic[] {
    return entry.isConversation
      ? checkConversation(entry.value, this.#options)
      : check(...subjectOf(entry, this.#options)).diagnostics;
  }

  #find(
    requests: Requests,
    entry: Entry,
    line: number,
    known: Diagnostic[] | undefined,
    more: Diagnostic[],
  ): Finding[] {
    const across = entry.batch ? this.#batch.add(entry, line) : [];
    const diagnostics = [...across, ...(known ?? this.#diagnose(entry)), ...more];
    const wrappers = entry.batch ? 2 : entry.isConversation ? 1 : 0;
    return diagnostics.map(({ rule, severity, path, message, hint, location }) => {
      const isOfBody = entry.batch && (location[0] !== "requests" || location.length === 1);
      const keys = isOfBody ? location : [...entry.location, ...location.slice(wrappers)];
      const { from, end } = requests.find(keys);
      const place = requests.source.placeOf(from, end);
      return { rule, severity, path: unwrapPath(path, entry), message, hint, place };
    });
  }
}
