// What the resolver knows about an expression: a list of values, one for each thing that it can be.
// A text is a row of strings and holes. Lists and objects are lazy: they hold references to their
// items, which are evaluated only if the prompt is read out of them.

import type { Project } from "../project.ts";
import { quote } from "../syntax/read.ts";
import type { Entry, Expr, Fn, Module } from "../syntax/tree.ts";

/** An expression, with the call that supplies the values of the parameters in it. */
export interface Ref {
  expr: Expr;
  frame?: Frame;
}

/** One call of one of the project's functions. */
export interface Frame {
  fn: Fn;
  call: Pick<Invocation, "args" | "keywords">;
  /** The frame in which the call was made. */
  caller?: Frame;
  /** The frame in which the function was defined. */
  outer?: Frame;
}

/** A part of a text that is known only at run time. */
export interface Hole {
  ref: Ref;
  name?: string;
  format?: string;
  /** Why no expression at the call site could stand for it. */
  unpatchable?: string;
}

export type Part = string | Hole;
/** An item of a list. With `maybe`, it is there only under a condition, or many times. */
export type Item = Ref & { maybe?: boolean };
export type Property = Item & { key?: string; entry?: Entry };

/** One of the things that an expression can be. */
export type Value = {
  origin: Expr;
  /** Why the expression may be something else too. */
  caveat?: string;
} /** With `trimmed`, the whole text is trimmed once its holes are filled. */ & (
  | { kind: "text"; parts: Part[]; trimmed?: boolean }
  | { kind: "scalar"; value: number | boolean | null }
  | { kind: "list"; items: Item[] }
  | { kind: "object"; properties: Property[] }
  | { kind: "function"; fn: Fn; frame?: Frame }
  | { kind: "class"; name: string; self?: boolean }
  | { kind: "module"; from: string; files: string[] }
  /** Something from a library, such as `fs.readFileSync` or `ai.streamText()`. */
  | { kind: "external"; path: string; call?: Invocation }
  | { kind: "unknown"; reason: string }
);
export type Is<Kind extends Value["kind"]> = Extract<Value, { kind: Kind }>;

/** The project's code, as the resolver sees it. `like` is any module in the language that is meant. */
export interface Code {
  readonly project: Project;
  languageOf(module: Module): Semantics;
  isCode(file: string): boolean;
  module(file: string): Module | undefined;
  /** The modules, other than tests, that have the whole words of `phrase` and match `pattern`. */
  search(phrase: string, like: Module, pattern?: RegExp): Module[];
}

/** What the resolver needs to know about a language. */
export interface Semantics {
  /** The functions and methods whose results can be worked out without running anything. */
  library: Library;
  /** The files of the project that an import names. None, if it is from elsewhere. */
  locate(from: string, module: Module, project: Project): string[];
  /** The files that share their top-level names with this one. */
  siblings?(module: Module, project: Project): string[];
}

/** Evaluates expressions within one frame. */
export interface Context {
  readonly code: Code;
  readonly frame: Frame | undefined;
  /** Whether a parameter with no frame is followed to every caller of its function. */
  readonly followsCallers: boolean;
  /** The same context, except that it does not follow callers. */
  readonly local: Context;
  of(expr: Expr): Value[];
  get(ref: Ref): Value[];
  /** Caches `work` under `key`. Work that comes to need its own result gets no values for it. */
  remember(key: unknown[], work: () => Value[]): Value[];
}

export interface Invocation {
  expr: Expr;
  args: Ref[];
  keywords?: Is<"object">;
  cx: Context;
}

/** Models a library's function. It returns undefined where the result cannot be known exactly. */
export type Builtin = (call: Invocation) => Value[] | undefined;
export type Method = (call: Invocation, self: Value) => Value[] | undefined;

/** A function that returns its first argument, and a method that returns its text unchanged. */
export const first: Builtin = ({ args, cx }) => args[0] && cx.get(args[0]);
export const same: Method = (_, self) => (self.kind === "text" ? [self] : undefined);

export interface Library {
  constants: Record<string, (module: Module) => string>;
  /** Looks up a constant by a rule, for a library with too many to list. */
  named?(path: string): string | undefined;
  functions: Record<string, Builtin>;
  /** Methods by name, and operators by their symbol. */
  methods: Record<string, Method>;
  properties?: Record<string, (text: string) => string>;
}

/** Looks up a name from the user's code, which may be `constructor` or `__proto__`. */
export function ownEntry<Result>(
  table: Record<string, Result> | undefined,
  key: string,
): Result | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

const MAX_TEXT = 2_000_000;

/** Joins neighbouring strings and drops empty ones. */
export function text(origin: Expr, given: Part[]): Is<"text"> {
  const parts: Part[] = [];
  for (const part of given) {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(part);
  }
  const length = parts.reduce((sum, part) => sum + (typeof part === "string" ? part.length : 1), 0);
  if (length > MAX_TEXT) throw new RangeError("A text grows past 2 million characters.");
  return { kind: "text", origin, parts };
}

export function unknown(origin: Expr, why?: string): Value {
  const reason = why ?? `${quote(origin)} is known only at run time.`;
  return { kind: "unknown", origin, reason };
}

export function nullValue(origin: Expr): Value {
  return { kind: "scalar", origin, value: null };
}

export function isEmpty(value: Value): boolean {
  if (value.kind === "external")
    return /\.(NOT_GIVEN|not_given|NotGiven\(\)|omit|Omit\(\))$/.test(value.path);
  return value.kind === "text"
    ? value.parts.length === 0
    : value.kind === "scalar" && value.value === null;
}

export function withoutEmpty(values: Value[]): Value[] {
  return values.filter((value) => !isEmpty(value));
}

export function withCaveat(values: Value[], caveat: string | undefined): Value[] {
  return caveat ? values.map((value) => ({ ...value, caveat: value.caveat ?? caveat })) : values;
}

/** The value, if it is sure to be the only one. */
export function onlyValue(values: Value[]): Value | undefined {
  return values.length === 1 && !values[0]?.caveat ? values[0] : undefined;
}
