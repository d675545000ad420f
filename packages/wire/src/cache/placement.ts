// Where cache markers belong. `zerolayer cache` advises these places, and `cache: auto` uses them.
// They depend only on the request, so each turn finds what the one before it wrote.

import { freeJsonFields } from "@zerolayer/schema";
import type { CacheControl, CacheTtl } from "@zerolayer/schema/beta";
import { fieldsOf, isObject } from "../json/values.ts";

/** Reads unchecked JSON in whatever form it is held, so that a gateway need not parse it. */
export interface JsonReader<Node> {
  /** Undefined if the node is no object, or the member is missing or null. */
  member(node: Node, key: string): Node | undefined;
  /** Undefined if the node is no list. */
  items(node: Node): readonly Node[] | undefined;
  /** Undefined if the node is an object or a list. */
  scalar(node: Node): unknown;
  /** The lifetime of each marker in the node, at any depth. */
  markersIn(node: Node): CacheTtl[];
}

/** A marker to add. */
export interface Placement<Node> {
  /** The end of what it marks. */
  role: "conversation" | "previous_turn" | "before_question" | "system" | "tools";
  /** A tool or a block, or else a string that must become a text block. */
  node: Node;
  /** The section, the index in it, and for a message the index of the block. */
  position: Position;
  marker: CacheControl;
}

type Position = [section: (typeof SECTIONS)[number], index: number, block: number];
type Place<Node> = Pick<Placement<Node>, "node" | "position">;

const SECTIONS = ["tools", "system", "messages"] as const;
const MAX_MARKERS = 4;
const ATTRIBUTION = "x-anthropic-billing-header:";
/** Besides text. A type that is not listed, such as a new one, is never marked. */
const MARKABLE = new Set<unknown>([
  "image",
  "document",
  "search_result",
  "tool_use",
  "tool_result",
  "mcp_tool_use",
  "mcp_tool_result",
]);

/** Reads parsed JSON. */
export const valueReader: JsonReader<unknown> = {
  member: (node, key) => fieldsOf(node)[key] ?? undefined,
  items: (node) => (Array.isArray(node) ? node : undefined),
  scalar: (node) => (typeof node === "object" ? undefined : node),
  markersIn: (node) => collectMarkers(node, []),
};

function collectMarkers(node: unknown, found: CacheTtl[]): CacheTtl[] {
  if (Array.isArray(node)) for (const item of node) collectMarkers(item, found);
  if (!isObject(node)) return found;
  for (const key in node) {
    const value = node[key];
    if (typeof value !== "object" || value === null) continue;
    if (key === "cache_control") found.push(fieldsOf(value).ttl === "1h" ? "1h" : "5m");
    else if (!freeJsonFields.some((free) => free === key)) collectMarkers(value, found);
  }
  return found;
}

/**
 * The markers to add to a request's own, most useful first. With them it has at most four, with
 * their lifetimes in order, and none on a tool or a block that cannot take one.
 */
export function placeMarkers<Node>(request: Node, json: JsonReader<Node>): Placement<Node>[] {
  const own = json.markersIn(request);
  // A thread keeps its earlier turns at the API, with markers that cannot be counted here.
  if (own.length >= MAX_MARKERS || json.member(request, "thread") !== undefined) return [];
  const places = new Places(request, json);
  const end = places.lastInMessages(places.messages.length);
  const previous = places.lastInMessages(places.startOfLastAnswer());
  const hasTopLevel = json.member(request, "cache_control") !== undefined;
  const wanted: [Placement<Node>["role"], Place<Node> | undefined][] = [
    ["conversation", hasTopLevel ? undefined : end],
    // The last request ended here. A marker finds its entry however many blocks have followed.
    ["previous_turn", previous],
    // Many conversations may open with the same document, and each ask its own question of it.
    ["before_question", previous ? undefined : end && places.lastBefore(end.position)],
    ["system", places.lastInSystem()],
    ["tools", places.lastInTools()],
  ];
  const placements: Placement<Node>[] = [];
  for (const [role, place] of wanted) {
    if (!place || own.length + placements.length === MAX_MARKERS) continue;
    const isEnd = role !== "conversation" && String(place.position) === String(end?.position);
    if (isEnd || json.markersIn(place.node).length > 0) continue;
    // The order of lifetimes demands this. It costs nothing, as that prefix is written for an hour anyway.
    const isLong = own.includes("1h") && places.hasHourMarkerAfter(place.position);
    const marker: CacheControl = isLong ? { type: "ephemeral", ttl: "1h" } : { type: "ephemeral" };
    placements.push({ role, ...place, marker });
  }
  return placements;
}

/** Finds the last tool or block of each section that can take a marker. */
class Places<Node> {
  readonly messages: readonly Node[];
  readonly #request: Node;
  readonly #json: JsonReader<Node>;
  #programmaticCalls: Set<unknown> | undefined;

