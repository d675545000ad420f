import { createWriteStream, existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, randomId } from "@zerolayer/wire";

export interface Download {
  model: string;
  file: string;
  /** Bytes so far. */
  loaded: number;
  /** Absent until it is known, which at the latest is at the end. */
  total?: number;
}

/** Fetches a file to `path`, whole or not at all. Where the hub has none, it leaves `path.absent`. */
export async function download(
  model: string,
  file: string,
  path: string,
  onDownload: (download: Download) => void,
): Promise<void> {
  const { body, status, headers } = await request(`${model}/resolve/main/${file}`);
  if (status === 404 || !body) {
    // Without the folder, it may be the model that is not there.
    if (existsSync(dirname(path))) await writeFile(`${path}.absent`, "");
    return;
  }
  const total = Number(headers.get("content-length")) || undefined;
  const report = (loaded: number, total?: number): void =>
    onDownload({ model, file, loaded, total });
  const partial = `${path}.${randomId("part")}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(async function* () {
      let loaded = 0;
      for await (const chunk of body) {
        report(loaded, total);
        loaded += chunk.length;
        yield chunk;
      }
      report(loaded, loaded);
    }, createWriteStream(partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    // Another process may have finished first, and swept this one's part away.
    if (existsSync(path)) return;
    throw new Error(`The download of ${file} failed (${messageOf(error)}). Try again.`);
  }
  await sweepParts(path);
}

/** Removes what interrupted downloads of a file left behind. */
async function sweepParts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    const part = join(dirname(path), name);
    if (part.startsWith(`${path}.part_`)) await rm(part, { force: true });
  }
}

async function request(path: string): Promise<Response> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const url = `${HF_ENDPOINT || "https://huggingface.co"}/${path}`;
  const headers = new Headers({ "accept-encoding": "identity" });
  if (HF_TOKEN) headers.set("authorization", `Bearer ${HF_TOKEN}`);
  const response = await fetch(url, { headers }).catch((error: Error) => {
    const cause = messageOf(error.cause ?? error);
    throw new Error(`${url} cannot be reached (${cause}). Go online once, or name a folder.`);
  });
  if (response.ok || response.status === 404) return response;
  throw new Error(
    `${url} answered ${response.status}. Check the name; a gated model needs HF_TOKEN.`,
  );
}
