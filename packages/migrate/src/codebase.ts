import { messageOf } from "@zerolayer/wire";
import { languages } from "./languages/index.ts";
import type { Language } from "./languages/language.ts";
import { languageOfFile, parseModule } from "./parse.ts";
import type { Project } from "./project.ts";
import { placeOf } from "./syntax/read.ts";
import type { LanguageName, Located, Module } from "./syntax/tree.ts";
import { mayHaveWords, wordFilter } from "./words.ts";

const TEST =
  /(^|\/)(tests?|__tests__|__mocks__|testdata)\/|(^|\/)test_[^/]*\.py$|[._](test|spec)\.\w+$/;

/** The project's code. A file is parsed when something leads to it, and most never are. */
export class Codebase {
  readonly project: Project;
  /** Bundles that were passed over. */
  readonly minified: string[] = [];
  readonly #files: Record<LanguageName, string[]> = { javascript: [], python: [], go: [] };
  readonly #modules = new Map<string, Module | undefined>();
  readonly #filters: Partial<Record<LanguageName, [file: string, words: Uint8Array][]>> = {};
  readonly #mentions = new Map<string, string[]>();

  constructor(project: Project) {
    this.project = project;
    for (const file of project.files) {
      const language = languageOfFile(file);
      if (language) this.#files[language].push(file);
      else if (file.endsWith(".min.js")) this.minified.push(file);
    }
  }

  get files(): string[] {
    return Object.values(this.#files).flat();
  }

  languageOf(module: Module): Language {
    return languages[module.language];
  }

  isCode(file: string): boolean {
    return languageOfFile(file) !== undefined;
  }

  /** The files in a module's language, tests included, that have these whole words in them. */
  mentioning(phrase: string, { language }: Module): string[] {
    const key = `${language} ${phrase}`;
    const known = this.#mentions.get(key);
    if (known) return known;
    const read = (file: string) => this.project.read(file) ?? "";
    this.#filters[language] ??= this.#files[language].map((file) => [file, wordFilter(read(file))]);
    const mayHave = mayHaveWords(phrase);
    const files = this.#filters[language]
      .filter(([file, filter]) => mayHave(filter) && read(file).includes(phrase))
      .map(([file]) => file);
    this.#mentions.set(key, files);
    return files;
  }

  /** Parses those of the files whose text matches, leaving out tests. */
  matching(files: string[], matches: (source: string) => boolean): Module[] {
    return files
      .filter((file) => matches(this.project.read(file) ?? "") && !TEST.test(file))
      .flatMap((file) => this.module(file) ?? []);
  }

  module(file: string): Module | undefined {
    if (!this.#modules.has(file)) this.#modules.set(file, this.#parse(file));
    return this.#modules.get(file);
  }

  /** Reports a failure at one place in the code, so that it costs nothing but that place. */
  attempt<Result>(at: Located, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      const { file, line } = placeOf(at);
      const reason = `The code at line ${line} could not be followed: ${messageOf(error)}`;
      this.project.skipped.push({ file, reason });
      return undefined;
    }
  }

  #parse(file: string): Module | undefined {
    const source = this.project.read(file);
    if (source === undefined) return undefined;
    if (isMinified(file, source)) return void this.minified.push(file);
    try {
      return parseModule(file, source);
    } catch (error) {
      const reason =
        error instanceof RangeError
          ? "It nests too deeply, or has an escape out of range."
          : messageOf(error);
      return void this.project.skipped.push({ file, reason });
    }
  }
}

/** A built bundle only repeats the sources, and is slow to parse. */
function isMinified(file: string, source: string): boolean {
  const isLarge = /\.[cm]?js$/.test(file) && source.length > 50_000;
  return isLarge && source.length / source.split("\n").length > 500;
}
