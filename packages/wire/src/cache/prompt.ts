import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { canonicalJson } from "../json/canonical.ts";
import { listOf } from "../json/values.ts";
import { messageParametersOf, type Prefix, prefixesOf } from "../prompt/cache.ts";
import type { Part } from "../prompt/parts.ts";
import { sinceCompaction } from "../prompt/tokens/compaction.ts";
import { type Content, type Contents, extend, type Hash, hashOf } from "./contents.ts";

/** A request's prompt, in the form that is kept to compare later requests with. */
export interface Summary {
  /** Counts the requests of the analysis from 0. */
  index: number;
  /** When it was sent, in milliseconds. */
  time: number;
  model: string;
  /** The JSON of each parameter that the cache depends on, by name. */
  parameters: Record<string, string>;
  /** The tools, then the system prompt's blocks, then the messages' blocks. */
  contents: Content[];
  systemStart: number;
  messagesStart: number;
  /** How many times the model has answered in it. */
  turns: number;
  /** The prefixes that have markers, each with its index in `contents`. */
  markers: { at: number; key: string; tokens: number }[];
  /** The shortest prefix that was cached, in estimated tokens. */
  minimum: number;
  /** The tokens that its answer says were read or written. */
  recordedTokens: number | undefined;
}

/** The prompt of the request that is being analysed. */
export interface Prompt {
  summary: Summary;
  params: MessageCreateParams;
  prefixes: Prefix[];
  /** Every search for an earlier request starts from this hash, so owners never meet. */
  owner: Hash;
  /** How many messages precede the last compaction block. A part's `place` counts from there. */
  compacted: number;
}

/** Throws a `TypeError` if the request is too malformed to have a prompt. */
export function readPrompt(
  params: MessageCreateParams,
  owner: string,
  known: Contents,
  facts: Pick<Summary, "index" | "time" | "minimum" | "recordedTokens">,
): Prompt {
  const hashed = new Map<Part, Content>();
  let hash = 0;
  const prefixes = prefixesOf(params, owner, {
    addText(text) {
      hash = extend(hash, hashOf(text));
    },
    addPart(part) {
      const content = known.of(part);
      hashed.set(part, content);
      hash = extend(hash, content.exact);
    },
    key: () => `${hash | 0} ${(hash / 2 ** 32) | 0}`,
  });
  const parameters = { speed: params.speed ?? "standard", ...messageParametersOf(params) };
  const summary: Summary = {
    ...facts,
    model: params.model,
    parameters: Object.fromEntries(
      Object.entries(parameters).map(([name, value]) => [name, canonicalJson(value)]),
    ),
    contents: prefixes.map(({ part }) => hashed.get(part) ?? known.of(part)),
    systemStart: 0,
    messagesStart: 0,
    turns: 0,
    markers: [],
  };
  for (const [at, { part, marker, key, tokens }] of prefixes.entries()) {
    if (part.section === "tools") summary.systemStart++;
    if (!part.place) summary.messagesStart++;
    if (startsAnswer(prefixes, at)) summary.turns++;
    if (marker) summary.markers.push({ at, key, tokens });
  }
  const compacted = params.messages.length - sinceCompaction(params.messages).length;
  return { summary, params, prefixes, owner: hashOf(owner), compacted };
}

function startsAnswer(prefixes: Prefix[], at: number): boolean {
  return (
    prefixes[at]?.part.section === "assistant" && prefixes[at - 1]?.part.section !== "assistant"
  );
}

/** The index of the first of an earlier request's parts that a later one does not have there. */
export function firstDifference(earlier: Summary, now: Summary): number {
  const at = earlier.contents.findIndex(({ exact }, each) => exact !== now.contents[each]?.exact);
  return at === -1 ? earlier.contents.length : at;
}

/** Where a part stands in its request, such as `system.0` or `messages.2.content.1`. */
export function pathOf({ params, prefixes, compacted }: Prompt, at: number): string {
  const part = prefixes[at]?.part;
  if (!part) return "messages";
  const { piece, place, section } = part;
  if (!place) {
    const name = section === "tools" ? "tools" : "system";
    const index = listOf(params[name]).indexOf(piece);
    return index === -1 ? name : `${name}.${index}`;
  }
  const index = compacted + place[0];
  const block = listOf(params.messages[index]?.content).indexOf(piece);
  return `messages.${index}.content${block === -1 ? "" : `.${block}`}`;
}
