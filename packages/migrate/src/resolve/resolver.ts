// Works out what an expression can be, without running anything. It goes backwards from the
// expression, on demand: from a name to the writes that reach it, from a call into the function's
// `return`s, and from a parameter to the function's callers. It does not evaluate conditions, so the
// result has a value for each branch. Results are cached for the whole scan, and each question has
// a budget of steps, so no code can make a scan hang.

import type { Expr } from "../syntax/tree.ts";
import { Cache } from "./cache.ts";
import { resultOf } from "./calls.ts";
import { keyOf } from "./identity.ts";
import { memberOf } from "./members.ts";
import { importOf, nameOf } from "./modules.ts";
import { itemsOf, operate } from "./operators.ts";
import { paramOf } from "./params.ts";
import { concat, plainText } from "./text.ts";
import type { Code, Context, Frame, Value } from "./value.ts";
import { isEmpty, onlyValue, text, unknown, withCaveat } from "./value.ts";

const MAX_STEPS = 100_000;
const MAX_DEPTH = 400;
export const TOO_MANY_STEPS = "It takes too many steps to follow.";

export class Resolver {
  readonly #code: Code;
  readonly #cache = new Cache();
  #stepsLeft = 0;
  #depth = 0;
  #isComplete = true;

  constructor(code: Code) {
    this.#code = code;
  }

  /** Runs one query. If its steps ran out, `isComplete` is false and values may be missing. */
  ask<Result>(
    question: (cx: Context) => Result,
    steps = MAX_STEPS,
  ): { answer: Result; isComplete: boolean } {
    this.#cache.reset();
    [this.#stepsLeft, this.#depth, this.#isComplete] = [steps, 0, true];
    const answer = question(this.#context(undefined, true));
    return { answer, isComplete: this.#isComplete };
  }

  #context(frame: Frame | undefined, followsCallers: boolean): Context {
    const local = (): Context => this.#context(frame, false);
    const cx: Context = {
      code: this.#code,
      frame,
      followsCallers,
      get local() {
        return local();
      },
      of: (expr) => this.#evaluate(expr, cx),
      get: (ref) => this.#evaluate(ref.expr, this.#context(ref.frame, followsCallers)),
      remember: (key, work) => this.#cache.get(keyOf([followsCallers, ...key]), work),
    };
    return cx;
  }

  #evaluate(expr: Expr, cx: Context): Value[] {
    if (this.#stepsLeft < 0 || this.#depth > MAX_DEPTH) {
      this.#isComplete = false;
      this.#cache.taint();
      return [unknown(expr, TOO_MANY_STEPS)];
    }
    this.#depth++;
    const values = this.#cache.get(keyOf([expr, cx.frame, cx.followsCallers]), (isCyclic) => {
      const found = valuesOf(expr, cx);
      // A local result decides whether a value is a constant, and one from a cycle may not be.
      return isCyclic() && !cx.followsCallers ? withCaveat(found, "It depends on itself.") : found;
    });
    this.#depth--;
    this.#stepsLeft -= 1 + values.length;
    return values.length === 0 && this.#depth === 0 ? [unknown(expr)] : values;
  }
}

function valuesOf(origin: Expr, cx: Context): Value[] {
  const { frame } = cx;
  switch (origin.kind) {
    case "literal": {
      const { value } = origin;
      if (typeof value === "string") return [text(origin, [value])];
      return [{ kind: "scalar", origin, value }];
    }
    case "template": {
      const pieces = origin.parts.map((part) =>
        typeof part === "string" ? part : { ref: { expr: part.value, frame }, format: part.format },
      );
      return concat(origin, pieces, cx);
    }
    case "operator":
      return operate(origin, cx);
    case "name":
      return nameOf(origin, cx);
    case "member": {
      const sure = onlyValue(cx.local.of(origin.key));
      const key =
        sure?.kind === "scalar" && typeof sure.value === "number" ? sure.value : plainText(sure);
      return cx.of(origin.object).flatMap((object) => memberOf(object, key, origin, cx));
    }
    case "call":
      return resultOf(origin, cx);
    case "object": {
      const properties = origin.entries.map((entry) => {
        return { key: entry.key, expr: entry.value, frame, entry };
      });
      return [{ kind: "object", origin, properties }];
    }
    case "list":
      return [{ kind: "list", origin, items: origin.items.flatMap((expr) => itemsOf(expr, cx)) }];
    case "spread":
      return cx.of(origin.value);
    case "choice":
      return origin.options.flatMap((option) => cx.of(option));
    case "fallback": {
      const values = cx.of(origin.value);
      const isSet = (value: Value) =>
        !isEmpty(value) && (value.kind === "object" || Boolean(plainText(value)));
      if (values.length > 0 && values.every((value) => isSet(value) && !value.caveat))
        return values;
      const all = [...values.filter((value) => !isEmpty(value)), ...cx.of(origin.otherwise)];
      // Whether an empty string falls back depends on the operator.
      const mayBeEmpty = values.some((value) => plainText(value) === "");
      const empty = mayBeEmpty ? "It may be empty." : undefined;
      return withCaveat(all, values.find((value) => value.caveat)?.caveat ?? empty);
    }
    case "function":
      return [{ kind: "function", origin, fn: origin.fn, frame }];
    case "param":
      return paramOf(origin, cx);
    case "class":
      return [{ kind: "class", origin, name: origin.name, self: origin.self }];
    case "import":
      return importOf(origin, origin.from, origin.name, cx);
    case "unknown":
      return [unknown(origin, origin.reason)];
  }
}
