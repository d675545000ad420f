export type Key = string | number;

export type FaultKind =
  | "missing"
  | "extra"
  | "type"
  | "value"
  | "tag"
  | "range"
  | "length"
  | "pattern"
  /** Fine with one of `betas`. */
  | "beta"
  /** Fine before API version `removedIn`. */
  | "removed";

/** One way in which a value misses its shape, in the API's own words. */
export interface Fault {
  kind: FaultKind;
  message: string;
  /** The keys that lead to the place in the JSON. */
  location: Key[];
  /** The same place as the API names it, with the tag of each union on the way. */
  path: Key[];
  /** For `extra`, `value` and `tag`: what was found, and what could stand there. */
  found?: unknown;
  allowed?: readonly string[];
  betas?: readonly string[];
  removedIn?: string;
}

/** Undefined when there are none, so that a valid value allocates nothing. */
export type Faults = Fault[] | undefined;

/** Finds the faults of a value. It knows no headers, so it also reports what depends on one. */
export interface Shape<Value = unknown> {
  (value: unknown): Faults;
  /** Never set. It carries the type of a value without faults. */
  readonly valid?: Value;
}

export function fault(kind: FaultKind, message: string, more?: Partial<Fault>): Fault[] {
  return [{ kind, message, location: [], path: [], ...more }];
}

/** Whether the right header would make the fault go away. */
export function isGate({ kind }: Fault): boolean {
  return kind === "beta" || kind === "removed";
}

/** Adds the faults of a key's value to those of its parent. Paths are built only on the way up. */
export function under(faults: Faults, key: Key, found: Fault[]): Fault[] {
  for (const each of found) {
    each.location.unshift(key);
    each.path.unshift(key);
    faults?.push(each);
  }
  return faults ?? found;
}

const MAX_FAULTS = 200_000;

/** A huge body of junk would have millions of faults. By now the value is refused in any case. */
export function isEnough(faults: Fault[]): boolean {
  return faults.length >= MAX_FAULTS && !isGate(faults.at(-1) as Fault);
}

/** Whether a check with these faults may have stopped before the end of its value. */
export function mayBeCutShort(faults: Fault[]): boolean {
  return faults.length >= MAX_FAULTS && !faults.every(isGate);
}
