// A conversation is guarded one message at a time, so that other callers can be served in between.

import { fieldsOf, isObject, listOf } from "@zerolayer/wire/json";
import {
  type JsonDocument,
  Output,
  RawJson,
  ROOT,
  splice,
  type Token,
} from "@zerolayer/wire/json/document";
import type { Matcher } from "./match/matcher.ts";
import type { Pausable } from "./match/slices.ts";
import { isClear } from "./screen.ts";

const WRITTEN_AT_ONCE = 1024;

/** Returns the very same message if nothing in it matched. */
type GuardMessage = (message: unknown, index: number) => Pausable<unknown>;

/** For messages that an earlier step has parsed. Returns the new list, or nothing if it is the same. */
export function* guardingParsed(messages: unknown, guard: GuardMessage): Pausable<unknown> {
  const given = listOf(messages);
  let changed: unknown[] | undefined;
  for (const [index, message] of given.entries()) {
    const guarded = yield* guard(message, index);
    yield;
    if (guarded === message) continue;
    changed ??= [...given];
    changed[index] = guarded;
  }
  return changed && (yield* withLongListsWritten(changed, given));
}

/**
 * The same for messages that are still bytes. One is parsed only if the screen cannot clear it, and
 * is written again at once, so that a long conversation is never held in parsed form.
 */
export function* guardingUnparsed(
  body: JsonDocument,
  messages: Token[],
  matcher: Matcher,
  guard: GuardMessage,
): Pausable<RawJson | undefined> {
  const { outline } = body;
  const list = outline.member(ROOT, "messages") as Token;
  const out = new Output();
  let copiedTo = outline.startOf(list);
  for (const [index, token] of messages.entries()) {
    const isCleared = isClear(outline, token, matcher);
    yield;
    if (isCleared) continue;
    const message = body.parseAt(token);
    yield;
    const guarded = yield* guard(message, index);
    if (guarded === message) continue;
    yield;
    const written = new Output();
    splice(written, yield* withLongListsWritten(guarded, message));
    yield;
    out.copy(outline.bytes, copiedTo, outline.startOf(token));
    for (const part of written.toParts()) out.copy(part);
    copiedTo = outline.endOf(token);
  }
  if (copiedTo === outline.startOf(list)) return undefined;
  out.copy(outline.bytes, copiedTo, outline.endOf(list));
  return new RawJson(out.toParts());
}

/**
 * Writing thousands of changed messages or blocks at once would keep other callers waiting. So this
 * turns such a list into JSON in slices, at any depth of `content`.
 */
function* withLongListsWritten(value: unknown, original: unknown): Pausable<unknown> {
  if (value === original) return value;
  if (isObject(value) && Array.isArray(value.content)) {
    return {
      ...value,
      content: yield* withLongListsWritten(value.content, fieldsOf(original).content),
    };
  }
  if (!Array.isArray(value)) return value;
  const items: unknown[] = [];
  for (const [index, item] of value.entries()) {
    items.push(yield* withLongListsWritten(item, listOf(original)[index]));
  }
  if (items.length <= WRITTEN_AT_ONCE) return items;
  const parts: Buffer[] = [];
  let out = new Output();
  for (const [index, item] of items.entries()) {
    out.write(index === 0 ? "[" : ",");
    splice(out, item);
    if ((index + 1) % WRITTEN_AT_ONCE > 0) continue;
    parts.push(...out.toParts());
    out = new Output();
    yield;
  }
  out.write("]");
  return new RawJson([...parts, ...out.toParts()]);
}
