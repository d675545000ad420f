// Edits a file's text in place, so valid requests and unreadable lines keep their bytes, and new
// parts are laid out like their neighbours. Saving is atomic, keeps the file's mode, writes through
// a symbolic link, and never overwrites a backup. A file that needs no change is not touched.

import { ZerolayerError } from "@zerolayer/wire";
import { parseJson, parseKeepingDigits } from "@zerolayer/wire/json";
import writeFileAtomic from "write-file-atomic";
import type { RescueOptions } from "../repair/rescue.ts";
import { backUp } from "./backup.ts";
import type { FileOptions } from "./check-files.ts";
import { FileChecker } from "./file-checker.ts";
import { fixConversation, fixRequests } from "./fix-part.ts";
import { noRequests, readInput, type Streams } from "./input.ts";
import { printable, type Totals } from "./report.ts";
import { Reporter } from "./reporter.ts";
import { Requests } from "./requests.ts";

export interface FixOptions extends FileOptions, RescueOptions {
  /** Save the file instead of printing it. If content is dropped, the old file is kept beside it. */
  write?: boolean;
}

/**
 * Repairs every request or conversation in a file, and prints the file or with `write` saves it.
 * The changes and what remains go to standard error, with their places in the repaired text.
 */
export async function fixFile(
  file: string,
  { format = "text", write, ...options }: FixOptions,
  streams: Streams,
): Promise<Totals & { backup?: string }> {
  if (write && file === "-")
    throw new ZerolayerError(
      "no_file",
      "Standard input cannot be saved. Name a file, or leave out --write.",
    );
  const reporter = new Reporter(format, streams.stderr, streams.stderr);
  const checker = new FileChecker(file, options);
  const output: Buffer[] = [];
  const parts = readInput(file, streams, (text) => parseKeepingDigits(text, parseJson));
  let dropsContent = false;
  for await (const part of options.error === undefined ? parts : await onlyOne(parts)) {
    const fixed =
      part instanceof Requests
        ? fixRequests(part, checker, options)
        : await fixConversation(part, checker, options);
    dropsContent ||= fixed.dropsContent;
    if (write) output.push(fixed.bytes);
    else await reporter.print(streams.stdout, fixed.bytes);
    for (const result of fixed.results) await reporter.add(result);
  }
  if (reporter.totals.requests === 0) throw noRequests(file);
  const backup = write && dropsContent ? await backUp(file) : undefined;
  if (write && reporter.totals.changes) await writeFileAtomic(file, Buffer.concat(output));
  if (backup && format !== "json")
    await reporter.print(streams.stderr, `Kept the old file as ${printable(backup)}.\n`);
  await reporter.end();
  return { ...reporter.totals, ...(backup && { backup }) };
}

/** The API's error is about one request, so its cure must not be made to others. */
async function onlyOne<Part>(parts: AsyncIterable<Part>): Promise<Part[]> {
  const all: Part[] = [];
  let count = 0;
  for await (const part of parts) {
    all.push(part);
    count += part instanceof Requests ? part.entries.length : 1;
    if (count > 1)
      throw new ZerolayerError(
        "invalid_option",
        "--error is about one request, but the file has several. Give the one that was refused.",
      );
  }
  return all;
}
