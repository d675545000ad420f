import type { TextPart } from "@zerolayer/profiles";
import { withParams } from "./holes.ts";
import { ROOT } from "./resolve/files.ts";
import { literalText } from "./resolve/text.ts";
import type { Hole, Value } from "./resolve/value.ts";
import type { Site } from "./sites/site.ts";
import { codeOf, keyOfPlace, quote } from "./syntax/read.ts";
import type { Expr } from "./syntax/tree.ts";

/** One text, written in one place, however many calls send it. */
export interface Prompt {
  origin: Expr;
  parts: TextPart[];
  trimmed: boolean;
  uses: Use[];
}

export interface Use {
  site: Site;
  /** The expression that supplies each param's value at this call. */
  params: Map<string, Hole>;
}

export interface Unresolved {
  origin: Expr;
  reason: string;
  site: Site;
}

const IS_PROMPT = /^[^(]*(system|prompt)(_?(prompt|message|text))?(\(|$)/i;

export function promptsOf(sites: Site[]): { prompts: Prompt[]; unresolved: Unresolved[] } {
  const prompts = new Map<string, Prompt>();
  const unresolved = new Map<string, Unresolved>();
  const addUnresolved = (each: Unresolved): unknown =>
    unresolved.set(keyOfPlace(each.origin), unresolved.get(keyOfPlace(each.origin)) ?? each);
  for (const site of sites) {
    for (const value of site.prompts) {
      const { origin } = value;
      const place = keyOfPlace(origin);
      const reason = whyUnresolved(value);
      if (reason) addUnresolved({ origin, reason, site });
      if (reason || value.kind !== "text") continue;
      // Finding an addition to a prompt must not hide that the prompt itself is unresolved.
      const [first] = value.parts;
      if (typeof first === "object" && IS_PROMPT.test(codeOf(first.ref.expr))) {
        const { expr } = first.ref;
        addUnresolved({ origin: expr, reason: `${quote(expr)} may be a prompt itself.`, site });
      }
      const { parts, params } = withParams(value);
      const key = place + JSON.stringify(parts);
      const trimmed = value.trimmed === true;
      const prompt = prompts.get(key) ?? { origin, parts, trimmed, uses: [] };
      if (!prompt.uses.some((use) => use.site.call === site.call))
        prompt.uses.push({ site, params });
      prompts.set(key, prompt);
    }
  }
  return {
    prompts: [...prompts.values()].sort(byPlace),
    unresolved: [...unresolved.values()].sort(byPlace),
  };
}

function byPlace({ origin: a }: { origin: Expr }, { origin: b }: { origin: Expr }): number {
  if (a.module === b.module) return a.start - b.start;
  return a.module.file < b.module.file ? -1 : 1;
}

function whyUnresolved(value: Value): string | undefined {
  if (value.kind === "unknown") return value.reason;
  const atRunTime = `${quote(value.origin)} is known only at run time.`;
  if (value.kind !== "text") return atRunTime;
  const known = literalText(value.parts);
  return known.includes(ROOT) || !/\S/.test(known) ? atRunTime : undefined;
}
