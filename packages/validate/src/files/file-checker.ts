import { check } from "../check.ts";
import type { Diagnostic } from "../diagnostic.ts";
import type { CheckOptions } from "../options.ts";
import { Batch } from "./batch.ts";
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

  /** `known` are the entry's diagnostics, where a repair has found them already. */
  check(requests: Requests, entry: Entry, known?: Diagnostic[]): Result {
    const { source } = requests;
    const start =
      entry.location.length > 0
        ? requests.find(entry.location).start
        : Math.max(0, source.text.search(/\S/));
    const { line } = source.placeOf(start);
    const findings = entry.error
      ? [unreadable(entry.error, source, start)]
      : this.#find(requests, entry, line, known);
    const valid = findings.every(({ severity }) => severity !== "error");
    return { file: this.#file, line, valid, findings };
  }

  #find(requests: Requests, entry: Entry, line: number, known?: Diagnostic[]): Finding[] {
    const across = entry.batch ? this.#batch.add(entry, line) : [];
    const diagnostics = known ?? check(...subjectOf(entry, this.#options)).diagnostics;
    return [...across, ...diagnostics].map(({ rule, severity, path, message, hint, location }) => {
      const isOfBody = entry.batch && (location[0] !== "requests" || location.length === 1);
      const keys = isOfBody
        ? location
        : [...entry.location, ...location.slice(entry.batch ? 2 : 0)];
      const { from, end } = requests.find(keys);
      const place = requests.source.placeOf(from, end);
      return { rule, severity, path: unwrapPath(path, entry), message, hint, place };
    });
  }
}
