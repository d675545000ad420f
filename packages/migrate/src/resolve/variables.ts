// A variable's value is rebuilt from its writes. The last assignment that is sure to have run is the
// starting point, and each assignment that may have run after it starts another possible value.
// Other writes, such as `+=` and `push`, are then applied to those values in the order of the source.

import { contains, placeOf } from "../syntax/read.ts";
import type { Binding, Of, Write } from "../syntax/tree.ts";
import { concat } from "./text.ts";
import { type Context, type Hole, unknown, type Value, withCaveat } from "./value.ts";

const ADDED = "Part of the text is added under a condition, in a loop or by other code.";

/** A variable's possible values at a use. Without a use, the values that an importer sees. */
export function variableOf(binding: Binding, use: Of<"name"> | undefined, cx: Context): Value[] {
  const isLocal = use !== undefined && use.scope.fn === binding.scope.fn;
  const first = binding.writes.find((write) => write.fn === binding.scope.fn);
  /** Whether a write is sure to have happened by the time of the use. */
  const isSure = (write: Write): boolean => {
    if (write.fn !== binding.scope.fn && write.fn !== use?.scope.fn) return false;
    if (!use) return write.branch === write.value.module;
    if (!contains(write.branch, use)) return false;
    if (write.fn === use.scope.fn) return write.at <= use.start;
    return write === first || write.op !== "set";
  };
  const base = binding.writes.findLast((write) => write.op === "set" && isSure(write));
  const reaching = binding.writes.filter((write) => {
    if (write.fn !== (base?.fn ?? binding.scope.fn)) return base?.fn === binding.scope.fn || !base;
    if (base && write.at < base.at) return false;
    if (!isLocal || write.at <= use.start) return true;
    // In a loop, a later write reaches the next iteration, unless that assigns the variable first.
    return write.loop && contains(write.loop, use) && !(base && base.at > write.loop.start);
  });

  const states: { set: Write; values: Value[] }[] = [];
  for (const write of base ? [base, ...reaching.filter((each) => each !== base)] : reaching) {
    if (write.op === "set") {
      const stale = !base && write.loop && "It may be left from an earlier round of a loop.";
      states.push({ set: write, values: withCaveat(cx.of(write.value), stale || undefined) });
      continue;
    }
    // What was set before the branch that holds this write cannot be what it changes.
    const from = states.findLastIndex(({ set }) => contains(set.branch, write.value));
    for (const state of states.slice(Math.max(from, 0))) {
      const sure =
        (isSure(write) || write.branch === state.set.branch) && write.loop === state.set.loop;
      state.values = state.values.flatMap((value) => apply(write, sure, value, cx));
    }
  }
  return states.length === 0 && use ? [unknown(use)] : states.flatMap(({ values }) => values);
}

function apply({ op, key, value: expr }: Write, sure: boolean, value: Value, cx: Context): Value[] {
  const item = { expr, frame: cx.frame, maybe: !sure };
  if ((op === "push" || op === "append") && value.kind === "list") {
    const maybe = !sure || expr.kind === "spread" || op === "append";
    return [{ ...value, items: [...value.items, { ...item, maybe }] }];
  }
  if (op === "field" && (value.kind === "object" || value.kind === "unknown")) {
    const before =
      value.kind === "object" ? value.properties : [{ expr: value.origin, frame: cx.frame }];
    const properties = [...before, { ...item, key }];
    return [{ kind: "object", origin: value.origin, caveat: value.caveat, properties }];
  }
  if (op === "append" && value.kind === "text" && !value.trimmed) {
    const last = value.parts.at(-1);
    if (!sure && typeof last === "object" && last.unpatchable === ADDED) return [value];
    const hole: Hole = sure ? { ref: item } : { ref: item, name: "extra", unpatchable: ADDED };
    const origin = value.parts.length > 0 ? value.origin : expr;
    return withCaveat(concat(origin, [value, hole], cx), value.caveat);
  }
  const changed = `It is changed at line ${placeOf(expr).line}.`;
  if (op === "insert" && (value.kind === "unknown" || value.kind === "external")) {
    const before = { expr: { ...value.origin, kind: "unknown" as const }, maybe: true };
    const items = [before, { ...item, maybe: true }];
    return [{ kind: "list", origin: value.origin, items, caveat: changed }];
  }
  if (value.kind === "text" || value.kind === "scalar") return [unknown(value.origin, changed)];
  if (value.kind === "list")
    return [{ ...value, items: [...value.items, { ...item, maybe: true }], caveat: changed }];
  if (value.kind !== "object") return [value];
  // Code that is given the object's address, such as Go's `Unmarshal`, may fill in any field.
  const added = expr.kind === "unknown" ? [{ ...item, maybe: true }] : [];
  return withCaveat([{ ...value, properties: [...value.properties, ...added] }], changed);
}
