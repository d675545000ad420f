import { existsSync } from "node:fs";
import type { KeyFile, KeyRecord } from "@zerolayer/schema/gateway";
import { type Problem, readDocument } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/gateway";
import { readText } from "../config.ts";

export async function readKeys(file: string): Promise<KeyRecord[]> {
  return parseKeys(await readText(file), file);
}

/** Changes the file under a lock, so that one command cannot undo another's revocation. */
export async function updateKeys<Result>(
  file: string,
  change: (keys: KeyRecord[]) => Result,
): Promise<Result> {
  const { default: lockfile } = await import("proper-lockfile");
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const retries = { retries: 200, minTimeout: 20, maxTimeout: 100 };
  const unlock = await lockfile.lock(file, { realpath: false, retries });
  try {
    const keys = existsSync(file) ? await readKeys(file) : [];
    const result = change(keys);
    const text = `${JSON.stringify({ version: 1, keys } satisfies KeyFile, null, 2)}\n`;
    parseKeys(text, `${file} (not written)`);
    await writeFileAtomic(file, text);
    return result;
  } finally {
    await unlock();
  }
}

function parseKeys(text: string, file: string): KeyRecord[] {
  const { value, error } = readDocument(text, shapes.KeyFile, file);
  const problems = [...problemsOf(value.keys)];
  if (problems.length > 0) throw error(problems);
  return value.keys;
}

function* problemsOf(keys: KeyRecord[]): Iterable<Problem> {
  const seen = { id: new Set<string>(), hash: new Set<string>() };
  for (const [index, key] of keys.entries()) {
    for (const field of ["id", "hash"] as const) {
      const message = `Another key has this ${field}. Remove one of them.`;
      if (seen[field].has(key[field])) yield { location: ["keys", index, field], message };
      seen[field].add(key[field]);
    }
    for (const { expires } of [key, ...(key.retiring ?? [])]) {
      if (expires === undefined || !Number.isNaN(Date.parse(expires))) continue;
      const message = `"${expires}" is not a time. Write it as 2027-06-30T00:00:00Z.`;
      yield { location: ["keys", index, "expires"], message };
    }
  }
}
