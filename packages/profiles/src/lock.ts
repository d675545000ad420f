import type { ProfileLock } from "@zerolayer/schema/profiles";
import { type ReadDocument, readDocument } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/profiles";
import type { Profile } from "./profile.ts";
import type { ProfileSet } from "./set.ts";

export const LOCK_FILE = "profiles.lock.json";

export type Lock = ReadDocument<ProfileLock>;

/** How a version differs from what the lock records. */
export interface LockChange {
  /** `name@version`. */
  id: string;
  kind: "added" | "changed" | "removed";
}

export function readLock(file: string, text: string): Lock {
  return readDocument(text, shapes.ProfileLock, file);
}

export function formatLock(set: ProfileSet): string {
  const profiles = Object.fromEntries(set.all.map(({ id, hash }) => [id, hash]));
  return `${JSON.stringify({ version: 1, profiles } satisfies ProfileLock, null, 2)}\n`;
}

export function lockChanges(set: ProfileSet, lock?: Lock): LockChange[] {
  const locked = new Map(Object.entries(lock?.value.profiles ?? {}));
  const changes: LockChange[] = [];
  for (const { id, hash } of set.all) {
    if (locked.get(id) !== hash) changes.push({ id, kind: locked.has(id) ? "changed" : "added" });
    locked.delete(id);
  }
  for (const id of locked.keys()) changes.push({ id, kind: "removed" });
  return changes;
}

/** Throws unless the set is exactly what the lock approves. */
export function checkLock(set: ProfileSet, lock: Lock): void {
  const changes = lockChanges(set, lock);
  if (changes.length === 0) return;
  const differing = new Set(changes.map(({ id }) => id));
  throw lock.error(
    changes.map(({ id, kind }) => ({
      location: ["profiles", id],
      message: `${explain(kind, set.find(id), differing)} run \`zerolayer profiles lock\` to approve that.`,
    })),
  );
}

function explain(
  kind: LockChange["kind"],
  profile: Profile | undefined,
  differing: Set<string>,
): string {
  if (!profile) return "This version is locked, but no file has it. Restore the file, or";
  const { file, parent, builtIn } = profile;
  if (kind === "added") return `${file} is a version that is not locked. Remove it, or`;
  if (builtIn) return "This release of zerolayer has another text for it. Use the earlier one, or";
  if (parent && differing.has(parent.id)) {
    return `${file} now inherits from a new or changed ${parent.id}. Have \`extends\` name the version that was locked, or`;
  }
  return `${file} has changed since it was locked. Put the change in a new version, or`;
}
