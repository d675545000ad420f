import { createHash } from "node:crypto";
import type {
  CacheMode,
  GateStrength,
  GuardSpec,
  RequestDefaults,
} from "@zerolayer/schema/profiles";
import { canonicalJson } from "@zerolayer/wire/json";
import { compileGuards } from "./compile-guards.ts";
import { compileParams } from "./compile-params.ts";
import { defaultValues, type Param, valuesOf } from "./param.ts";
import { invalidFile, type Source } from "./source.ts";
import { compileTemplate, renderText, type Template } from "./template.ts";
import { suggestParam } from "./text.ts";

/** One version of a profile, with all that it inherits. */
export interface Profile {
  /** `name@version`. */
  id: string;
  name: string;
  version: string;
  description: string;
  file: string;
  builtIn: boolean;
  parent: Profile | undefined;
  /** Covers the front matter, the body, the parent's hash and the text under the defaults. */
  hash: string;
  params: ReadonlyMap<string, Param>;
  defaults: RequestDefaults;
  tools: readonly string[];
  guards: readonly GuardSpec[];
  exemptTools: readonly string[];
  allowUnscanned: boolean;
  gate: GateStrength | undefined;
  cache: CacheMode | undefined;
  /** The ancestors' templates, oldest first, and then the profile's own. */
  templates: readonly Template[];
}

const MAX_TRIALS = 100;

export function compileProfile(source: Source, parent?: Profile): Profile {
  const { id, name, version, file, builtIn, value: own } = source;
  const template = compileTemplate(source);
  const params = compileParams(source, template, parent?.params);
  const undeclared = template.uses
    .filter((use) => !params.has(use.name))
    .map((use) => {
      return `${use.place}: The profile has no param \`${use.name}\`. ${suggestParam(use.name, params)}`;
    });
  if (undeclared.length > 0) throw invalidFile(...undeclared.slice(0, 20));
  checkToolChoice(source, params);

  // A template that cannot be rendered should stop the load, and not a request.
  const templates = [...(parent?.templates ?? []), template];
  const defaults = defaultValues(params);
  const text = renderText(templates, params.keys(), defaults);
  for (const choice of builtIn ? [] : choicesOf(params)) {
    renderText(templates, params.keys(), { ...defaults, ...choice });
  }

  return {
    id,
    name,
    version,
    description: own.description ?? "",
    file,
    builtIn,
    parent,
    hash: hashOf(source, template, { parent: parent?.hash, defaults, text }),
    params,
    defaults: { ...parent?.defaults, ...own.defaults },
    tools: union(parent?.tools, own.tools),
    guards: compileGuards(source, parent?.guards),
    exemptTools: union(parent?.exemptTools, own.exempt_tools),
    allowUnscanned: own.allow_unscanned ?? parent?.allowUnscanned ?? false,
    gate: own.gate ?? parent?.gate,
    cache: own.cache ?? parent?.cache,
    templates,
  };
}

function union(inherited: readonly string[] = [], own: string[] = []): string[] {
  return [...new Set([...inherited, ...own])];
}

/** Each value of each enum and boolean, one at a time. */
function choicesOf(params: ReadonlyMap<string, Param>): object[] {
  return [...params.values()]
    .flatMap(({ name, schema }) => valuesOf(schema)?.map((value) => ({ [name]: value })) ?? [])
    .slice(0, MAX_TRIALS);
}

function checkToolChoice(source: Source, params: ReadonlyMap<string, Param>): void {
  const choice = source.value.defaults?.tool_choice ?? "auto";
  const { type, name, param } = typeof choice === "string" ? { type: choice } : choice;
  const invalid = (message: string): Error =>
    source.error([{ location: ["defaults", "tool_choice"], message }]);
  if ([name, param].filter(Boolean).length !== (type === "tool" ? 1 : 0)) {
    throw invalid("The type `tool` needs either a `name` or a `param`, and no other takes them.");
  }
  if (param && params.get(param)?.schema.type !== "string") {
    throw invalid(`Declare \`${param}\` as a string param.`);
  }
}

/**
 * Hashes what the file means, so comments and the order of keys do not count. The parent counts
 * by its hash and not by how it is named, so pinning `extends` to the same version changes nothing.
 * The defaults and their text count too, as zerolayer and Liquid have a part in them.
 * `cache` does not count, since it changes nothing that the model reads.
 */
function hashOf({ plainValue, version }: Source, { body }: Template, outcome: object): string {
  const meant = {
    ...plainValue,
    $schema: undefined,
    version,
    extends: undefined,
    cache: undefined,
    body,
    outcome,
  };
  const json = canonicalJson(meant, { indexKeysFirst: true });
  return `sha256:${createHash("sha256").update(json).digest("hex")}`;
}