  constructor(request: Node, json: JsonReader<Node>) {
    this.#request = request;
    this.#json = json;
    this.messages = this.#list(request, "messages");
  }

  /** The first of the last run of assistant messages, or 0 if there is none. */
  startOfLastAnswer(): number {
    const isAnswer = (message: Node): boolean => this.#field(message, "role") === "assistant";
    let at = Math.max(0, this.messages.findLastIndex(isAnswer));
    while (at > 0 && isAnswer(this.messages[at - 1] as Node)) at--;
    return at;
  }

  /** The last place in the first `count` messages. */
  lastInMessages(count: number): Place<Node> | undefined {
    return this.lastBefore(["messages", count - 1, Number.POSITIVE_INFINITY]);
  }

  lastBefore([, index, limit]: Position): Place<Node> | undefined {
    for (let at = index; at >= 0; at--) {
      const message = this.messages[at] as Node;
      if (this.#field(message, "clear_at") === "next_user_message") continue;
      const blocks = this.#blocks(message, "content").slice(0, at === index ? limit : undefined);
      const block = blocks.findLastIndex((each) => this.#isMarkable(each));
      if (block !== -1) return { node: blocks[block] as Node, position: ["messages", at, block] };
    }
    return undefined;
  }

  lastInSystem(): Place<Node> | undefined {
    const blocks = this.#blocks(this.#request, "system");
    const at = blocks.findLastIndex((each) => this.#isMarkable(each));
    return at === -1 ? undefined : { node: blocks[at] as Node, position: ["system", at, 0] };
  }

  lastInTools(): Place<Node> | undefined {
    const tools = this.#list(this.#request, "tools");
    const at = tools.findLastIndex((tool) => this.#isMarkableTool(tool));
    return at === -1 ? undefined : { node: tools[at] as Node, position: ["tools", at, 0] };
  }

  hasHourMarkerAfter([section, index, block]: Position): boolean {
    const request = this.#request;
    const top = this.#json.member(request, "cache_control");
    if (top !== undefined && this.#field(top, "ttl") === "1h") return true;
    const items = this.#list(request, section);
    const later = [
      section === "messages" ? this.#list(items[index] as Node, "content").slice(block + 1) : [],
      items.slice(index + 1),
      ...SECTIONS.slice(SECTIONS.indexOf(section) + 1).map((each) => this.#list(request, each)),
    ];
    return later.some((nodes) => nodes.some((node) => this.#json.markersIn(node).includes("1h")));
  }

  #isMarkableTool(tool: Node): boolean {
    // A toolset has no name, and its members may all be deferred.
    if (this.#field(tool, "name") === undefined || this.#field(tool, "defer_loading")) return false;
    // A tool that only code may call is not offered to the model as a tool.
    const callers = this.#list(tool, "allowed_callers");
    return callers.length === 0 || callers.some((each) => this.#json.scalar(each) === "direct");
  }

  #isMarkable(block: Node): boolean {
    const type = this.#field(block, "type");
    // The model never reads a call that its code made, or the result. The API refuses a marker there.
    if (this.#isCalledByCode(block) || this.#answersCode(block)) return false;
    if (MARKABLE.has(type)) return true;
    const text = type === "text" ? this.#field(block, "text") : this.#json.scalar(block);
    return typeof text === "string" && /\S/.test(text) && !text.startsWith(ATTRIBUTION);
  }

  #isCalledByCode(block: Node): boolean {
    const caller = this.#json.member(block, "caller");
    return caller !== undefined && this.#field(caller, "type") !== "direct";
  }

  #answersCode(block: Node): boolean {
    const id = this.#field(block, "tool_use_id");
    if (id === undefined) return false;
    this.#programmaticCalls ??= new Set(
      this.messages
        .flatMap((message) => this.#list(message, "content"))
        .filter((each) => this.#isCalledByCode(each))
        .map((call) => this.#field(call, "id")),
    );
    return this.#programmaticCalls.has(id);
  }

  /** The blocks of a `content` or a `system`. A string stands for its one block. */
  #blocks(holder: Node, key: string): readonly Node[] {
    const content = this.#json.member(holder, key);
    if (content === undefined) return [];
    const blocks = this.#json.items(content);
    // A string inside a list is a fault of the caller's, which is for the upstream to report.
    if (blocks) return blocks.some((each) => this.#json.scalar(each) !== undefined) ? [] : blocks;
    return typeof this.#json.scalar(content) === "string" ? [content] : [];
  }

  #list(holder: Node, key: string): readonly Node[] {
    const list = this.#json.member(holder, key);
    return list === undefined ? [] : (this.#json.items(list) ?? []);
  }

  #field(holder: Node, key: string): unknown {
    const value = this.#json.member(holder, key);
    return value === undefined ? undefined : this.#json.scalar(value);
  }
}
