import { existsSync } from "node:fs";
import type { KeyFile, KeyRecord } from "@zerolayer/schema/gateway";
import { type Problem, readDocument } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/gateway";
import { readText } from "../config/config.ts";
import { parseTime } from "./time.ts";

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
    // A file that needs nothing new stays at version 1, so that older gateways see a revocation.
    const version = keys.some((key) => key.public_keys) ? 2 : 1;
    const text = `${JSON.stringify({ version, keys } satisfies KeyFile, null, 2)}\n`;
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
    for (const [nth, publicKey] of (key.public_keys ?? []).entries()) {
      if (/^[\w-]{43}$/.test(publicKey)) continue;
      const message = "A public key is 43 characters of base64url. Restore it, or remove it.";
      yield { location: ["keys", index, "public_keys", nth], message };
    }
    for (const [place, time] of timesOf(key)) {
      if (time === undefined || parseTime(time) !== undefined) continue;
      const message = `"${time}" is not a date or a time that exists. Write it as 2027-06-30T00:00:00Z.`;
      yield { location: ["keys", index, ...place], message };
    }
  }
}

function* timesOf(key: KeyRecord): Iterable<[place: Problem["location"], time?: string]> {
  yield [["expires"], key.expires];
  for (const [index, { expires }] of (key.retiring ?? []).entries()) {
    yield [["retiring", index, "expires"], expires];
  }
  // Any text in `revoked` revokes the key, so a note such as "leaked" is accepted in place of a
  // date.
  if (/^\d{4}-/.test(key.revoked ?? "")) yield [["revoked"], key.revoked];
}
