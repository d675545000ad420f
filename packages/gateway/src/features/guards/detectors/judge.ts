// A detector is a list of shapes, each a pattern for one way to write a value. The automaton
// reports every place where a shape could end. The judge tries those from longest to shortest, and
// checks the label before the value, the characters after it, its checksum, and whether it is a
// look-alike such as an order id. In a stream it answers "wait" until it has all the text that the
// verdict depends on. Checksums come from validator, and the lengths of phone numbers from
// libphonenumber-js.

import type { Guard } from "@zerolayer/profiles";
import type { Detector } from "@zerolayer/schema/profiles";
import { EDGE, foldText, isAlphanumeric } from "../match/characters.ts";
import { CONTEXT, type End, type Judge, type Span, type Window } from "../match/rule.ts";
import { IdColumns } from "./id-columns.ts";
import { idLabelAtEnd } from "./id-labels.ts";
import { IdList } from "./id-list.ts";
import { isInRowOfNumbers, isPlainId, MAY_CONTINUE, overlapsUuid } from "./look-alikes.ts";
import { precededBy, type Shape } from "./shape.ts";

export interface DetectorShape extends Shape {
  detector: Detector;
  placeholder: string;
}

/** Digits that are joined to more digits are a decimal, a date or some other long number. */
const JOINED_BEFORE = precededBy(String.raw`\d[.-]`);
const JOINED_AFTER = /^[.-]\d/;
const AFTER_NUMBER = precededBy(String.raw`\d[ ,.:\t\n-]`);

/** How many characters after a value its shape's `check` is given. */
const CHECKED_AFTER = 2;

/** Decides which of the automaton's candidates in one text are values. The longest one counts. */
export class DetectorJudge implements Judge {
  readonly #guard: Guard;
  readonly #shapes: readonly DetectorShape[];
  readonly #idList = new IdList();
  readonly #idColumns = new IdColumns();

  /**
   * The automaton has one pattern for each of `shapes`, and then one that matches a JSON escape.
   */
  constructor(guard: Guard, shapes: readonly DetectorShape[]) {
    this.#guard = guard;
    this.#shapes = shapes;
  }

  passed(window: Window, position: number): void {
    if (window.final) return;
    this.#idList.labelAt(window, position);
    this.#idColumns.readTo(window, position);
  }

  choose(window: Window, start: number, ends: readonly End[]): Span | "wait" | undefined {
    const { text, offset, final } = window;
    const last = ends.at(-1) as End;
    if (last.patterns[0] === this.#shapes.length) {
      return { start: last.at, end: last.at, guard: undefined, placeholder: "" };
    }
    if (!final && last.at + CHECKED_AFTER > offset + text.length) return "wait";

    const before = read(window, start - CONTEXT.label, start, " ");
    // A candidate that follows a number has no label, which saves the label search for most cells
    // of a table.
    const followsNumber = endsIn(before, AFTER_NUMBER);
    const fits: boolean[] = [];
    for (let index = ends.length - 1; index >= 0; index--) {
      const { at: end, patterns } = ends[index] as End;
      if (isAlphanumeric(text.codePointAt(end - offset) ?? EDGE)) continue;
      for (const pattern of patterns) {
        const shape = this.#shapes[pattern] as DetectorShape;
        fits[pattern] ??= !(followsNumber && shape.label) && mayFollow(shape, before);
        if (!fits[pattern]) continue;
        const after = read(window, end, end + CHECKED_AFTER, " ");
        if (!shape.joins && JOINED_AFTER.test(after)) continue;
        const value = read(window, start, end, "");
        if (shape.check && !shape.check(value, after)) continue;
        const isLookAlike = this.#isLookAlike(window, start, end, value, shape);
        if (isLookAlike === "wait") return "wait";
        if (!isLookAlike) return { start, end, guard: this.#guard, placeholder: shape.placeholder };
      }
    }
    return undefined;
  }

  #isLookAlike(
    window: Window,
    start: number,
    end: number,
    value: string,
    shape: DetectorShape,
  ): boolean | "wait" {
    const { detector, label } = shape;
    if (detector === "email" || detector === "ip_address") return false;
    const after = read(window, end, end + CONTEXT.after, " ");
    if (!window.final && after.length < CONTEXT.after && MAY_CONTINUE.test(after)) return "wait";
    const before = read(window, start - CONTEXT.before, start, " ");
    if (overlapsUuid(before, value, after)) return true;
    // A value that follows its detector's own label, such as "phone", is never a look-alike.
    if (label) return false;
    if (isInRowOfNumbers(before, value, after, shape)) return true;
    const idLabel =
      idLabelAtEnd(before.slice(-CONTEXT.label)) ??
      this.#idList.labelAt(window, start) ??
      this.#idColumns.labelAt(window, start);
    return idLabel !== undefined && isPlainId(value, idLabel, detector === "national_id");
  }
}

/** A part of the text, folded to ASCII. A JSON value's key is read as if it stood before the text. */
function read({ text, offset, key }: Window, from: number, to: number, invisible: string): string {
  const part = text.slice(Math.max(from - offset, 0), to - offset);
  return foldText(from < 0 && key ? `${key.slice(-CONTEXT.label)}: ${part}` : part, invisible);
}

function mayFollow({ label, notAfter, joins }: Shape, before: string): boolean {
  if (label && !endsIn(before, label)) return false;
  return !(notAfter && endsIn(before, notAfter)) && (joins || !endsIn(before, JOINED_BEFORE));
}

function endsIn(text: string, pattern: RegExp): boolean {
  pattern.lastIndex = text.length;
  return pattern.test(text);
}
