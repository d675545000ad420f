import goParser from "@ast-grep/lang-go";
import pythonParser from "@ast-grep/lang-python";
import { Lang, parse, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import { languages } from "./languages/index.ts";
import type { Project } from "./project.ts";
import { Builder, spanOf } from "./syntax/builder.ts";
import { positionIn } from "./syntax/read.ts";
import type { LanguageName, Module } from "./syntax/tree.ts";

registerDynamicLanguage({ python: pythonParser, go: goParser });

const PARSERS: [endings: RegExp, language: LanguageName, parser: string][] = [
  [/(?<!\.d)\.[cm]?ts$/, "javascript", Lang.TypeScript],
  [/\.tsx$/, "javascript", Lang.Tsx],
  [/(?<!\.min)\.([cm]?js|jsx)$/i, "javascript", Lang.JavaScript],
  [/\.pyw?$/i, "python", "python"],
  [/\.go$/, "go", "go"],
];
/** The parser recovers from a mistake with an error node, or with an empty one for what it missed. */
const MISTAKE = { rule: { any: [{ kind: "ERROR" }, { regex: "^$" }] } };

export function languageOfFile(file: string): LanguageName | undefined {
  return parserOf(file)?.[1];
}

/** Lowers (translates) a file to the common tree. It reads past a mistake, and lists the file as skipped. */
export function parseModule(file: string, source: string, project: Project): Module | undefined {
  const [, language, parser] = parserOf(file) ?? [];
  if (!language || !parser) return undefined;
  const root = parse(parser, source).root();
  const mistake = root.findAll(MISTAKE).find((node) => !isValid(node));
  const line = mistake && positionIn(source, spanOf(mistake).start).line;
  if (line) project.skip(file, `It does not parse at line ${line}, so check its prompts.`);
  const module = emptyModule(file, source, language);
  new Builder(module, languages[language].grammar).build(root);
  return module;
}

export function emptyModule(file: string, source: string, language: LanguageName): Module {
  const found = { names: [], calls: [], objects: [], lists: [], fields: [], stars: [] };
  const tables = { scope: { bindings: new Map() }, classes: new Map(), exports: new Map() };
  return { file, source, language, start: 0, end: source.length, ...found, ...tables };
}

function parserOf(file: string): (typeof PARSERS)[number] | undefined {
  return PARSERS.find(([endings]) => endings.test(file));
}

/** Valid code that the parser flags: an empty file or string, Go's last line end, or `&` in JSX. */
function isValid(node: SgNode): boolean {
  if (!node.is("ERROR")) return /^(|module|program|source_file)$|_content$/.test(`${node.kind()}`);
  return node.text().startsWith("&") && /^(jsx_|string)/.test(`${node.parent()?.kind()}`);
}
