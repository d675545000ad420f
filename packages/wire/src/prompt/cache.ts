// What the prompt cache sees of a request. It needs Node's `crypto`, so it has its own subpath.
//
// The cache has three levels: tools, the system prompt and messages. One running hash covers them in
// that order. The parameters that a level depends on enter the hash where that level begins, so
// changing one loses that level and the later ones, and keeps the earlier ones.

import { createHash } from "node:crypto";
import type { CacheControl, MessageCreateParams } from "@zerolayer/schema/beta";
import { canonicalJson } from "../json/canonical.ts";
import { fieldsOf, isObject, listOf } from "../json/values.ts";
import { isThinking } from "./blocks.ts";
import { findModel } from "./models.ts";
import { hasPiece, meaningOf, type Part, type Piece, partsOf, withoutUnset } from "./parts.ts";
import { sinceCompaction } from "./tokens/compaction.ts";
import { costsOfModel } from "./tokens/costs.ts";
import {
  estimateBlockTokens,
  estimateMessageTokens,
  estimateOverheadTokens,
  estimateToolTokens,
} from "./tokens/index.ts";
import { firstWithThinking } from "./tokens/thinking.ts";

/** The prompt up to the end of one tool or block. */
export interface Prefix {
  /** Two prefixes have the same key if an entry that was written for one serves the other. */
  key: string;
  /** The tool or block that it ends with. */
  part: Part;
  /** An estimate. */
  tokens: number;
  /** Present if the request asks for an entry here. */
  marker: CacheControl | undefined;
  /** Whether a marker is here, or near enough after it for the API to look for an entry here. */
  searched: boolean;
}

/** A running hash of a prompt. Parts that have the same `cacheTextOf` must have the same effect. */
export interface PromptHash {
  addText(text: string): void;
  addPart(part: Part): void;
  /** The key of all that has been added so far. */
  key(): string;
}

/** How many positions a marker searches for an entry, its own included. */
const LOOKBACK = 20;

/** The model reads these fields as JSON text, so the order of the keys inside them matters. */
const FREE_JSON = new Set(["input", "input_schema", "input_examples", "schema"]);

/** Whether a request uses the cache at all. This is much cheaper than `prefixesOf`. */
export function hasMarker(params: MessageCreateParams): boolean {
  return Boolean(params.cache_control) || hasPiece(params, markerOf);
}

/** The cache marker of a tool or a block. One inside a tool result counts as one at its end. */
export function markerOf({ cache_control, content }: Piece): CacheControl | undefined {
  if (cache_control) return cache_control;
  return Array.isArray(content) ? content.findLast(markerOf)?.cache_control : undefined;
}

/** Every prefix of a valid request, shortest first. Different owners share no key. */
export function prefixesOf(
  params: MessageCreateParams,
  owner: string,
  hash: PromptHash = sha256(),
): Prefix[] {
  const { model } = params;
  const messages = sinceCompaction(params.messages);
  const parts = partsOf({ ...params, messages });
  const thinksFrom = firstWithThinking(messages, params.context_management, costsOfModel(model));
  // A top-level marker goes on the last block that can take one.
  const automatic = parts.findLastIndex(({ piece }) => !isThinking(piece));
  hash.addText(`${owner} ${findModel(model)?.id ?? model}`);
  const levels = levelsOf(params, parts);
  const framing = estimateMessageTokens({}, model);
  // What every request costs comes after its last block, so it is never cached.
  let tokens = estimateOverheadTokens(params) - estimateOverheadTokens({ model });
  let levelsBegun = 0;

  const prefixes = parts.map((part, at): Prefix => {
    const { section, piece, place } = part;
    const level = place ? 2 : section === "tools" ? 0 : 1;
    for (; levelsBegun < level; levelsBegun++) {
      const begun = levels[levelsBegun] as Level;
      hash.addText(begun.settings);
      tokens += begun.tokens;
    }
    // Thinking that the API strips leaves the prompt, and so ends the entries that had it.
    const isStripped = place && place[0] < thinksFrom && isThinking(piece);
    if (!isWebSearch(part) && !isStripped) {
      hash.addPart(part);
      tokens += (section === "tools" ? estimateToolTokens : estimateBlockTokens)(piece, model);
    }
    if (place?.[1] === 0) tokens += framing;
    const marker = markerOf(piece) ?? (at === automatic ? params.cache_control : null) ?? undefined;
    return { key: hash.key(), part, tokens, marker, searched: false };
  });
  markSearched(prefixes);
  return prefixes;
}

