import { posix } from "node:path";
import { compileProfiles, formatProfile } from "@zerolayer/profiles";
import type { ParamSchema } from "@zerolayer/schema/profiles";
import { type Suggestion, withSuggestions } from "./advice/suggestions.ts";
import type { Project } from "./project.ts";
import type { Prompt } from "./prompts.ts";
import { contains, snakeCase } from "./syntax/read.ts";
import type { Expr } from "./syntax/tree.ts";

export const PROFILES_FOLDER = "profiles";
/** The most that a profile allows, since the code put no bound on the value. */
const MAX_LENGTH = 1_000_000;
const MAX_SUGGESTED_LENGTH = 200;
/** Words that would be in every name. */
const BLAND =
  /^(system|sys|prompts?|default|base|build|get|make|create|template|src|lib|app|api|index|route|main|init|post|handler)$/;

export interface Proposal {
  name: string;
  /** Relative to the scanned folder. */
  file: string;
  content: string;
}

/** Gives each prompt a profile under a free name. Prompts with the same text share one. */
export class Proposals {
  readonly all: Proposal[] = [];
  readonly #byText = new Map<string, Proposal>();
  readonly #taken: Set<string>;
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
    const existing = [...project.files].filter(
      (file) => file.startsWith(`${PROFILES_FOLDER}/`) && file.endsWith(".md"),
    );
    this.#taken = new Set([
      "debug-verbose",
      "readme",
      ...compileProfiles({})
        .list()
        .map(({ name }) => name),
      ...existing.flatMap((file) => [
        posix.basename(file, ".md").toLowerCase(),
        /^name: *["']?([\w.-]+)/m.exec(project.read(file) ?? "")?.[1] ?? "",
      ]),
    ]);
  }

  for(prompt: Prompt, suggestions: Suggestion[]): Proposal {
    const key = JSON.stringify([prompt.parts, prompt.trimmed]);
    const proposal = this.#byText.get(key) ?? this.#propose(prompt, suggestions);
    this.#byText.set(key, proposal);
    return proposal;
  }

  #propose(prompt: Prompt, suggestions: Suggestion[]): Proposal {
    const base = nameFor(prompt.origin);
    for (let count = 1; ; count++) {
      const name = count === 1 ? base : `${base}-${count}`;
      const file = `${PROFILES_FOLDER}/${name}.md`;
      // A profile from an earlier run is used again.
      if (this.#taken.has(name) && !this.#project.has(file)) continue;
      const content = contentOf(name, prompt, suggestions);
      if (this.#taken.has(name) && this.#project.read(file) !== content) continue;
      this.#taken.add(name);
      this.all.push({ name, file, content });
      return { name, file, content };
    }
  }
}

function contentOf(
  name: string,
  { parts, trimmed, origin }: Prompt,
  suggestions: Suggestion[],
): string {
  const required = [
    ...new Set(parts.flatMap((part) => (typeof part === "string" ? [] : part.param))),
  ];
  const properties = Object.fromEntries<ParamSchema>([
    ...required.map((param) => [param, { type: "string", maxLength: MAX_LENGTH }] as const),
    ...suggestions.map(({ param, value, at }) => {
      const bounds =
        at === undefined ? {} : ({ type: "string", maxLength: MAX_SUGGESTED_LENGTH } as const);
      return [param, { ...bounds, default: value }] as const;
    }),
  ]);
  const params =
    Object.keys(properties).length > 0
      ? {
          type: "object" as const,
          properties,
          required: required.length > 0 ? required : undefined,
        }
      : undefined;
  const frontMatter = {
    name,
    version: 1,
    description: `Moved from ${origin.module.file}.`,
    params,
  };
  return formatProfile(
    { ...frontMatter, whitespace: trimmed ? "trim" : undefined },
    withSuggestions(parts, suggestions),
  );
}

/** After the constant or the function that holds the text, or else its file or folder. */
function nameFor(origin: Expr): string {
  const { scope, fields, file } = origin.module;
  const holders = [
    ...fields
      .filter(({ owner, value }) => owner && !owner.includes(".") && contains(value, origin))
      .flatMap(({ owner, key }) => [key, owner ?? ""]),
    ...[...scope.bindings]
      .filter(([, { writes }]) => writes.some(({ value }) => contains(value, origin)))
      .map(([name]) => name),
    ...file
      .replace(/\.\w+$/, "")
      .split("/")
      .reverse(),
  ];
  const names = holders.map((holder) =>
    (snakeCase(holder).match(/[a-z\d]+/g) ?? []).filter((word) => !BLAND.test(word)).join("-"),
  );
  return (names.find(Boolean) ?? "prompt").slice(0, 56);
}
