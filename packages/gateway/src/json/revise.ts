const ORIGIN = Symbol("origin");

/** New values for some keys. `undefined` removes one. */
export type Changes = Readonly<Record<string, unknown>>;

/**
 * A changed copy that remembers its original, so that a `JsonDocument` can write the other keys
 * from the bytes that they came in. Parsed values are never changed in place.
 */
export function revise<Value extends object>(value: Value, changes: Changes): Value {
  // A copy of a copy keeps the first origin, since spreading takes symbols along.
  return { [ORIGIN]: value, ...value, ...changes };
}

export function originOf(value: object): object {
  return (value as { [ORIGIN]?: object })[ORIGIN] ?? value;
}

/** `map` that gives back the same list when no item changes, so that it is not written anew. */
export function reviseEach<Item>(
  items: readonly Item[],
  change: (item: Item, index: number) => Item,
): readonly Item[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}
