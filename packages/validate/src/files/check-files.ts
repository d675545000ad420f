// Checks files, and prints each result as it is read. A file named `.jsonl` or `.ndjson` is JSON
// Lines, unless its first line is a bare `[`. For any other file, and for standard input, the first
// lines decide. Text is UTF-8, and may have a BOM, CRLF and blank lines.
//
// In a report, paths start at the request, also in an array or a batch. Lines and columns count
// from 1, and columns are in UTF-16 units.

import { ZerolayerError } from "@zerolayer/wire";
import type { CheckOptions } from "../options.ts";
import { FileChecker } from "./file-checker.ts";
import { noRequests, readInput, type Streams } from "./input.ts";
import { printable, type Totals } from "./report.ts";
import { type FormatName, Reporter } from "./reporter.ts";
import { Requests } from "./requests.ts";

export interface FileOptions extends CheckOptions {
  /** `text` by default. */
  format?: FormatName;
}

/** Checks every request or conversation in the files, and reports as it goes. `-` is standard input. */
export async function checkFiles(
  files: readonly string[],
  { format = "text", ...options }: FileOptions,
  streams: Streams,
): Promise<Totals & { unreadFiles: number }> {
  const reporter = new Reporter(format, streams.stdout, streams.stderr);
  let unreadFiles = 0;
  for (const file of files) {
    const checker = new FileChecker(file, options);
    const before = reporter.totals.requests;
    try {
      for await (const part of readInput(file, streams)) {
        if (part instanceof Requests) {
          for (const entry of part.entries) await reporter.add(checker.check(part, entry));
        } else await reporter.add(checker.checkLines(part));
      }
      if (reporter.totals.requests === before) throw noRequests(file);
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      unreadFiles++;
      await reporter.print(streams.stderr, `error: ${printable(error.message)}\n`);
    }
  }
  await reporter.end();
  return { ...reporter.totals, unreadFiles };
}
