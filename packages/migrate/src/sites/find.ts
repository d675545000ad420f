import type { Codebase } from "../codebase.ts";
import { resolver } from "../resolve/resolver.ts";
import type { Context } from "../resolve/value.ts";
import type { Expr, Of } from "../syntax/tree.ts";
import { aiSdkSite, MENTIONS_AI_SDK } from "./ai-sdk.ts";
import { batchSite, MENTIONS_CLAUDE, sdkSite } from "./anthropic.ts";
import { langChainListSite, langChainSite, mentionsLangChain } from "./langchain.ts";
import { rawSite } from "./raw.ts";
import type { Site } from "./site.ts";

const CALLS_SDK =
  /[mM]essages\s*\.\s*(create|stream|parse|count_?[tT]okens|tool_?[rR]unner|with_|New|CountTokens)/;

function mayHaveSite(source: string): boolean {
  if (MENTIONS_AI_SDK.test(source) || mentionsLangChain(source) || CALLS_SDK.test(source))
    return true;
  return MENTIONS_CLAUDE.test(source) && /messages/i.test(source);
}

/** Every place where a request leaves for a model. The text of a file only decides whether it is parsed. */
export function findSites(code: Codebase): Site[] {
  const modules = code.matching(code.files, mayHaveSite);
  const callsIn = (mentions: (source: string) => boolean): Of<"call">[] =>
    modules.filter(({ source }) => mentions(source)).flatMap(({ calls }) => calls);
  const sites: Site[] = [];
  // What one site accounts for is not found again by a looser search.
  const taken = new Set<Expr>();
  function search<At extends Expr>(
    places: At[],
    find: (at: At, cx: Context) => Site | undefined,
  ): void {
    for (const at of places) {
      const site = code.attempt(at, () => find(at, resolver(code)));
      if (!site) continue;
      sites.push(site);
      if (site.api !== "raw") for (const { origin } of site.bodies) taken.add(origin);
    }
  }

  search(
    callsIn((source) => /messages/i.test(source)),
    sdkSite,
  );
  search(
    modules.flatMap(({ objects }) => objects),
    batchSite,
  );
  search(
    callsIn((source) => MENTIONS_AI_SDK.test(source)),
    aiSdkSite,
  );
  const chained = callsIn(mentionsLangChain);
  search(chained, (call, cx) => langChainListSite(call, taken, cx));
  search(
    chained.filter((call) => !taken.has(call)),
    langChainSite,
  );
  search(
    callsIn((source) => MENTIONS_CLAUDE.test(source)),
    (call, cx) => rawSite(call, taken, cx),
  );
  return sites;
}
