// Finds where two versions of a tool or a block first differ, and what kind of change that is.

import { canonicalJson } from "../json/canonical.ts";
import { fieldsOf, isObject } from "../json/values.ts";
import { meaningOf } from "../prompt/parts.ts";
import type { Content } from "./contents.ts";
import { MAX_VOLATILE_LENGTH, volatilesIn } from "./volatile.ts";

/** The text around a difference. It is the user's own, so escape it for wherever it is shown. */
export interface Diff {
  before: string;
  after: string;
}

export interface Difference {
  /** The keys that lead to it from the tool or the block. */
  keys: string[];
  diff: Diff;
  culprit: "date_or_id" | "reordered_keys" | undefined;
}

const CHARACTERS_BEFORE = 30;
const CHARACTERS_AFTER = 50;
/** A text in which more dates and ids than this have changed is other data, and no template. */
const MAX_VOLATILE = 8;
/** Texts are first compared this many characters at a time, which is much faster than one by one. */
const STEP = 1024;

/** A side is undefined where a tool or a block was added or removed. */
export function differenceOf(before: Content | undefined, after: Content | undefined): Difference {
  const pieces = [before, after].map((content) => content && JSON.parse(content.json.toString()));
  let [old, now]: unknown[] = pieces.map((piece) => piece && meaningOf(piece));
  if (fieldsOf(old).type !== fieldsOf(now).type) {
    return { keys: [], diff: diffOf(textOf(pieces[0]), textOf(pieces[1])), culprit: undefined };
  }
  const keys: string[] = [];
  while (isHolder(old) && isHolder(now)) {
    const [a, b] = [old, now];
    const firstToDiffer = (write: (value: unknown) => string): string | undefined =>
      Object.keys({ ...a, ...b }).find((key) =>
        isHolder(a[key]) ? write(a[key]) !== write(b[key]) : (a[key] ?? null) !== (b[key] ?? null),
      );
    // Where the keys of this very object have moved, there is no need to go deeper.
    const isInOrder = String(Object.keys(a)) === String(Object.keys(b));
    const next: string | undefined =
      firstToDiffer(canonicalJson) ?? (isInOrder ? firstToDiffer(JSON.stringify) : undefined);
    if (next === undefined) break;
    keys.push(next);
    [old, now] = [a[next], b[next]];
  }
  const [oldText, newText] = [textOf(old), textOf(now)];
  const isAlike = before !== undefined && before.loose === after?.loose;
  const culprit = isHolder(old) && isHolder(now) ? "reordered_keys" : "date_or_id";
  const isKnown =
    isAlike && (culprit === "reordered_keys" || changedVolatiles(oldText, newText) <= MAX_VOLATILE);
  // A result's text is compared as a list of one block, though the request may have a string.
  const isString = keys[0] === "content" && typeof pieces[1].content === "string";
  return {
    keys: isString ? ["content"] : keys,
    diff: diffOf(oldText, newText),
    culprit: isKnown ? culprit : undefined,
  };
}

/** Cuts both texts to the stretch around their first difference. */
export function diffOf(before: string, after: string): Diff {
  const at = commonStart(before, after);
  const from = Math.max(0, at - CHARACTERS_BEFORE);
  const to = at + CHARACTERS_AFTER;
  const cut = (text: string): string =>
    (from > 0 ? "…" : "") +
    text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "") +
    (to < text.length ? "…" : "");
  return { before: cut(before), after: cut(after) };
}

/** How much two contents have in common at their starts and their ends. */
export function sharedLength(first: Content, second: Content): number {
  const [start, end] = commonEnds(first.json.toString(), second.json.toString());
  return start + end;
}

/** The lengths of the start and the end that two texts share. They do not overlap. */
function commonEnds(a: string, b: string): [start: number, end: number] {
  const start = commonStart(a, b);
  const most = Math.min(a.length, b.length) - start;
  let end = 0;
  const stepOf = (text: string): string => text.slice(text.length - end - STEP, text.length - end);
  while (end + STEP <= most && stepOf(a) === stepOf(b)) end += STEP;
  while (end < most && a.charCodeAt(a.length - 1 - end) === b.charCodeAt(b.length - 1 - end)) end++;
  return [start, end];
}

function commonStart(a: string, b: string): number {
  let at = 0;
  while (at + STEP <= a.length && a.slice(at, at + STEP) === b.slice(at, at + STEP)) at += STEP;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return at;
}

function changedVolatiles(before: string, after: string): number {
  const [start, end] = commonEnds(before, after).map((length) =>
    Math.max(0, length - MAX_VOLATILE_LENGTH),
  ) as [number, number];
  const old = volatilesIn(before.slice(start, before.length - end));
  const now = volatilesIn(after.slice(start, after.length - end));
  return now.filter((word, at) => word !== old[at]).length;
}

function isHolder(value: unknown): value is Record<string, unknown> {
  return isObject(value) || Array.isArray(value);
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
