// The reading side of the journal, which copies its files to the database.

import { hash } from "node:crypto";
import { readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { DatabaseConfig } from "@zerolayer/schema/gateway";
import type { Log } from "../../core/log.ts";
import type { Database } from "../database.ts";
import { type Evidence, isEvidence } from "../rollouts/evidence.ts";
import { putEvidence } from "../rollouts/write.ts";
import { type Observation, putObservation } from "./audit.ts";
import { ABANDONED_MS, FILE_SUFFIX } from "./journal.ts";
import { COLUMNS, type Values } from "./row.ts";
import { inLedger, putValues } from "./write.ts";

export interface WaitingFile {
  name: string;
  bytes: number;
  /** Nothing more will be written to it, so it can be deleted once it has been copied. */
  isFinished: boolean;
}

/** Each database has a journal of its own, so that two configs can share a data folder. */
export function journalFolderOf(dataFolder: string, { url }: DatabaseConfig): string {
  const server = url.startsWith("sqlite:") ? undefined : new URL(url);
  const name = server ? server.host + server.pathname : url;
  return join(dataFolder, "zerolayer.journal", hash("sha256", name).slice(0, 12));
}

/** The journal's files, oldest first. */
export async function listFiles(folder: string): Promise<WaitingFile[]> {
  const abandonedBefore = Date.now() - ABANDONED_MS;
  const names = (await readdir(folder).catch(ifMissing)) ?? [];
  const files: WaitingFile[] = [];
  for (const name of names.filter((each) => each.endsWith(FILE_SUFFIX)).sort()) {
    const found = await stat(join(folder, name)).catch(ifMissing);
    if (found) files.push({ name, bytes: found.size, isFinished: found.mtimeMs < abandonedBefore });
  }
  return files;
}

/**
 * Copies a file to the database, and then deletes it if it is finished. A finished file with a line
 * that cannot be read is renamed instead, once its other lines have been copied.
 */
export async function replayFile(
  database: Database,
  folder: string,
  { name, isFinished }: Pick<WaitingFile, "name" | "isFinished">,
  log: Log,
): Promise<void> {
  const file = join(folder, name);
  const text = await readFile(file, "utf8").catch(ifMissing);
  if (text === undefined) return;
  const damaged = await replayLines(database, text);
  if (!isFinished) return;
  if (damaged === 0) return rm(file, { force: true });
  log({ level: "error", event: "ledger_file_damaged", file: `${file}.damaged`, lines: damaged });
  await rename(file, `${file}.damaged`).catch(ifMissing);
}

/** Copies lines to the database in one transaction, and returns how many could not be read. */
export async function replayLines(database: Database, text: string): Promise<number> {
  const rows: Values[] = [];
  const observations: Observation[] = [];
  const evidence: Evidence[] = [];
  // What follows the last newline is a write that has not returned, so no caller has its answer.
  const lines = text.split("\n").slice(0, -1);
  for (const line of lines) {
    const value = parse(line);
    if (Array.isArray(value) && value.length === COLUMNS.length) rows.push(value as Values);
    else if (isEvidence(value)) evidence.push(value);
    else if ((value as Observation | undefined)?.state) observations.push(value as Observation);
  }
  const readable = rows.length + observations.length + evidence.length;
  if (readable > 0) {
    await inLedger(database, async (tx) => {
      if (rows.length > 0) await putValues(tx, database.dialect, rows);
      for (const observation of observations) await putObservation(tx, observation);
      await putEvidence(tx, evidence);
    });
  }
  return lines.length - readable;
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Another process may delete a file at any moment, once it has copied it. */
function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT") return undefined;
  throw error;
}
