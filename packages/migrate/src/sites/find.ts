// Finds the places that send a system prompt, in three rounds from the strictest to the loosest:
// the libraries that the patch can edit, then any code with the shape of a request or a message,
// and last any text that is named like a system prompt. A round skips what an earlier one found.

import { type Codebase, TEST } from "../codebase.ts";
import type { Context, Value } from "../resolve/value.ts";
import type { Expr, Module, Of } from "../syntax/tree.ts";
import { aiSdkSite, MENTIONS_AI_SDK } from "./ai-sdk.ts";
import { batchSite, MENTIONS_CLAUDE, sdkSite } from "./anthropic.ts";
import { Found } from "./found.ts";
import { langChainListSite, langChainSite, mentionsLangChain } from "./langchain.ts";
import { addNamed, namedIn, namedInData } from "./named.ts";
import { callsByArgument, isOutgoing, isProse, messagesOf, otherSite } from "./other.ts";
import { rawSite } from "./raw.ts";
import { isUnreadable, mayHaveSite } from "./screen.ts";
import { type Match, shapesIn } from "./shapes.ts";
import type { Site } from "./site.ts";

/** How far a scan is in one of its steps. */
export interface Progress {
  step: string;
  done: number;
  total: number;
}

interface Scan {
  code: Codebase;
  modules: Module[];
  found: Found;
  /** Goes through items, and reports progress. */
  each<Item>(step: string, items: Item[]): Iterable<Item>;
}

/** The step limit for optional work, which only adds detail to the report. */
const FEW_STEPS = 5000;

export function findSites(code: Codebase, onProgress?: (progress: Progress) => void): Site[] {
  function* each<Item>(step: string, items: Item[]): Iterable<Item> {
    for (const [done, item] of items.entries()) {
      onProgress?.({ step, done, total: items.length });
      yield item;
    }
  }
  const { project } = code;
  const scan: Scan = { code, modules: [], found: new Found(), each };
  const files = [...project.files].filter((file) => !TEST.test(file));
  for (const file of each("Reading files", files)) {
    const module = code.isCode(file) && mayHaveSite(project.read(file) ?? "") && code.module(file);
    if (module) scan.modules.push(module);
    else if (isUnreadable(file, project))
      project.skip(file, "It may send a system prompt, in a language that the scan does not read.");
  }
  findLibraryCalls(scan);
  findShapes(scan);
  // Files of data are searched only if some call's prompt has not been found in the code.
  const data = scan.found.hasUnknown ? files.flatMap((file) => namedInData(file, project)) : [];
  const texts: Value[] = [];
  for (const expr of each("Following names", [...scan.modules.flatMap(namedIn), ...data]))
    texts.push(...(code.attempt(expr, (cx) => cx.local.of(expr).filter(isProse)) ?? []));
  addNamed(texts, scan.found);
  return scan.found.sites;
}

function findLibraryCalls({ code, modules, found, each }: Scan): void {
  const { taken } = found;
  const callsIn = (mentions: Pick<RegExp, "test">): Of<"call">[] =>
    modules.filter(({ source }) => mentions.test(source)).flatMap(({ calls }) => calls);
  type Find<At> = (at: At, cx: Context, taken: Set<Expr>) => Site | undefined;
  function search<At extends Expr>(name: string, places: At[], find: Find<At>): void {
    for (const at of each(`Following ${name}`, places)) {
      const site = taken.has(at) ? undefined : code.attempt(at, (cx) => find(at, cx, taken));
      if (!site) continue;
      found.add(site);
      if (site.api !== "raw") for (const { origin } of site.bodies) taken.add(origin);
      if (site.prompts.length > 0) taken.add(site.call).add(site.argument);
    }
  }
  const objects = modules.flatMap((module) => module.objects);
  const chained = callsIn({ test: mentionsLangChain });
  search("SDK calls", callsIn(/messages/i), sdkSite);
  search("batches", objects, batchSite);
  search("the AI SDK", callsIn(MENTIONS_AI_SDK), aiSdkSite);
  search("LangChain", chained, langChainListSite);
  search("LangChain", chained, langChainSite);
  search("raw bodies", callsIn(MENTIONS_CLAUDE), rawSite);
}

function findShapes({ code, modules, found, each }: Scan): void {
  const calls = new Map(modules.flatMap((module) => [...callsByArgument(module)]));
  function add(shape: Match, request?: Expr): void {
    const at = request ?? shape.holder;
    const call = (at.kind !== "call" && calls.get(at)) || at;
    code.attempt(call, (cx) => {
      const site = otherSite(shape, call, cx);
      const isTaken = [call, at, shape.holder].some((expr) => found.taken.has(expr));
      // Code that only passes a prompt on matters if nothing else has led to that prompt.
      const sends = !isTaken && (request !== undefined || isOutgoing(call, cx));
      const isNew = (value: Value) => !(isTaken ? found.hasPlace(value) : found.includes(value));
      const prompts = site.prompts.filter((value) => sends || isNew(value));
      found.add({ ...site, prompts });
    });
  }
  // A message is reported at the request that sends it, where that can be found.
  const objects = modules.flatMap((module) => module.objects);
  for (const request of each("Following messages", objects)) {
    const shapes = code.attempt(request, (cx) => messagesOf(request, cx), FEW_STEPS);
    for (const shape of shapes ?? []) add(shape, request);
  }
  for (const shape of each("Following other calls", modules.flatMap(shapesIn))) add(shape);
}
