import type { Writable } from "node:stream";

/** One line of the log. It never holds a key, a prompt or an answer. */
export interface LogEntry {
  level: "info" | "error";
  event: string;
  [detail: string]: unknown;
}

export type Log = (entry: LogEntry) => void;

const FLUSH_MS = 20;
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** Writes JSON lines in batches. Lines that a stuck reader leaves no room for are dropped. */
export function jsonLines(out: Writable): Log {
  let batch = "";
  let now = 0;
  let time = "";
  const flush = (): void => {
    if (out.writableLength < MAX_BACKLOG_BYTES) out.write(batch);
    batch = "";
  };
  return (entry) => {
    if (batch === "") setTimeout(flush, FLUSH_MS);
    if (now !== Date.now()) {
      now = Date.now();
      time = new Date(now).toISOString();
    }
    batch += `{"time":"${time}",${JSON.stringify(entry).slice(1)}\n`;
  };
}
