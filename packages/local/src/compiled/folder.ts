import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { CompiledProfile } from "./compiled.ts";
import { EXTENSION, readCompiled, refusal } from "./file.ts";

export interface FolderRequest {
  /** The folder of profiles, if there is one. */
  folder: string | undefined;
  /** The hash of each profile that is served, by `name@version`. */
  hashes: Record<string, string>;
}

export function fileOf(folder: string, id: string): string {
  return join(folder, id + EXTENSION);
}

/**
 * Reads every compiled profile that lies directly in a folder of profiles. Throws, with the file's
 * name, if one was not compiled from a profile that is served and on this model.
 */
export async function readFolder(
  { folder, hashes }: FolderRequest,
  model: { name: string; hash(): Promise<string> },
): Promise<CompiledProfile[]> {
  if (folder === undefined) return [];
  const names = (await readdir(folder)).filter((name) => name.endsWith(EXTENSION));
  const found: CompiledProfile[] = [];
  // Hidden files are passed over, as they are among the profiles themselves.
  for (const name of names.filter((each) => !each.startsWith(".")).sort()) {
    const path = join(folder, name);
    const compiled = await readCompiled(path);
    const { id, hash } = compiled.profile;
    if (path !== fileOf(folder, id)) {
      throw refusal(path, `It holds ${id}, so its name must be ${id}${EXTENSION}.`);
    }
    if (!Object.hasOwn(hashes, id)) throw refusal(path, `It is stale: there is no profile ${id}.`);
    if (hashes[id] !== hash) throw refusal(path, `It is stale: ${id} has changed since.`);
    if (compiled.model.hash !== (await model.hash())) {
      const other = compiled.model.name === model.name ? "other files of" : "another model,";
      const cause = `It was compiled on ${other} ${compiled.model.name}, and ZEROLAYER_LOCAL_MODEL chooses ${model.name}.`;
      throw refusal(path, cause);
    }
    found.push(compiled);
  }
  return found;
}
