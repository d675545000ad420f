// The few constructs that can carry a prompt. Each language's adapter lowers its syntax to these,
// and nothing after that knows one grammar from another.

export type LanguageName = "javascript" | "python" | "go";
export type Scalar = string | number | boolean | null;

export interface Span {
  start: number;
  end: number;
}

export interface Located extends Span {
  module: Module;
  /** For a text that the code here reads from a file: the file's name, or the text's key in it. */
  label?: string;
}

export type Shape =
  | { kind: "literal"; value: Scalar }
  | { kind: "template"; parts: (string | Slot)[] }
  | { kind: "operator"; operator: string; left: Expr; right: Expr }
  | { kind: "name"; name: string; scope: Scope; shorthand?: boolean }
  | { kind: "member"; object: Expr; key: Expr }
  /** `result` says which of a Go function's results is meant, if not the first. */
  | {
      kind: "call";
      callee: Expr;
      args: Expr[];
      keywords?: Of<"object">;
      scope: Scope;
      result?: number;
      loop?: Span;
    }
  | { kind: "object"; entries: Entry[]; type?: string }
  | { kind: "list"; items: Expr[] }
  | { kind: "spread"; value: Expr }
  | { kind: "choice"; options: Expr[] }
  /** `value`, or `otherwise` where that is missing or empty. */
  | { kind: "fallback"; value: Expr; otherwise: Expr }
  | { kind: "function"; fn: Fn }
  | { kind: "param"; fn: Fn; name: string; index: number; rest?: boolean; fallback?: Expr }
  /** A class or an instance of it. With `self`, it may be of a subclass. */
  | { kind: "class"; name: string; self?: boolean }
  /** An import. Without a name, it refers to the module itself. */
  | { kind: "import"; from: string; name?: string }
  | { kind: "unknown"; reason?: string };

export type Expr = Located & Shape;
export type Of<Kind extends Shape["kind"]> = Extract<Expr, { kind: Kind }>;

/** An interpolation. `format` is there when it is more than the language's plain conversion. */
export interface Slot {
  value: Expr;
  format?: string;
}

/** An object's property. It has no key if it is a spread, or if its key is computed. */
export interface Entry extends Span {
  key?: string;
  value: Expr;
}

export interface Fn {
  /** The name that callers use. A constructor has its class's name. */
  name?: string;
  role: "function" | "method" | "constructor";
  arity: number;
  /** The results of each `return`. Only Go has more than one. */
  returns: Expr[][];
}

export interface Scope {
  parent?: Scope;
  /** The enclosing function, which is undefined at the top of a module. */
  fn?: Fn;
  bindings: Map<string, Binding>;
}

export interface Binding {
  scope: Scope;
  /** Where it comes into scope. */
  from: number;
  writes: Write[];
  /** The code to delete when nothing uses it. */
  declaration?: Span;
}

export interface Write {
  /** `change` is a mutation whose outcome is not followed. */
  op: "set" | "append" | "push" | "insert" | "field" | "change";
  value: Expr;
  key?: string;
  at: number;
  /** The innermost code that may or may not run. */
  branch: Span;
  loop?: Span;
  fn?: Fn;
}

/** An attribute or a method. Without an owner, it is set on an object of unknown class. */
export interface Field {
  owner?: string;
  key: string;
  value: Expr;
}

export interface Module extends Span {
  /** Relative to the scanned folder, with forward slashes. */
  file: string;
  source: string;
  language: LanguageName;
  scope: Scope;
  names: Of<"name">[];
  calls: Of<"call">[];
  objects: Of<"object">[];
  lists: Of<"list">[];
  fields: Field[];
  /** Each class's bases. */
  classes: Map<string, Expr[]>;
  /** What it exports under another name than its own. */
  exports: Map<string, Expr>;
  /** The modules that it re-exports or imports with `*`. */
  stars: string[];
}
