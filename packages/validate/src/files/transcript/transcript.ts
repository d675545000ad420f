// A Claude Code transcript as one conversation, with a message for each entry.

import { randomUUID } from "node:crypto";
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { Draft } from "../../repair/draft.ts";
import { childOf } from "../../view/item.ts";
import { joinLines, type LineConversation, lineOf, newLine, noteLine } from "../message-lines.ts";
import type { Requests } from "../requests.ts";
import { type Node, readTree, type Tree } from "./chain.ts";
import { findMissingParent } from "./missing-parent.ts";

/** What a new entry takes over from the one before it. */
const SESSION_FIELDS =
  "isSidechain agentId userType entrypoint cwd sessionId version gitBranch timestamp".split(" ");

export function readTranscript(lines: Requests[]): LineConversation {
  const tree = readTree(lines);
  const messages = tree.sent.map(({ entry, line }) => {
    const { role = entry.type, content } = entry.message as JsonObject;
    return noteLine({ role, content }, line);
  });
  // Claude Code merges neighbours of one role, and sends attachments as messages or blocks.
  const isRenumbered =
    tree.chain.some(({ entry }) => entry.type === "attachment") ||
    tree.sent.some(({ entry }, at) => entry.type === tree.sent[at - 1]?.entry.type);
  return {
    lines,
    isRenumbered,
    warnings: findMissingParent(tree),
    base: ["message"],
    messages,
    readAgain: readTranscript,
    write: (after) => write(lines, tree, after),
  };
}

/** How the repaired messages differ from the tree. */
interface Edits {
  kept: Map<Requests, JsonObject>;
  removed: Set<Node>;
  /** The new entries that are written after a line. */
  added: Map<Requests, JsonObject[]>;
  /** For an entry of the chain: the last new entry that now stands between it and its child. */
  successors: Map<Node, string>;
}

function editsOf({ chain, sent }: Tree, messages: JsonObject[]): Edits {
  const kept = new Map<Requests, JsonObject>();
  const added: Edits["added"] = new Map();
  const successors: Edits["successors"] = new Map();
  const nodes = new Map(sent.map((node) => [node.line, node]));
  const depths = new Map(chain.map((node, depth) => [node, depth]));
  let anchor: Node | undefined;
  let lastLine: Requests | undefined;
  for (const message of messages) {
    const node = nodes.get(lineOf(message) as Requests);
    if (node) {
      kept.set(node.line, message);
      if ((depths.get(node) ?? -1) > (depths.get(anchor as Node) ?? -1)) anchor = node;
      if (node.line.piece.line > (lastLine?.piece.line ?? 0)) lastLine = node.line;
      continue;
    }
    // Only an entry that was split in several can have left no earlier one.
    anchor ??= chain.find((each) => nodes.has(each.line)) as Node;
    lastLine ??= anchor.line;
    const { entry } = anchor;
    const uuid = randomUUID();
    const created = {
      parentUuid: successors.get(anchor) ?? entry.uuid,
      ...Object.fromEntries(SESSION_FIELDS.map((key) => [key, entry[key]])),
      type: message.role,
      message:
        message.role === "assistant" ? { ...answerFieldsOf(entry, uuid), ...message } : message,
      uuid,
    };
    if (!added.get(lastLine)?.push(created)) added.set(lastLine, [created]);
    successors.set(anchor, uuid);
  }
  return { kept, added, successors, removed: new Set(sent.filter(({ line }) => !kept.has(line))) };
}

/** Claude Code expects these on every assistant entry. */
function answerFieldsOf({ message }: JsonObject, id: string): JsonObject {
  const model = childOf(message, "model") ?? "<synthetic>";
  return { id, type: "message", model, usage: { input_tokens: 0, output_tokens: 0 } };
}

function write(lines: Requests[], tree: Tree, messages: unknown[]): Buffer {
  const { kept, removed, added, successors } = editsOf(tree, messages as JsonObject[]);
  const onChain = new Set(tree.chain.map(({ line }) => line));

  // What takes the place of each removed entry, for those that point to it.
  const heirs = new Map<Node, unknown>();
  const heirOf = (start: Node | undefined): unknown => {
    const passed: Node[] = [];
    let node = start;
    for (
      ;
      node && removed.has(node) && !heirs.has(node) && !successors.has(node);
      node = node.parent
    ) {
      heirs.set(node, null);
      passed.push(node);
    }
    const heir = node
      ? (successors.get(node) ?? (heirs.has(node) ? heirs.get(node) : node.entry.uuid))
      : null;
    for (const each of passed) heirs.set(each, heir);
    return heir;
  };
  const isRemoved = (uuid: unknown): boolean => removed.has(tree.byUuid.get(uuid) as Node);

  function rewrite(line: Requests, entry: JsonObject): Buffer {
    const draft = new Draft(entry);
    const content = kept.get(line)?.content;
    if (kept.has(line) && content !== childOf(entry.message, "content"))
      draft.set(["message", "content"], content);
    for (const key of ["parentUuid", "logicalParentUuid", "leafUuid"]) {
      if (isRemoved(entry[key])) draft.set([key], heirOf(tree.byUuid.get(entry[key])));
    }
    const parent = onChain.has(line) ? tree.byUuid.get(entry.uuid)?.parent : undefined;
    if (parent && successors.has(parent)) draft.set(["parentUuid"], successors.get(parent));
    if (entry.compactMetadata) relinkPreserved(draft, tree, isRemoved, heirOf);
    return line.rewrite(draft.settle());
  }

  const output = lines.flatMap((line) => {
    const { root } = line;
    const created = (added.get(line) ?? []).map((entry) => {
      const parent = tree.byUuid.get(entry.parentUuid);
      const isOrphan = parent && removed.has(parent);
      return newLine(isOrphan ? { ...entry, parentUuid: heirOf(parent.parent) } : entry);
    });
    if (!isObject(root)) return [line.bytes];
    return isRemoved(root.uuid) ? created : [rewrite(line, root), ...created];
  });
  return joinLines(output, lines);
}

/** Keeps a compaction's note of the entries that it preserved in step with those that are left. */
function relinkPreserved(
  boundary: Draft,
  { chain, byUuid }: Tree,
  isRemoved: (uuid: unknown) => boolean,
  heirOf: (node: Node | undefined) => unknown,
): void {
  const segment = ["compactMetadata", "preservedSegment"];
  const listed = ["compactMetadata", "preservedMessages"];
  for (const at of [segment, listed]) {
    const anchor = boundary.get([...at, "anchorUuid"]);
    if (isRemoved(anchor)) boundary.set([...at, "anchorUuid"], heirOf(byUuid.get(anchor)));
  }
  const uuids = boundary.get([...listed, "uuids"]);
  if (Array.isArray(uuids) && uuids.some(isRemoved))
    boundary.set(
      [...listed, "uuids"],
      uuids.filter((uuid) => !isRemoved(uuid)),
    );

  const [head, tail] = ["headUuid", "tailUuid"].map((key) => boundary.get([...segment, key]));
  if (!isRemoved(head) && !isRemoved(tail)) return;
  const order = chain.map(({ entry }) => entry.uuid);
  const left = order
    .slice(order.indexOf(head), order.indexOf(tail) + 1)
    .filter((uuid) => !isRemoved(uuid));
  if (left.length === 0) boundary.set(segment, undefined);
  else {
    boundary.set([...segment, "headUuid"], left[0]);
    boundary.set([...segment, "tailUuid"], left.at(-1));
  }
}