/** The same prefixes with more markers, which are given by the index of their prefix. */
export function withMarkers(prefixes: Prefix[], added: Map<number, CacheControl>): Prefix[] {
  const marked = prefixes.map((each, at) => ({ ...each, marker: each.marker ?? added.get(at) }));
  markSearched(marked);
  return marked;
}

function sha256(): PromptHash {
  const hash = createHash("sha256");
  return {
    addText: (text) => hash.update(text),
    addPart: (part) => hash.update(cacheTextOf(part)),
    key: () => hash.copy().digest("base64"),
  };
}

/** A text that is the same for two parts exactly if the cache takes them for the same. */
export function cacheTextOf({ section, piece }: Part): string {
  return section + textOfFields(meaningOf(piece));
}

/**
 * The parameters whose change loses the cached messages, though not the tools or the system prompt.
 * Defaults are filled in, so that stating one changes nothing. `block_binding` is left out, as it
 * only says what becomes of a stale thinking block.
 */
export function messageSettingsOf(params: MessageCreateParams): string {
  return textOfFields(Object.values(messageParametersOf(params)));
}

/** The same parameters, by their names in a request. */
export function messageParametersOf(params: MessageCreateParams): Record<string, object> {
  const spec = findModel(params.model);
  const thinking = fieldsOf(params.thinking);
  return {
    tool_choice: withoutUnset(params.tool_choice ?? { type: "auto" }),
    thinking: withoutUnset({
      ...thinking,
      type: thinking.type ?? spec?.thinking?.default_type,
      display: thinking.display ?? spec?.thinking?.default_display,
      block_binding: undefined,
    }),
    output_config: withoutUnset({
      ...params.output_config,
      effort: params.output_config?.effort ?? spec?.effort?.default_level,
      format: params.output_config?.format ?? params.output_format,
    }),
  };
}

interface Level {
  settings: string;
  tokens: number;
}

/** What enters the prompt where the system level begins, and where the messages level does. */
function levelsOf(params: MessageCreateParams, parts: Part[]): Level[] {
  const searches = parts.filter(isWebSearch);
  let cites = false;
  let images = 0;
  const visit = (block: Piece): void => {
    const { citations, source } = fieldsOf(block);
    cites ||= fieldsOf(citations).enabled === true;
    if (block.type === "image") images++;
    // A tool result and a document have blocks inside them.
    for (const inner of listOf(block.content ?? fieldsOf(source).content)) visit(inner as Piece);
  };
  for (const { piece, place } of parts) if (place) visit(piece);
  return [
    {
      settings: canonicalJson([params.speed ?? "standard", cites, searches.map(cacheTextOf)]),
      tokens: searches.reduce((sum, { piece }) => sum + estimateToolTokens(piece, params.model), 0),
    },
    { settings: `${messageSettingsOf(params)} ${images}`, tokens: 0 },
  ];
}

/** Web search is declared as a tool, but the API describes it to the model in the system prompt. */
export function isWebSearch({ section, piece }: Part): boolean {
  return section === "tools" && piece.type?.startsWith("web_search_") === true;
}

/** Walks back from each marker. A run of tool calls is one position, and so is a run of results. */
function markSearched(prefixes: Prefix[]): void {
  let positionsLeft = 0;
  for (let at = prefixes.length - 1; at >= 0; at--) {
    const prefix = prefixes[at] as Prefix;
    const type = prefix.part.piece.type;
    const isInRun =
      (type === "tool_use" || type === "tool_result") && type === prefixes[at + 1]?.part.piece.type;
    if (prefix.marker) positionsLeft = LOOKBACK;
    else if (!isInRun) positionsLeft--;
    prefix.searched = positionsLeft > 0;
  }
}

/** JSON in which the API's own fields are sorted, and left out where they are null. */
function textOfFields(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(textOfFields)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .filter((key) => value[key] != null && key !== "cache_control")
    .sort()
    .map((key) => `${key}:${(FREE_JSON.has(key) ? JSON.stringify : textOfFields)(value[key])}`);
  return `{${members}}`;
}
