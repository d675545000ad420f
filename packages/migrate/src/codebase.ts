import { posix } from "node:path";
import goParser from "@ast-grep/lang-go";
import pythonParser from "@ast-grep/lang-python";
import { Lang, parse, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import { languages } from "./languages/index.ts";
import type { Language } from "./languages/language.ts";
import type { Project } from "./project.ts";
import { Builder, spanOf } from "./syntax/builder.ts";
import { positionIn } from "./syntax/read.ts";
import type { LanguageName, Module } from "./syntax/tree.ts";

registerDynamicLanguage({ python: pythonParser, go: goParser });

const PARSERS: [endings: RegExp, language: LanguageName, parser: string][] = [
  [/(?<!\.d)\.[cm]?ts$/, "javascript", Lang.TypeScript],
  [/\.tsx$/, "javascript", Lang.Tsx],
  [/(?<!\.min)\.([cm]?js|jsx)$/, "javascript", Lang.JavaScript],
  [/\.py$/, "python", "python"],
  [/\.go$/, "go", "go"],
];
const TEST =
  /(^|\/)(tests?|__tests__|__mocks__|testdata)\/|(^|\/)test_[^/]*\.py$|[._](test|spec)\.\w+$/;
/** The parser recovers from a mistake with an error node, or with an empty one for what it missed. */
const MISTAKE = { rule: { any: [{ kind: "ERROR" }, { regex: "^$" }] } };

/** The project's code. A file is parsed when something leads to it, and most never are. */
export class Codebase {
  readonly project: Project;
  readonly #files: Record<LanguageName, string[]> = { javascript: [], python: [], go: [] };
  readonly #modules = new Map<string, Module | undefined>();

  readonly #mentions = new Map<string, string[]>();

  constructor(project: Project) {
    this.project = project;
    for (const file of project.files) {
      const language = parserOf(file)?.[1];
      if (language) this.#files[language].push(file);
    }
  }

  get files(): string[] {
    return Object.values(this.#files).flat();
  }

  languageOf(module: Module): Language {
    return languages[module.language];
  }

  isCode(file: string): boolean {
    return parserOf(file) !== undefined || posix.extname(file) === ".json";
  }

  /** The files in a module's language, tests included, whose text has this in it. */
  mentioning(word: string, { language }: Module): string[] {
    const key = `${language} ${word}`;
    const files =
      this.#mentions.get(key) ??
      this.#files[language].filter((file) => this.project.read(file)?.includes(word));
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

  #parse(file: string): Module | undefined {
    const [, language, parser] = parserOf(file) ?? [];
    const source = this.project.read(file);
    if (!language || !parser || source === undefined) return undefined;
    if (parser === Lang.JavaScript && isMinified(source)) return undefined;
    const skip = (reason: string) => void this.project.skipped.push({ file, reason });
    const root = parse(parser, source).root();
    const mistake = root.findAll(MISTAKE).find((node) => !isValid(node));
    if (mistake)
      return skip(`It does not parse at line ${positionIn(source, spanOf(mistake).start).line}.`);
    const module: Module = {
      ...{ file, source, language, start: 0, end: source.length, scope: { bindings: new Map() } },
      ...{ names: [], calls: [], objects: [], fields: [], stars: [] },
      classes: new Map(),
      exports: new Map(),
    };
    try {
      new Builder(module, languages[language].grammar).build(root);
    } catch (error) {
      if (error instanceof RangeError)
        return skip("It nests too deeply, or has an escape out of range.");
      throw error;
    }
    return module;
  }
}

/** A built bundle only repeats the sources, and is slow to parse. */
function isMinified(source: string): boolean {
  return source.length > 50_000 && source.length / source.split("\n").length > 500;
}

function parserOf(file: string): (typeof PARSERS)[number] | undefined {
  return PARSERS.find(([endings]) => endings.test(file));
}

/** What looks like a mistake and is none: an empty file or string, Go's last line end, or `&` in JSX. */
function isValid(node: SgNode): boolean {
  if (!node.is("ERROR")) return /^(|module|program|source_file)$|_content$/.test(`${node.kind()}`);
  return node.text().startsWith("&") && /^(jsx_|string)/.test(`${node.parent()?.kind()}`);
}
