import { messageOf } from "@zerolayer/wire";
import { languages } from "./languages/index.ts";
import type { Language } from "./languages/language.ts";
import { languageOfFile, parseModule } from "./parse.ts";
import type { Project } from "./project.ts";
import { Resolver, TOO_MANY_STEPS } from "./resolve/resolver.ts";
import type { Code, Context } from "./resolve/value.ts";
import { placeOf } from "./syntax/read.ts";
import type { LanguageName, Located, Module } from "./syntax/tree.ts";
import { mayHaveWords, wordFilter } from "./words.ts";

export const TEST =
  /(^|\/)(tests?|__tests__|__mocks__|testdata)\/|(^|\/)test_[^/]*\.py$|[._](test|spec)\.\w+$/;

/** The project's code. A file is parsed when something leads to it, and most never are. */
export class Codebase implements Code {
  readonly project: Project;
  /** Bundles that were passed over. */
  readonly minified: string[] = [];
  readonly #files: Record<LanguageName, string[]> = { javascript: [], python: [], go: [] };
  readonly #modules = new Map<string, Module | undefined>();
  readonly #filters: Partial<Record<LanguageName, [file: string, words: Int32Array][]>> = {};
  readonly #searches = new Map<string, Module[]>();
  readonly resolver = new Resolver(this);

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
    const read = (file: string) => this.project.read(file) ?? "";
    this.#filters[language] ??= this.#files[language].map((file) => [file, wordFilter(read(file))]);
    const mayHave = mayHaveWords(phrase);
    return this.#filters[language]
      .filter(([file, filter]) => mayHave(filter) && read(file).includes(phrase))
      .map(([file]) => file);
  }

  search(phrase: string, like: Module, pattern?: RegExp): Module[] {
    const key = `${like.language} ${phrase} ${pattern}`;
    const modules =
      this.#searches.get(key) ??
      this.mentioning(phrase, like)
        .filter(
          (file) => !TEST.test(file) && pattern?.test(this.project.read(file) ?? "") !== false,
        )
        .flatMap((file) => this.module(file) ?? []);
    this.#searches.set(key, modules);
    return modules;
  }

  module(file: string): Module | undefined {
    if (!this.#modules.has(file)) this.#modules.set(file, this.#parse(file));
    return this.#modules.get(file);
  }

  /**
   * Does the work for one place in the code. If it throws or runs out of steps, the report says so,
   * and the scan goes on. Work that ran out of steps still returns what it found. Work
   * that sets its own `steps` is optional, and running out of those is not reported.
   */
  attempt<Result>(at: Located, work: (cx: Context) => Result, steps?: number): Result | undefined {
    let result: Result | undefined;
    try {
      const { answer, isComplete } = this.resolver.ask(work, steps);
      result = answer;
      if (!isComplete && steps === undefined) throw new Error(TOO_MANY_STEPS);
    } catch (error) {
      const { file, line } = placeOf(at);
      this.project.skip(
        file,
        `The code at line ${line} could not be followed: ${messageOf(error)}`,
      );
    }
    return result;
  }

  #parse(file: string): Module | undefined {
    const source = this.project.read(file);
    if (source === undefined) return undefined;
    if (isMinified(file, source)) return void this.minified.push(file);
    try {
      return parseModule(file, source, this.project);
    } catch (error) {
      const tooDeep = "It nests too deeply, or has an escape out of range.";
      return void this.project.skip(file, error instanceof RangeError ? tooDeep : messageOf(error));
    }
  }
}

/** A built bundle only repeats the sources, and is slow to parse. */
function isMinified(file: string, source: string): boolean {
  const isLarge = /\.[cm]?js$/.test(file) && source.length > 50_000;
  return isLarge && source.length / source.split("\n").length > 500;
}
