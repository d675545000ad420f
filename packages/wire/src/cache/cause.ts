// Compares a request with an earlier one, to say why it did not read what that one had sent.

import { isThinking } from "../prompt/blocks.ts";
import { keepsOldThinking } from "../prompt/models.ts";
import type { Content } from "./contents.ts";
import { differenceOf, diffOf } from "./difference.ts";
import type { Predecessor } from "./history.ts";
import type { Cause } from "./miss.ts";
import { firstDifference, type Prompt, pathOf, type Summary } from "./prompt.ts";
import { LIFETIME_MS, minimumOf } from "./store.ts";

/** A cause, and the estimated tokens that the request would have read without it. */
export interface Loss extends Cause {
  readable: number;
}

/** An estimate must pass the minimum by this factor before a marker counts as missing. */
const MARGIN = 1.2;

/** Undefined if nothing was lost. `isAlive` says whether a key has an entry in the cache. */
export function findLoss(
  prompt: Prompt,
  predecessor: Predecessor,
  isAlive: (key: string) => boolean,
): Loss | undefined {
  const { earlier, upTo, isSameConversation } = predecessor;
  const { summary, prefixes } = prompt;
  const entry = earlier.markers.findLast(({ at }) => at <= upTo);
  if (!entry || entry.tokens < earlier.minimum) {
    // After so long, no ordinary marker would have helped.
    if (summary.time - earlier.time >= LIFETIME_MS["5m"]) return undefined;
    return belowMinimum(prompt, predecessor) ?? neverMarked(prompt, predecessor);
  }

  const { at, key, tokens } = entry;
  const unchanged = (reason: Cause["reason"]): Loss => ({
    reason,
    path: pathOf(prompt, at),
    readable: tokens,
  });
  if (prefixes[at]?.key === key) {
    if (prefixes[at].searched) return unchanged("expired");
    if (!isAlive(key)) return undefined;
    return unchanged(summary.markers.some((own) => own.at > at) ? "beyond_lookback" : "no_marker");
  }
  // An entry that has expired could not have been read, whatever changed.
  if (!isAlive(key)) return isSameConversation ? unchanged("expired") : undefined;

  const cause = findChange(prompt, earlier, at, isSameConversation);
  const own = prefixes[counterpartOf(at, earlier, summary)]?.tokens ?? 0;
  // A parameter may change what the API adds to a prompt, so the earlier count does not compare.
  const readable = cause?.reason === "parameter_changed" ? own : Math.min(own, tokens);
  return cause && { ...cause, readable };
}

/** The index that a part of the earlier request has now, if tools or system blocks came or went. */
function counterpartOf(at: number, earlier: Summary, now: Summary): number {
  const start = at >= earlier.messagesStart - 1 ? "messagesStart" : "systemStart";
  return Math.max(0, Math.min(at + now[start] - earlier[start], now.contents.length - 1));
}

/** The loss where both requests mark the same prefix, and none that is long enough to be cached. */
function belowMinimum(prompt: Prompt, predecessor: Predecessor): Loss | undefined {
  const { summary, prefixes } = prompt;
  const shared = predecessor.earlier.markers.findLast(({ at, key }) => prefixes[at]?.key === key);
  const longest = summary.markers.at(-1)?.tokens ?? Number.POSITIVE_INFINITY;
  // A recorded usage may show no caching for another reason, such as an upstream without a cache.
  const isShort = longest < Math.min(summary.minimum, 2 * minimumOf(summary.model));
  if (!shared || !isShort) return undefined;
  const repeated = cacheable(prompt, lastRepeated(prompt, predecessor));
  if (repeated && repeated.readable > longest) {
    return { reason: "below_minimum", culprit: "early_marker", ...repeated };
  }
  return { reason: "below_minimum", path: pathOf(prompt, shared.at), readable: shared.tokens };
}

/** The loss where the two requests share a long start, and have no marker on it. */
function neverMarked(prompt: Prompt, predecessor: Predecessor): Loss | undefined {
  const { earlier, upTo, isSameConversation } = predecessor;
  const { summary } = prompt;
  const hasMarkers = summary.markers.length > 0;
  if (hasMarkers) {
    // The common mistake is to mark only the question, which differs between conversations.
    const isMarkedLate = ({ markers }: Summary): boolean => (markers[0]?.at ?? -1) > upTo;
    if (isSameConversation || !isMarkedLate(earlier) || !isMarkedLate(summary)) return undefined;
  }
  if (earlier.model !== summary.model) return undefined;
  const repeated = cacheable(prompt, lastRepeated(prompt, predecessor));
  if (repeated && !hasMarkers) return { reason: "no_marker", ...repeated };

  // No marker would help while a date, say, changes the tools or the system prompt.
  const headEnd = summary.messagesStart - 1;
  const head = cacheable(prompt, headEnd);
  const cause = head && findChange(prompt, earlier, headEnd, false);
  if (cause) return { ...cause, readable: head.readable };
  return repeated && { reason: "no_marker", ...repeated };
}

/** The index of the last part that an entry of the earlier request could have served. */
function lastRepeated({ summary }: Prompt, { earlier, upTo }: Predecessor): number {
  const last = Math.min(firstDifference(earlier, summary) - 1, upTo);
  return changedParameter(earlier, summary) ? Math.min(last, summary.messagesStart - 1) : last;
}

/** The prefix that ends at an index, if it is surely long enough to be cached. */
function cacheable(prompt: Prompt, at: number): Pick<Loss, "path" | "readable"> | undefined {
  const readable = prompt.prefixes[at]?.tokens ?? 0;
  const isLong = readable >= MARGIN * minimumOf(prompt.summary.model);
  return isLong ? { path: pathOf(prompt, at), readable } : undefined;
}

