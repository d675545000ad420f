import { basename, posix, resolve } from "node:path";
import { ancestorsOf, type Project } from "./project.ts";
import { contains, snakeCase } from "./syntax/read.ts";
import type { Expr } from "./syntax/tree.ts";

/** Words that say nothing about which prompt is meant. */
const GENERIC =
  /^(.{1,2}|system|sys|prompts?|default|base|build|get|make|create|load|template|src|lib|app|api|index|route|main|init|post|handler|llms?|claude|anthropic|openai|client|service|utils?|helpers?|config|constants?|messages?|msg|text|content|instructions?|call|ask|run|send|generate|response|result|params|request|body|options|internal|pkg|cmd|services|server|backend|completion|update|undefined)$/;
const MAX_LENGTH = 56;
const MANIFESTS = ["package.json", "pyproject.toml", "go.mod"];
const DECLARED_NAME = /(?:\bname"?\s*[:=]\s*"|^module\s+)([^\s"]+)/m;

/** Names for a profile, best first: from the prompt's file or key, declaration, path and project. */
export function namesFor(origin: Expr, project: Project): string[] {
  const { scope, fields, classes, file } = origin.module;
  const stemOf = (name: string): string => posix.parse(name).name;
  const segments = (path = ""): string[] => path.split("/").map(stemOf).reverse();
  const holders = [
    ...segments(origin.label),
    ...fields
      .filter(({ owner, value }) => owner && contains(value, origin))
      .flatMap(({ owner = "", key, value }) =>
        classes.has(owner) || value.kind === "function" ? [key, owner] : [],
      ),
    ...[...scope.bindings]
      .filter(([, { writes }]) => writes.some(({ value }) => contains(value, origin)))
      .map(([name]) => name),
    ...segments(file),
  ];

  const specific = holders.map((name) => wordsOf(name).filter((word) => !GENERIC.test(word)));
  const home = wordsOf(projectName(file, project)).join("-") || "project";
  const stem = wordsOf(stemOf(file)).filter((word) => !home.split("-").includes(word));
  const places = new Set(specific.map((words) => words.join("-")).filter(Boolean));
  const [best = [home, ...stem].join("-"), ...wider] = places;
  const prefixes = [...wider, home].filter((each) => !best.includes(each));
  const names = [best, ...prefixes.map((each) => `${each}-${best}`)];
  return names.map((name) => name.slice(0, MAX_LENGTH));
}

function wordsOf(name: string): string[] {
  return snakeCase(name.replace(/([A-Z])([A-Z][a-z])/g, "$1_$2")).match(/[a-z\d]+/g) ?? [];
}

/** The name in the nearest manifest above a file, or else that of the scanned folder. */
function projectName(file: string, project: Project): string {
  const names = ancestorsOf(file)
    .flatMap((folder) => MANIFESTS.map((each) => posix.join(folder, each)))
    .map((manifest) => DECLARED_NAME.exec(project.read(manifest) ?? "")?.[1]);
  return basename(names.find(Boolean)?.replace(/\/v\d+$/, "") ?? resolve(project.root));
}
