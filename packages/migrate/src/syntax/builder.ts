// Lowers (translates) one file's parse tree to the common tree of tree.ts, by a language's rules.
// Meanwhile it tracks the current scope, branch and loop, and records each write to a variable.
import type { SgNode } from "@ast-grep/napi";
import { lastName, lookUp, stringOf } from "./read.ts";
import type { Binding, Expr, Fn, Module, Of, Scope, Shape, Span, Write } from "./tree.ts";

/** How to lower each kind of node. Any other kind is searched for calls, and is itself unknown. */
export type Grammar = Record<string, Rule<Expr | undefined> | Rule<void>>;
type Rule<Result> = (node: SgNode, b: Builder) => Result;

type Where = SgNode | Span;

export function spanOf(where: Where): Span {
  if (!("range" in where)) return { start: where.start, end: where.end };
  const { start, end } = where.range();
  return { start: start.index, end: end.index };
}

export function childrenOf(node: SgNode | null | undefined): SgNode[] {
  return node?.namedChildren().filter((child) => !child.is("comment")) ?? [];
}

export class Builder {
  readonly module: Module;
  scope: Scope;
  /** The class whose body is being lowered. */
  owner: string | undefined;
  #branch: Span;
  #loop: Span | undefined;
  readonly #grammar: Grammar;
  readonly #writes: { name: string; scope: Scope; write: Write }[] = [];

  constructor(module: Module, grammar: Grammar) {
    this.module = module;
    this.scope = module.scope;
    this.#branch = module;
    this.#grammar = grammar;
  }

  /** Writes are matched to their variables at the end, since a declaration may follow its uses. */
  build(root: SgNode): void {
    this.search(root);
    for (const { name, scope, write } of this.#writes) {
      lookUp(name, scope, write.at)?.writes.push(write);
    }
  }

  lower(node: SgNode | null | undefined): Expr {
    if (!node) return this.make({ start: 0, end: 0 }, { kind: "literal", value: null });
    const rule = this.#grammar[node.kind()];
    if (!rule) this.search(node);
    return rule?.(node, this) || this.unknown(node);
  }

  lowerAll(node: SgNode | null | undefined): Expr[] {
    return childrenOf(node).map((child) => this.lower(child));
  }

  /** Lowers children whose values are not needed. Each call into the parser is slow, so it makes few. */
  search(node: SgNode | null | undefined): void {
    for (const child of node?.namedChildren() ?? []) {
      const rule = this.#grammar[child.kind()];
      if (rule) rule(child, this);
      else this.search(child);
    }
  }

  make<S extends Shape>(where: Where, shape: S): Of<S["kind"]> {
    const { start, end } = spanOf(where);
    const expr: Expr = Object.assign(shape as Shape, { start, end, module: this.module });
    if (expr.kind === "name") this.module.names.push(expr);
    else if (expr.kind === "call") this.module.calls.push(expr);
    else if (expr.kind === "object") this.module.objects.push(expr);
    else if (expr.kind === "list") this.module.lists.push(expr);
    return expr as Of<S["kind"]>;
  }

  unknown(where: Where, reason?: string): Expr {
    return this.make(where, { kind: "unknown", reason });
  }

  literal(where: Where, value: Of<"literal">["value"]): Expr {
    return this.make(where, { kind: "literal", value });
  }

  name(node: SgNode): Of<"name"> {
    return this.make(node, { kind: "name", name: node.text(), scope: this.scope });
  }

  /** Makes a member access. Without a key, it stands for any of the object's items. */
  member(where: Where, object: Expr, key?: string | number | Expr): Expr {
    const span = spanOf(where);
    const expr = typeof key === "object" ? key : this.literal(span, key ?? null);
    return this.make(span, { kind: "member", object, key: expr });
  }

  /** Makes a call, and records a write if `mutators` says that the method changes its object. */
  call(
    where: Where,
    parts: Pick<Of<"call">, "callee" | "args" | "keywords">,
    mutators?: ReadonlyMap<string, Write["op"]>,
  ): Expr {
    const call = this.make(where, { kind: "call", ...parts, scope: this.scope, loop: this.#loop });
    const { callee, args, keywords } = call;
    const op = mutators?.get(lastName(callee) ?? "");
    if (op && callee.kind === "member") {
      const values = op === "change" ? [call] : [...args, ...(keywords ? [keywords] : [])];
      for (const value of values) this.assign(callee.object, value, op, call.end);
    }
    return call;
  }

  declare(name: string, value?: Expr, { scope = this.scope, from = 0 } = {}): Binding {
    const binding = scope.bindings.get(name) ?? { scope, from, writes: [] };
    scope.bindings.set(name, binding);
    if (value?.kind === "function") value.fn.name ??= name;
    if (value) this.#write(name, { op: "set", value, at: Math.max(from, value.end) });
    return binding;
  }

  assign(target: Expr, value: Expr, op: Write["op"] = "set", at = value.end): void {
    if (target.kind === "name") this.#write(target.name, { op, value, at });
    if (target.kind !== "member") return;
    const { object } = target;
    const key = stringOf(target.key);
    const whole = op === "set" ? value : this.unknown(value, "It is added to at run time.");
    if (key !== undefined) this.field(this.#classOf(object), key, whole);
    if (object.kind === "name" && key !== undefined && op === "set") {
      this.#write(object.name, { op: "field", key, value, at });
    } else if (object.kind === "name" || object.kind === "member") {
      this.assign(object, value, "change", at);
    }
  }

  field(owner: string | undefined, key: string, value: Expr): void {
    if (value.kind === "function") value.fn.name ??= key;
    this.module.fields.push({ owner, key, value });
  }

  /** Lowers code that may not run, or may run many times. */
  branch<Result>(where: Where, work: () => Result, loops = false): Result {
    const outer = [this.#branch, this.#loop] as const;
    this.#branch = spanOf(where);
    if (loops) this.#loop ??= this.#branch;
    const result = work();
    [this.#branch, this.#loop] = outer;
    return result;
  }

  /** Lowers a node each of whose children may or may not run. */
  branches(node: SgNode): Expr[] {
    return childrenOf(node).map((child) => this.branch(child, () => this.lower(child)));
  }

  scoped<Result>(work: () => Result, fn = this.scope.fn): Result {
    const outer = this.scope;
    this.scope = { parent: outer, fn, bindings: new Map() };
    const result = work();
    this.scope = outer;
    return result;
  }

  function(node: SgNode, known: Partial<Fn>, work: (fn: Fn) => void): Expr {
    const fn: Fn = { role: "function", arity: 0, returns: [], ...known };
    const span = spanOf(node);
    this.branch(span, () => this.scoped(() => work(fn), fn));
    return this.make(span, { kind: "function", fn });
  }

  returns(...results: Expr[]): void {
    this.scope.fn?.returns.push(results);
  }

  #write(name: string, own: Pick<Write, "op" | "value" | "key" | "at">): void {
    const write = Object.assign(own, { branch: this.#branch, loop: this.#loop, fn: this.scope.fn });
    this.#writes.push({ name, scope: this.scope, write });
  }

  /** The class of `this`, or of a name that stands for it. */
  #classOf(object: Expr): string | undefined {
    if (object.kind === "class") return object.name;
    if (object.kind !== "name" || this.owner === undefined) return undefined;
    const { name } = object;
    const value = this.#writes.findLast((each) => each.name === name && each.write.op === "set");
    return value?.write.value.kind === "class" ? value.write.value.name : undefined;
  }
}
