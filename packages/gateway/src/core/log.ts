/** One line of the log. It never holds a key, a prompt or an answer. */
export interface LogEntry {
  level: "info" | "warn" | "error";
  event: string;
  [detail: string]: unknown;
}

export type Log = (entry: LogEntry) => void;
