import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar, spanOf } from "../../syntax/builder.ts";
import type { Expr, Fn, Scope } from "../../syntax/tree.ts";

/** The names that a function declared `global` or `nonlocal`. */
const borrowed = new WeakMap<Scope, string[]>();

function bind(target: SgNode | null | undefined, value: Expr, b: Builder): void {
  if (!target) return;
  if (target.is("identifier") && !borrowed.get(b.scope)?.includes(target.text())) {
    b.declare(target.text(), value);
  } else if (target.is("as_pattern_target")) bind(childrenOf(target)[0], value, b);
  else if (/pattern|tuple|list/.test(`${target.kind()}`)) {
    const children = childrenOf(target);
    const hasRest = target.text().includes("*");
    for (const [index, child] of children.entries()) {
      bind(child, hasRest ? b.unknown(value) : b.member(value, value, index), b);
    }
  } else b.assign(b.lower(target), value);
}

function assignment(node: SgNode, b: Builder): Expr | undefined {
  if (!node.field("right")) return undefined;
  const [left, value] = [node.field("left"), b.lower(node.field("right"))];
  bind(left, value, b);
  const binding = b.scope.bindings.get(left?.text() ?? "");
  const statement = node.parent();
  // A block cannot be left empty, and `a = b = …` is two bindings.
  const alone = statement?.is("expression_statement") && !node.field("right")?.is("assignment");
  const isLast = statement?.nextAll().every((next) => next.is("comment"));
  if (binding && alone && !isLast) binding.declaration = spanOf(node);
  return value;
}

function lowerFunction(node: SgNode, b: Builder, known: Partial<Fn> = {}, bound = false): Expr {
  return b.function(node, known, (fn) => {
    let index = bound ? -1 : 0;
    for (const each of childrenOf(node.field("parameters"))) {
      const [, stars, name] = /^(\**)([\p{L}\p{N}_]*)/u.exec(each.text()) ?? [];
      if (stars) index = Number.POSITIVE_INFINITY;
      if (!name) continue;
      const fallback = each.field("value") ? b.lower(each.field("value")) : undefined;
      const rest = stars === "**";
      if (index === -1)
        b.declare(name, b.make(each, { kind: "class", name: b.owner ?? "", self: true }));
      else if (stars === "*") b.declare(name, b.unknown(each));
      else b.declare(name, b.make(each, { kind: "param", fn, name, index, rest, fallback }));
      fn.arity = ++index;
    }
    const body = b.lower(node.field("body"));
    if (node.is("lambda")) b.returns(body);
  });
}

function lowerClass(node: SgNode, b: Builder): void {
  const name = node.field("name")?.text() ?? "";
  const bases = b.lowerAll(node.field("superclasses"));
  b.declare(name, b.make(node, { kind: "class", name }));
  b.module.classes.set(name, bases);
  const [outerOwner, outer] = [b.owner, b.scope];
  // A class's own names are seen by its attributes, but not by its methods.
  const inner: Scope = { parent: outer, fn: outer.fn, bindings: new Map() };
  // Annotated attributes of a dataclass or a pydantic model are its constructor's parameters.
  const isRecord = /dataclass|BaseModel|BaseSettings|NamedTuple/.test(
    `${node.prev()?.text().slice(0, 40)} ${node.field("superclasses")?.text()}`,
  );
  const fn: Fn = { name, role: "constructor", arity: 0, returns: [] };
  b.owner = name;
  for (const member of childrenOf(node.field("body"))) {
    const method = member.field("definition") ?? member;
    const [attribute] = childrenOf(member);
    b.scope = method.is("function_definition") ? outer : inner;
    if (method.is("function_definition")) lowerMethod(member, method, b);
    else if (attribute?.is("assignment")) {
      const key = attribute.field("left")?.text() ?? "";
      const fallback = assignment(attribute, b);
      if (isRecord && attribute.field("type")) {
        b.field(
          name,
          key,
          b.make(member, { kind: "param", fn, name: key, index: fn.arity++, fallback }),
        );
      } else if (fallback) b.field(name, key, fallback);
    } else b.lower(member);
  }
  [b.owner, b.scope] = [outerOwner, outer];
}

function lowerMethod(member: SgNode, method: SgNode, b: Builder): void {
  const key = method.field("name")?.text() ?? "";
  const decorators = b.module.source.slice(spanOf(member).start, spanOf(method).start);
  const known: Partial<Fn> =
    key === "__init__" ? { name: b.owner, role: "constructor" } : { role: "method" };
  const callee = lowerFunction(method, b, known, !decorators.includes("@staticmethod"));
  b.field(
    b.owner,
    key,
    /property\b/.test(decorators) ? b.call(method, { callee, args: [] }) : callee,
  );
}

function lowerImport(node: SgNode, b: Builder): void {
  const from = node.field("module_name")?.text();
  for (const each of childrenOf(node).slice(from === undefined ? 0 : 1)) {
    const name = (each.field("name") ?? each).text();
    const alias = each.field("alias")?.text();
    if (from === undefined) {
      const top = name.split(".")[0] ?? name;
      b.declare(alias ?? top, b.make(each, { kind: "import", from: alias ? name : top }));
    } else if (name === "*") b.module.stars.push(from);
    else b.declare(alias ?? name, b.make(each, { kind: "import", from, name }));
  }
}

function iterate(node: SgNode, b: Builder): void {
  const items = b.lower(node.field("right"));
  // A dict gives its keys, so only a list that is written out is followed.
  bind(node.field("left"), items.kind === "list" ? b.member(items, items) : b.unknown(items), b);
}

function comprehension(node: SgNode, b: Builder): void {
  b.scoped(() => b.lowerAll(node));
}

function borrow(node: SgNode, b: Builder): void {
  const names = childrenOf(node).map((name) => name.text());
  borrowed.set(b.scope, [...(borrowed.get(b.scope) ?? []), ...names]);
  if (node.is("global_statement")) {
    for (const name of names) b.declare(name, undefined, { scope: b.module.scope });
  }
}

const branches: Grammar[string] = (node, b) => void b.branches(node);

export const statements: Grammar = {
  assignment,
  augmented_assignment: (node, b) => {
    const op = node.field("operator")?.text() === "+=" ? "append" : "change";
    b.assign(b.lower(node.field("left")), b.lower(node.field("right")), op);
  },
  named_expression: (node, b) => bind(node.field("name"), b.lower(node.field("value")), b),
  as_pattern: (node, b) => bind(node.field("alias"), b.lower(childrenOf(node)[0]), b),
  delete_statement: (node, b) => {
    for (const target of b.lowerAll(node)) b.assign(target, b.unknown(node), "change");
  },
  function_definition: (node, b) =>
    void b.declare(node.field("name")?.text() ?? "", lowerFunction(node, b)),
  lambda: lowerFunction,
  class_definition: lowerClass,
  return_statement: (node, b) => b.returns(b.lower(childrenOf(node)[0])),
  import_statement: lowerImport,
  import_from_statement: lowerImport,
  global_statement: borrow,
  nonlocal_statement: borrow,
  if_statement: branches,
  try_statement: branches,
  case_clause: branches,
  while_statement: (node, b) => void b.branch(node, () => b.lowerAll(node), true),
  for_statement: (node, b) => {
    const run = () => [
      iterate(node, b),
      b.lower(node.field("body")),
      b.lower(node.field("alternative")),
    ];
    b.branch(node, run, true);
  },
  for_in_clause: iterate,
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
};
