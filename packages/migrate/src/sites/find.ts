import type { Codebase } from "../codebase.ts";
import { resolver } from "../resolve/resolver.ts";
import type { Expr, Of } from "../syntax/tree.ts";
import { batchSite, MENTIONS_CLAUDE, rawSite, sdkSite } from "./anthropic.ts";
import { aiSdkSite, langChainListSite, langChainSite, MENTIONS_FRAMEWORK } from "./frameworks.ts";
import type { Site } from "./site.ts";

const CALLS_SDK =
  /[mM]essages\s*\.\s*(create|stream|parse|count_?[tT]okens|tool_?[rR]unner|with_|New|CountTokens)/;

function mayHaveSite(source: string): boolean {
  if (MENTIONS_FRAMEWORK.test(source) || CALLS_SDK.test(source)) return true;
  return MENTIONS_CLAUDE.test(source) && /messages/i.test(source);
}

/** Every place where a request leaves for a model. The text of a file only decides whether it is parsed. */
export function findSites(code: Codebase): Site[] {
  const modules = code.matching(code.files, mayHaveSite);
  const callsIn = (pattern: RegExp): Of<"call">[] =>
    modules.filter(({ source }) => pattern.test(source)).flatMap(({ calls }) => calls);
  const sites: Site[] = [];
  // What one site accounts for is not found again by a looser search.
  const taken = new Set<Expr>();
  const add = (site: Site | undefined): void => {
    if (!site) return;
    sites.push(site);
    if (site.api !== "raw") for (const { origin } of site.bodies) taken.add(origin);
  };

  for (const call of callsIn(/messages/i)) add(sdkSite(call, resolver(code)));
  for (const entry of modules.flatMap(({ objects }) => objects))
    add(batchSite(entry, resolver(code)));
  for (const call of callsIn(/["']ai["']/)) add(aiSdkSite(call, resolver(code)));
  const chained = callsIn(/lang(chain|graph)/);
  for (const call of chained) add(langChainListSite(call, taken, resolver(code)));
  for (const call of chained) if (!taken.has(call)) add(langChainSite(call, resolver(code)));
  for (const call of callsIn(MENTIONS_CLAUDE)) add(rawSite(call, taken, resolver(code)));
  return sites;
}
