import { once } from "node:events";
import type { Writable } from "node:stream";
import { type Format, githubFormat, jsonFormat, summaryOf, type Totals } from "./report.ts";
import type { Result } from "./result.ts";
import { textFormat } from "./text-format.ts";

export type FormatName = "text" | "json" | "github";

export type Output = Writable & { isTTY?: boolean; hasColors?: () => boolean };

const PROGRESS_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** Waits for a slow reader, so that what it has not read does not pile up. */
export async function write(output: Writable, data: string | Uint8Array): Promise<void> {
  if (data.length > 0 && !output.write(data)) await once(output, "drain");
}

/** Prints results as they come, and counts them. */
export class Reporter {
  readonly totals: Totals = { requests: 0, invalid: 0, errors: 0, warnings: 0 };
  readonly #format: Format;
  readonly #output: Output;
  readonly #status: Output;
  #progressDue = performance.now() + PROGRESS_MS;
  #showsProgress = false;

  /** `status` gets the progress, if it is a terminal, and what is wrong with whole files. */
  constructor(format: FormatName, output: Output, status: Output) {
    const text = textFormat(output.hasColors?.() ?? false);
    this.#format = { text, json: jsonFormat, github: githubFormat }[format];
    this.#output = output;
    this.#status = status;
  }

  async add(result: Result): Promise<void> {
    const { totals } = this;
    const text = this.#format.result(result, totals.requests++);
    if (!result.valid) totals.invalid++;
    if (result.changes) totals.changes = (totals.changes ?? 0) + result.changes.length;
    for (const { severity } of result.findings) totals[`${severity}s`]++;
    if (text) await this.print(this.#output, text);
    this.#showProgress();
  }

  end(): Promise<void> {
    return this.print(this.#output, this.#format.end(this.totals));
  }

  /** Writes to a stream that may share its terminal with the progress. */
  print(output: Output, data: string | Uint8Array): Promise<void> {
    if (output.isTTY) {
      if (this.#showsProgress) this.#status.write(CLEAR_LINE);
      this.#showsProgress = false;
    }
    return write(output, data);
  }

  #showProgress(): void {
    if (!this.#status.isTTY || performance.now() < this.#progressDue) return;
    this.#status.write(CLEAR_LINE + summaryOf(this.totals).trimEnd());
    this.#showsProgress = true;
    this.#progressDue = performance.now() + PROGRESS_MS;
  }
}