/** The first change, in the order of the cache's levels, that bears on the entry at index `end`. */
function findChange(
  prompt: Prompt,
  earlier: Summary,
  end: number,
  isSameConversation: boolean,
): Cause | undefined {
  const { summary, prefixes } = prompt;
  if (earlier.model !== summary.model) {
    return { reason: "model_changed", path: "model", diff: diffOf(earlier.model, summary.model) };
  }
  const at = Math.min(firstDifference(earlier, summary), end + 1);
  const name = changedParameter(earlier, summary);
  // Speed enters the prompt with the system level, and the other parameters with the messages.
  const level = name === "speed" ? "systemStart" : "messagesStart";
  if (name && end >= earlier[level] && at >= Math.max(earlier[level], summary[level])) {
    if (!isSameConversation) return undefined;
    const diff = diffOf(earlier.parameters[name] as string, summary.parameters[name] as string);
    return { reason: "parameter_changed", path: name, diff };
  }
  if (at > end) return isSameConversation ? changeAfterEntry(prompt, end) : undefined;

  const cause = changeAt(prompt, earlier, at);
  if (isSameConversation || !cause) return cause;
  // Two conversations may differ in any way. Only a known mistake in a long shared text is a miss.
  const spoiled = (prefixes[end]?.tokens ?? 0) - (prefixes[at - 1]?.tokens ?? 0);
  const isQuestion = cause.reason === "messages_changed" && spoiled < minimumOf(summary.model);
  return cause.culprit && !isQuestion ? cause : undefined;
}

/**
 * Every part up to the entry is the same. So an image or a citation after it has come or gone, or
 * else the API has stripped the thinking of a finished turn, which is no miss of the caller's.
 */
function changeAfterEntry(prompt: Prompt, end: number): Cause | undefined {
  const media = prompt.summary.contents.findIndex(
    ({ json }, at) => at > end && /"type":"image"|"citations":\{/.test(json.toString()),
  );
  const hasThinking = prompt.prefixes.slice(0, end + 1).some(({ part }) => isThinking(part.piece));
  if (media === -1 && hasThinking) return undefined;
  return { reason: "messages_changed", path: pathOf(prompt, media), culprit: "new_media" };
}

function changeAt(prompt: Prompt, earlier: Summary, at: number): Cause | undefined {
  const { summary } = prompt;
  const section =
    at < Math.max(earlier.systemStart, summary.systemStart)
      ? "tools"
      : at < Math.max(earlier.messagesStart, summary.messagesStart)
        ? "system"
        : "messages";
  const [old, now] = [earlier, summary].map((each) => restOfSection(each, section, at)) as [
    Content[],
    Content[],
  ];
  const reason = `${section}_changed` as const;
  const path = now[0] ? pathOf(prompt, at) : section;
  const { keys, diff, culprit } = differenceOf(old[0], now[0]);

  if (section === "tools" && isPermutation(old, now)) {
    return { reason, path, diff: diffOf(namesOf(old), namesOf(now)), culprit: "reordered_tools" };
  }
  if (section === "messages" && old[0]) {
    // The API strips an older model's earlier thinking, whether or not the caller sends it back.
    const isStripped = !keepsOldThinking(summary.model);
    if (isStripped && isThinking(JSON.parse(old[0].json.toString()))) return undefined;
    const removal = removalAt(prompt, at, old);
    if (removal) return { reason, diff, ...removal };
  }
  // A string has no keys of its own, though it stands for a text block.
  const isListed = /\d$/.test(path);
  return { reason, path: isListed ? [path, ...keys].join(".") : path, diff, culprit };
}

/** Whether `old`, the earlier request's blocks from `at` on, has lost its first blocks or turns. */
function removalAt(prompt: Prompt, at: number, old: Content[]): Omit<Cause, "reason"> | undefined {
  const { contents, messagesStart } = prompt.summary;
  const messageAt = (index: number): string => pathOf(prompt, index).replace(/\.content.*/, "");
  const kept = old.findIndex(({ exact }) => exact === contents[at]?.exact);
  const removed = kept === -1 ? old : old.slice(0, kept);
  // A block is gone from the message that goes on here, or else from the end of the one before.
  const holder = [at, at - 1].find((index) =>
    removed.every(({ section }) => section === contents[index]?.section),
  );
  const isEdited = holder === at && kept === -1;
  if (holder !== undefined && !isEdited && at > messagesStart) {
    const { diff } = differenceOf(old[0], undefined);
    return { path: `${messageAt(holder)}.content`, diff, culprit: "dropped_block" };
  }
  const isTrimmed = kept !== -1 && prompt.prefixes[at]?.part.place?.[1] === 0;
  return isTrimmed ? { path: messageAt(at), culprit: "trimmed_history" } : undefined;
}

function restOfSection(prompt: Summary, section: string, at: number): Content[] {
  const { contents, systemStart, messagesStart } = prompt;
  const end = section === "tools" ? systemStart : section === "system" ? messagesStart : undefined;
  return contents.slice(at, end);
}

function changedParameter({ parameters }: Summary, now: Summary): string | undefined {
  return Object.keys(parameters).find((name) => parameters[name] !== now.parameters[name]);
}

function isPermutation(old: Content[], now: Content[]): boolean {
  const sorted = (tools: Content[]): string => String(tools.map(({ exact }) => exact).sort());
  return sorted(old) === sorted(now);
}

function namesOf(tools: Content[]): string {
  return tools.map(({ json }) => JSON.parse(json.toString()).name).join(", ");
}
