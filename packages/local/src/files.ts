import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf } from "@zerolayer/wire";
import { decodeText } from "@zerolayer/wire/json";
import { type Download, HubModel } from "./hub.ts";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*(@\w[\w.-]*)?$/;
const FILE_NAME = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

/** What answers and files call a model: its hub name, or the last part of its folder's path. */
export function modelName(model: string): string {
  return existsSync(model) ? basename(resolve(model)) : model;
}

/** A model's files, from a folder or from the hub. What was fetched once needs no network again. */
export class ModelFiles {
  readonly #folder: string;
  readonly #hub: HubModel | undefined;
  /** The paths of the files that were asked for and found, by name. */
  readonly #found = new Map<string, string>();

  constructor(model: string, onDownload: (download: Download) => void = () => {}) {
    const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
    const found = statSync(model, { throwIfNoEntry: false });
    if (found ? !found.isDirectory() : !HUB_NAME.test(model)) {
      throw new Error("It is neither a folder nor a Hugging Face name such as `owner/model`.");
    }
    this.#folder = found ? model : join(cache, "zerolayer", "models", model);
    this.#hub = found ? undefined : new HubModel(model, this.#folder, onDownload);
  }

  /** A hash of all files that were asked for. It is the same for the hub's model and for a copy. */
  async hash(): Promise<string> {
    const all = createHash("sha256");
    for (const [file, path] of [...this.#found].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const own = createHash("sha256");
      await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), own);
      all.update(`${own.digest("hex")} ${file}\n`);
    }
    return `sha256:${all.digest("hex")}`;
  }

  async path(file: string, cure = "Check the name."): Promise<string> {
    const path = await this.#find(file);
    if (!path) throw new Error(`It has no ${file}. ${cure}`);
    return path;
  }

  async text(file: string, cure?: string): Promise<string> {
    return decodeText(await readFile(await this.path(file, cure)));
  }

  async json<Value>(file: string): Promise<Value> {
    const text = await this.text(file);
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new Error(`${join(this.#folder, file)} is not JSON: ${messageOf(error)}`);
    }
  }

  async optionalJson<Value>(file: string): Promise<Value | undefined> {
    return (await this.#find(file)) ? this.json(file) : undefined;
  }

  async #find(file: string): Promise<string | undefined> {
    // The names of shards come from the model's own index.
    if (!FILE_NAME.test(file)) throw new Error(`It names a file outside its folder: ${file}`);
    const path = join(this.#folder, file);
    if (this.#found.has(file)) return path;
    if (!(this.#hub ? await this.#hub.fetch(file) : existsSync(path))) return undefined;
    this.#found.set(file, path);
    return path;
  }
}
