import { existsSync } from "node:fs";
import { Option } from "@commander-js/extra-typings";
import type { Profile, ProfileSet } from "@zerolayer/profiles";

export const DEFAULT_DIR = "profiles";
export const PROFILE_ARGUMENT = "`name`, `name@version` or the path of a file";

export const dirOption = new Option("--dir <folder>", "the folder of your profiles").default(
  DEFAULT_DIR,
);
export const formatOption = new Option("--format <format>", "how to print")
  .choices(["text", "json"] as const)
  .default("text" as const);

/** The built-ins can be looked at before there is a folder. One that was named must exist. */
export function folderOf(dir: string): string | undefined {
  return dir === DEFAULT_DIR && !existsSync(dir) ? undefined : dir;
}

/** With the versions that are not locked yet, as an author looks at those before locking them. */
export async function loadDrafts(dir: string): Promise<ProfileSet> {
  const { loadProfiles } = await import("@zerolayer/profiles");
  return loadProfiles(folderOf(dir), { ignoreLock: true });
}

export async function loadDraft(
  dir: string,
  referenceOrPath: string,
): Promise<[Profile, ProfileSet]> {
  const { openProfile } = await import("@zerolayer/profiles");
  const set = await loadDrafts(dir);
  return [await openProfile(set, referenceOrPath), set];
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Prints rows in columns, under a heading if there is one. No rows print nothing. */
export function printTable(rows: string[][], heading?: string): void {
  if (rows.length === 0) return;
  if (heading) console.log(`\n${heading}`);
  const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  for (const row of rows) {
    const cells = row.map((cell, at) => cell.replaceAll("\n", " ").padEnd(widths?.[at] ?? 0));
    console.log(`${heading ? "  " : ""}${cells.join("  ")}`.trimEnd());
  }
}
