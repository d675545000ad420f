// Finds the earlier request whose cache a request should have read. Nothing names a conversation,
// so this goes by content. A wrong match would be a false alarm, so a doubtful one is left out.
// Each search is a look-up by hash, so its cost does not grow with the number of earlier requests.
//
// An appended turn, an unrelated request and a different last question are no misses. Nor is a
// conversation's first request, unless it starts as another does, and that start has no marker, is
// too short, has expired, or differs only by a date, an id, or the order of tools or keys.

import { type Content, extend, type Hash, hashOf } from "./contents.ts";
import { sharedLength } from "./difference.ts";
import { firstDifference, type Prompt, type Summary } from "./prompt.ts";

export interface Predecessor {
  earlier: Summary;
  /** The index of the last of its parts that the two were meant to share. */
  upTo: number;
  /** False if they only have the start of their prompts in common. */
  isSameConversation: boolean;
}

/** The hashes under which a request is looked up, and then filed. */
export interface Hashes {
  /** At each block of a message, of all the messages' blocks up to it. */
  messages: Hash[];
  /** At each part, of the prompt up to it, without regard to dates, ids, or the order of tools and keys. */
  loose: Hash[];
  /** The loose hash of the tools and the system prompt. */
  head: Hash;
}

/** How many of a request's last blocks are tried as the end of an earlier request. */
const RECENT_BLOCKS = 64;
const MAX_CANDIDATES = 4;

export function hashesOf({ summary, owner }: Prompt): Hashes {
  const { contents, systemStart, messagesStart, model } = summary;
  const tools = contents.slice(0, systemStart).map(({ loose }) => loose);
  let loose = tools.sort((a, b) => a - b).reduce(extend, extend(owner, hashOf(model)));
  let messages = owner;
  const hashes: Hashes = { messages: [], loose: [], head: loose };
  for (const [at, content] of contents.entries()) {
    if (at >= systemStart) loose = extend(loose, content.loose);
    if (at >= messagesStart) messages = extend(messages, content.exact);
    else hashes.head = loose;
    hashes.messages.push(messages);
    hashes.loose.push(loose);
  }
  return hashes;
}

/** Each map has the latest request for its key. */
export class History {
  readonly #byPrompt = new Map<string, Summary>();
  readonly #byMessages = new Map<Hash, Summary>();
  /** By the head and one block: the first of the messages, or the last. */
  readonly #byBlock = new Map<Hash, Summary>();
  readonly #byMarkedPrefix = new Map<Hash, Summary>();
  readonly #byHead = new Map<Hash, Summary>();

  add({ summary, prefixes }: Prompt, { messages, loose, head }: Hashes): void {
    const { contents, messagesStart, systemStart, markers } = summary;
    const last = contents.length - 1;
    if (last < messagesStart) return;
    this.#byPrompt.set(prefixes[last]?.key as string, summary);
    this.#byMessages.set(messages[last] as Hash, summary);
    this.#byHead.set(head, summary);
    for (const at of [messagesStart, last]) {
      this.#byBlock.set(extend(head, (contents[at] as Content).exact), summary);
    }
    for (const { at } of markers) {
      if (at >= systemStart - 1) this.#byMarkedPrefix.set(loose[at] as Hash, summary);
    }
  }

  /** The request before this one in its conversation. */
  previousTurn(prompt: Prompt, hashes: Hashes): Predecessor | undefined {
    const { summary, prefixes } = prompt;
    const end = prefixes.findLast(({ key }) => this.#byPrompt.has(key));
    const extended = end && this.#byPrompt.get(end.key);
    const isNextTurn = extended && summary.turns - extended.turns <= 1;
    const changed = isNextTurn
      ? undefined
      : (this.#withSameMessages(summary, hashes, extended?.turns ?? -1) ??
        this.#withEditedMessages(summary, hashes, extended?.index ?? -1));
    const earlier = changed ?? extended;
    return earlier && { earlier, upTo: earlier.contents.length - 1, isSameConversation: true };
  }

  /** A request of any conversation that starts as this one does. */
  sameStart({ summary }: Prompt, { loose, head }: Hashes): Predecessor | undefined {
    const marked = loose.findLastIndex((hash) => this.#byMarkedPrefix.has(hash));
    const withEntry = this.#byMarkedPrefix.get(loose[marked] as Hash);
    if (withEntry) return { earlier: withEntry, upTo: marked, isSameConversation: false };

    // Nothing that they share is marked. It may reach into the messages, as a document does.
    const first = summary.contents[summary.messagesStart];
    const earlier =
      (first && this.#byBlock.get(extend(head, first.exact))) ?? this.#byHead.get(head);
    if (!earlier) return undefined;
    const upTo = Math.max(summary.messagesStart, firstDifference(earlier, summary)) - 1;
    return { earlier, upTo, isSameConversation: false };
  }

  /** A request whose messages this one starts with, though something before them differs. */
  #withSameMessages(now: Summary, { messages }: Hashes, afterTurn: number): Summary | undefined {
    let tried = 0;
    for (let at = messages.length - 1; at >= now.messagesStart && tried < MAX_CANDIDATES; at--) {
      const earlier = this.#byMessages.get(messages[at] as Hash);
      if (!earlier || earlier.turns <= afterTurn) continue;
      // One question may be put to two unrelated prompts, such as a classifier's and an agent's.
      const head = (of: Summary): Content[] => of.contents.slice(0, of.messagesStart);
      if (now.turns > earlier.turns || isMostlyIn(head(earlier), head(now))) return earlier;
      tried++;
    }
    return undefined;
  }

  /** A request with the same tools and system prompt, whose messages were since trimmed or edited. */
  #withEditedMessages(now: Summary, { head }: Hashes, afterIndex: number): Summary | undefined {
    const blocks = now.contents.slice(now.messagesStart);
    const anchors = [...blocks.slice(-RECENT_BLOCKS).reverse(), ...blocks.slice(0, 1)];
    const found = new Set(
      anchors.flatMap(({ exact }) => this.#byBlock.get(extend(head, exact)) ?? []),
    );
    return [...found].slice(0, MAX_CANDIDATES).find((earlier) => {
      if (earlier.index <= afterIndex) return false;
      const old = earlier.contents.slice(earlier.messagesStart);
      const end = blocks.findLastIndex(({ exact }) => exact === old.at(-1)?.exact);
      if (end === -1) {
        // Without its last block and with no further turn, this is another question, and no edit.
        if (now.turns !== earlier.turns + 1) return false;
        // That block may have held most of the text, such as documents retrieved for one turn.
        const isRestKept = earlier.turns > 0 && isMostlyIn(old.slice(0, -1), blocks);
        return isRestKept || isMostlyIn(old, blocks);
      }
      // A new conversation may open with the words that another one last used.
      if (now.turns === 0 && earlier.turns > 0) return false;
      return isMostlyIn(blocks.slice(0, end + 1), old);
    });
  }
}

/** Whether at least half of some contents, by size, is also in others. */
function isMostlyIn(contents: Content[], others: Content[]): boolean {
  const known = new Set(others.map(({ loose }) => loose));
  let balance = 0;
  for (const [at, content] of contents.entries()) {
    const other = others[at];
    const shared = known.has(content.loose)
      ? content.size
      : other
        ? sharedLength(content, other)
        : 0;
    balance += 2 * shared - content.size;
  }
  return balance >= 0;
}
