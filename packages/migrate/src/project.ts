// The files of the scanned folder. Only what the walk found can be read, and the walk follows no
// link, so no import or path in the code can lead out of the folder.
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { messageOf } from "@zerolayer/wire";
import ignore, { type Ignore } from "ignore";

/** A file that could matter and was not read. */
export interface Skipped {
  file: string;
  reason: string;
}

const MAX_FILE_BYTES = 2_000_000;
/** Other people's code, which is passed over even where it is committed. */
const FOREIGN = /^(\.git|\.next|node_modules|vendor|site-packages|\.?venv|__pycache__)$/;

/** The folders above a file, nearest first, up to the scanned folder, which is `.`. */
export function ancestorsOf(file: string): string[] {
  const folder = posix.dirname(file);
  return folder === "." ? [folder] : [folder, ...ancestorsOf(folder)];
}

export class Project {
  readonly files = new Set<string>();
  readonly skipped: Skipped[] = [];
  readonly root: string;
  readonly #folders = new Map<string, string[]>();
  readonly #texts = new Map<string, string | undefined>();

  constructor(root: string) {
    this.root = root;
    this.#walk(".", []);
  }

  /** Records that a part of the scan could not be done. */
  skip(file: string, reason: string): void {
    const isListed = this.skipped.some((each) => each.file === file && each.reason === reason);
    if (!isListed) this.skipped.push({ file, reason });
  }

  has(file: string): boolean {
    return this.files.has(file);
  }

  filesIn(folder: string): string[] {
    return this.#folders.get(folder) ?? [];
  }

  /** The text exactly as saved, with any BOM. */
  read(file: string): string | undefined {
    if (this.has(file) && !this.#texts.has(file)) this.#texts.set(file, this.#load(file));
    return this.#texts.get(file);
  }

  /** For a search for words in a file of any size or encoding. A file that cannot be read is empty. */
  peek(file: string): string {
    return this.#load(file, { anyBytes: true }) ?? "";
  }

  #load(file: string, { anyBytes = false } = {}): string | undefined {
    try {
      const path = join(this.root, file);
      if (anyBytes) return readFileSync(path, "latin1");
      if (statSync(path).size > MAX_FILE_BYTES) throw new Error("It is over 2 MB.");
      const bytes = readFileSync(path);
      if (!isUtf8(bytes)) throw new Error("It is not UTF-8.");
      return bytes.toString();
    } catch (error) {
      return void this.skip(file, messageOf(error));
    }
  }

  #walk(folder: string, outer: { prefix: string; rules: Ignore }[]): void {
    const prefix = folder === "." ? "" : `${folder}/`;
    const entries = readdirSync(join(this.root, folder), { withFileTypes: true });
    const ignores = [...outer];
    if (entries.some((entry) => entry.name === ".gitignore" && entry.isFile())) {
      const rules = ignore({ ignorecase: false, allowRelativePaths: true });
      ignores.unshift({ prefix, rules: rules.add(this.#load(`${prefix}.gitignore`) ?? "") });
    }
    const files: string[] = [];
    this.#folders.set(folder, files);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = prefix + entry.name;
      const tested = entry.isDirectory() ? `${path}/` : path;
      // The nearest `.gitignore` with a matching rule decides.
      const verdicts = ignores.map((each) => each.rules.test(tested.slice(each.prefix.length)));
      if (verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored) continue;
      if (entry.isFile()) {
        files.push(path);
        this.files.add(path);
      } else if (entry.isDirectory() && !FOREIGN.test(entry.name)) {
        try {
          this.#walk(path, ignores);
        } catch (error) {
          this.skip(path, messageOf(error));
        }
      }
    }
  }
}
