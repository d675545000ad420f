// Loading has three stages. source.ts reads each file into front matter and a body. link.ts
// compiles each source after its parent, into a `Profile` with its params, guards, templates and
// hash. lock.ts then compares the hashes with the folder's lock. The result never changes, and a
// reload makes a new one.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { decodeText } from "@zerolayer/wire/json";
import { glob } from "tinyglobby";
import writeFileAtomic from "write-file-atomic";
import { builtInFiles } from "./gen/built-in.ts";
import { link } from "./link.ts";
import {
  checkLock,
  formatLock,
  LOCK_FILE,
  type Lock,
  type LockChange,
  lockChanges,
  readLock,
} from "./lock.ts";
import type { Profile } from "./profile.ts";
import { ProfileSet } from "./set.ts";
import { invalidFile, mapAll, readSource } from "./source.ts";

export interface LoadOptions {
  /** Loads versions that the lock does not approve, for an author who is still writing them. */
  ignoreLock?: boolean;
}

let builtIns: Profile[] | undefined;

/**
 * The built-in profiles and those in a folder, checked against the folder's lock if it has one.
 * Any fault throws `invalid_file`, with the file and line of each, and nothing is half loaded.
 */
export async function loadProfiles(
  folder?: string,
  options: LoadOptions = {},
): Promise<ProfileSet> {
  if (folder === undefined) return compileProfiles({});
  const files = await readProfileFiles(folder);
  return compileProfiles(files, options.ignoreLock ? undefined : await findLock(folder));
}

/** The built-in profiles and these, which are texts by file name. */
export function compileProfiles(files: Record<string, string>, lock?: Lock): ProfileSet {
  builtIns ??= link(
    Object.entries(builtInFiles).map(([name, text]) => readSource(`built-in:${name}`, text, true)),
  );
  const sources = mapAll(Object.entries(files), ([file, text]) => readSource(file, text));
  // A built-in that came with an upgrade is not approved, but is no reason to stop the start.
  const approved = builtIns.filter(({ id }) => !lock || id in lock.value.profiles);
  const set = new ProfileSet([...approved, ...link(sources, approved)]);
  if (lock) checkLock(set, lock);
  return set;
}

/** A profile of the set or, where the argument is a path, a file whose parent is in the set. */
export async function openProfile(set: ProfileSet, referenceOrPath: string): Promise<Profile> {
  if (set.find(referenceOrPath) || !/[\\/]|\.md$/i.test(referenceOrPath))
    return set.get(referenceOrPath);
  const source = readSource(referenceOrPath, await readText(referenceOrPath));
  return link([source], set.all)[0] as Profile;
}

/** How the set differs from the folder's lock, if it has one. */
export async function compareWithLock(
  set: ProfileSet,
  folder: string,
): Promise<LockChange[] | undefined> {
  const lock = await findLock(folder);
  return lock && lockChanges(set, lock);
}

/** Records every version's hash in the folder's lock, and says what that changed. */
export async function lockProfiles(folder: string): Promise<LockChange[]> {
  const set = await loadProfiles(folder, { ignoreLock: true });
  const changes = (await compareWithLock(set, folder)) ?? lockChanges(set);
  if (changes.length > 0) await writeFileAtomic(join(folder, LOCK_FILE), formatLock(set));
  return changes;
}

/** Every `.md` file under the folder, but for READMEs and hidden files. */
async function readProfileFiles(folder: string): Promise<Record<string, string>> {
  // A glob would pass over a folder that is missing or cannot be read.
  await readdir(folder).catch((error: unknown) => {
    const message = `${folder}: The folder of profiles cannot be read. ${messageOf(error)}`;
    throw new ZerolayerError("unreadable_folder", message);
  });
  const ignore = ["**/readme.md", "**/node_modules"];
  const names = await glob("**/*.md", { cwd: folder, ignore, caseSensitiveMatch: false });
  const files: Record<string, string> = {};
  for (const name of names.sort()) files[join(folder, name)] = await readText(join(folder, name));
  return files;
}

async function findLock(folder: string): Promise<Lock | undefined> {
  if (!(await readdir(folder)).includes(LOCK_FILE)) return undefined;
  const file = join(folder, LOCK_FILE);
  return readLock(file, await readText(file));
}

export async function readText(file: string): Promise<string> {
  try {
    return decodeText(await readFile(file));
  } catch (error) {
    throw invalidFile(`${file}: ${messageOf(error)}`);
  }
}
