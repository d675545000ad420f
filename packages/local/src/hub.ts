import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { downloadFile, HUB_URL, HubApiError, listFiles, modelInfo } from "@huggingface/hub";
import { messageOf, randomId } from "@zerolayer/wire";
import writeFileAtomic from "write-file-atomic";
import { type HubFile, PINNED, type Revision } from "./pinned.ts";

export interface Download {
  model: string;
  file: string;
  /** Bytes so far. */
  loaded: number;
  total: number;
}

/** No file of a model has this name, as those start with a letter or a digit. */
const REVISION_FILE = ".revision.json";

/**
 * A model on the Hugging Face hub, and its copy in a folder. All files come from one commit: the
 * one in `PINNED`, or else the one that the name meant when it was first used. The library's own
 * cache is not used, as it checks no hashes, and reports on standard output.
 */
export class HubModel {
  readonly #name: string;
  readonly #folder: string;
  readonly #onDownload: (download: Download) => void;
  #revision: Promise<Revision> | undefined;

  /** `name` is `owner/model`, or `owner/model@revision`. */
  constructor(name: string, folder: string, onDownload: (download: Download) => void) {
    this.#name = name;
    this.#folder = folder;
    this.#onDownload = onDownload;
  }

  /**
   * Downloads a file, unless the folder's copy has the right hash. Returns false if the model has
   * no such file.
   */
  async fetch(file: string): Promise<boolean> {
    this.#revision ??= this.#findRevision();
    const { commit, files } = await this.#revision;
    if (!Object.hasOwn(files, file)) return false;
    const listed = files[file] as HubFile;
    const { hash } = listed;
    const path = join(this.#folder, file);
    if (await hasHash(path, hash)) return true;

    const partial = `${path}.${randomId("part")}`;
    try {
      await this.#download(file, listed, commit, partial);
      if (!(await hasHash(partial, hash))) throw new Error(`its hash is not ${hash}`);
      await rename(partial, path);
    } catch (error) {
      await rm(partial, { force: true });
      // Another process may have finished first, and deleted our partial download.
      if (!(await hasHash(path, hash))) throw failure(`The download of ${file}`, error);
    }
    await sweepParts(path);
    return true;
  }

  async #findRevision(): Promise<Revision> {
    const pinned = PINNED.get(this.#name);
    if (pinned) return pinned;
    const path = join(this.#folder, REVISION_FILE);
    if (existsSync(path)) return readRevision(path);

    const [name = "", asked = "main"] = this.#name.split("@");
    const revision: Revision = { commit: "", files: {} };
    try {
      const info = await modelInfo({
        name,
        revision: asked,
        additionalFields: ["sha"],
        ...access(),
      });
      revision.commit = info.sha;
      const all = listFiles({ repo: name, revision: info.sha, recursive: true, ...access() });
      for await (const { type, path, size, lfs, oid = "" } of all) {
        if (type === "file") revision.files[path] = { size, hash: lfs?.oid ?? oid };
      }
    } catch (error) {
      throw failure("Asking the hub for it", error);
    }
    await mkdir(this.#folder, { recursive: true });
    await writeFileAtomic(path, JSON.stringify(revision));
    return revision;
  }

  async #download(
    file: string,
    { size, hash }: HubFile,
    commit: string,
    path: string,
  ): Promise<void> {
    const [repo = ""] = this.#name.split("@");
    // Without this the library first asks for a range and its ETag, which some mirrors leave out.
    const url = `${access().hubUrl}/${repo}/resolve/${commit}/${file}`;
    const downloadInfo = { url, size, etag: hash };
    const blob = await downloadFile({ repo, path: file, downloadInfo, ...access() });
    if (!blob) throw new Error("the hub does not have it");
    const report = (loaded: number): void =>
      this.#onDownload({ model: this.#name, file, loaded, total: blob.size });
    await mkdir(dirname(path), { recursive: true });
    await pipeline(async function* () {
      let loaded = 0;
      for await (const chunk of blob.stream()) {
        loaded += chunk.length;
        report(loaded);
        yield chunk;
      }
    }, createWriteStream(path));
  }
}

async function readRevision(path: string): Promise<Revision> {
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    throw new Error(`${path} cannot be read (${messageOf(error)}). Delete it, and try again.`);
  }
}

function access(): { hubUrl: string; accessToken?: string } {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  return { hubUrl: HF_ENDPOINT || HUB_URL, accessToken: HF_TOKEN || undefined };
}

function failure(what: string, error: unknown): Error {
  return new Error(
    error instanceof HubApiError
      ? `${what} failed: ${error.url} answered ${error.statusCode}. Check the name; a gated model needs HF_TOKEN.`
      : `${what} failed (${messageOf(error)}). Try again when online, or name a folder.`,
  );
}

async function hasHash(path: string, expected: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  const isGitId = expected.length === 40;
  const hash = isGitId
    ? createHash("sha1").update(`blob ${(await stat(path)).size}\0`)
    : createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash);
  return hash.digest("hex") === expected;
}

/** Removes what interrupted downloads of a file left behind. */
async function sweepParts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    const part = join(dirname(path), name);
    if (part.startsWith(`${path}.part_`)) await rm(part, { force: true });
  }
}
