import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar, spanOf } from "../../syntax/builder.ts";
import { codeOf, resultAt, stringOf } from "../../syntax/read.ts";
import type { Binding, Expr, Fn } from "../../syntax/tree.ts";

/** What a bare `return` gives back. */
const namedResults = new WeakMap<Fn, string[]>();

function namesIn(node: SgNode): SgNode[] {
  return node.fieldChildren("name").filter((name) => name.is("identifier"));
}

/** A local is in scope only after its declaration, so `x := x + "…"` reads the outer one. */
function declare(name: SgNode, value: Expr, statement: SgNode, b: Builder): Binding {
  return b.declare(name.text(), value, { from: b.scope.parent ? spanOf(statement).end : 0 });
}

function valueAt(values: Expr[], index: number, node: SgNode, b: Builder): Expr {
  return resultAt(values, index) ?? b.unknown(node);
}

function shortDeclaration(node: SgNode, b: Builder): void {
  const names = childrenOf(node.field("left"));
  const values = b.lowerAll(node.field("right"));
  const isStatement = /^(block|statement_list)$/.test(`${node.parent()?.kind()}`);
  for (const [index, name] of names.entries()) {
    const binding = declare(name, valueAt(values, index, node, b), node, b);
    if (names.length === 1 && isStatement) binding.declaration = spanOf(node);
  }
}

function specification(node: SgNode, b: Builder): void {
  const names = namesIn(node);
  const values = b.lowerAll(node.field("value"));
  const type = node.field("type");
  b.lower(type);
  const statement = node.prev()?.is("var") || node.prev()?.is("const") ? node.parent() : undefined;
  for (const [index, name] of names.entries()) {
    const value =
      values.length > 0
        ? valueAt(values, index, node, b)
        : initial(statement ?? node, type?.text(), b);
    const binding = declare(name, value, node, b);
    if (statement && names.length === 1 && values.length === 1)
      binding.declaration = spanOf(statement);
  }
}

/** What a variable holds that is given no value: an embedded file, or its type's zero. */
function initial(node: SgNode, type: string | undefined, b: Builder): Expr {
  const embedded = /^\/\/go:embed\s+"?([^\s"]+)"?\s*$/.exec(node.prev()?.text() ?? "")?.[1];
  if (type === "embed.FS") return b.make(node, { kind: "import", from: "embed", name: "FS" });
  if (embedded) return b.make(node, { kind: "import", from: `./${embedded}` });
  if (type === "string" || type === "strings.Builder") return b.literal(node, "");
  return type?.startsWith("[]") ? b.make(node, { kind: "list", items: [] }) : b.unknown(node);
}

function assignment(node: SgNode, b: Builder): void {
  const operator = node.field("operator")?.text();
  const values = b.lowerAll(node.field("right"));
  for (const [index, target] of b.lowerAll(node.field("left")).entries()) {
    const value = valueAt(values, index, node, b);
    const [list, ...items] =
      value.kind === "call" && codeOf(value.callee) === "append" ? value.args : [];
    if (list?.kind === "name" && codeOf(list) === codeOf(target)) {
      for (const item of items) b.assign(target, item, "push", value.end);
    } else
      b.assign(target, value, operator === "=" ? "set" : operator === "+=" ? "append" : "change");
  }
}

function lowerFunction(node: SgNode, b: Builder, known: Partial<Fn> = {}): Expr {
  return b.function(node, known, (fn) => {
    const [receiver] = childrenOf(node.field("receiver"));
    const self = receiver?.field("name");
    if (self)
      b.declare(self.text(), b.make(self, { kind: "class", name: b.owner ?? "", self: true }));
    for (const group of childrenOf(node.field("parameters"))) {
      b.lower(group.field("type"));
      for (const each of namesIn(group)) {
        const name = each.text();
        b.declare(name, b.make(each, { kind: "param", fn, name, index: fn.arity++ }));
      }
      if (group.is("variadic_parameter_declaration")) fn.arity = Number.POSITIVE_INFINITY;
    }
    const results = childrenOf(node.field("result")).flatMap((group) =>
      namesIn(group).map((name) => {
        b.declare(name.text(), initial(name, group.field("type")?.text(), b));
        return name.text();
      }),
    );
    namedResults.set(fn, results);
    for (const group of childrenOf(node.field("result"))) b.lower(group.field("type") ?? group);
    b.lowerAll(node.field("body"));
  });
}

function method(node: SgNode, b: Builder): void {
  b.owner = /\w+/.exec(childrenOf(node.field("receiver"))[0]?.field("type")?.text() ?? "")?.[0];
  b.field(b.owner, node.field("name")?.text() ?? "", lowerFunction(node, b, { role: "method" }));
  b.owner = undefined;
}

function lowerImport(node: SgNode, b: Builder): void {
  const from = stringOf(b.lower(node.field("path"))) ?? "";
  const last =
    from
      .replace(/\/v\d+$/, "")
      .split("/")
      .at(-1) ?? "";
  const name = node.field("name")?.text() ?? last.replace(/^go-|-sdk-go$|-go$/g, "");
  const parent = node.parent();
  const binding = b.declare(name, b.make(node, { kind: "import", from }));
  binding.declaration = spanOf(parent?.is("import_declaration") ? parent : node);
}

function range(node: SgNode, b: Builder): void {
  const items = b.lower(node.field("right"));
  for (const [index, name] of childrenOf(node.field("left")).entries()) {
    declare(name, index === 1 ? b.member(node, items) : b.unknown(name), node, b);
  }
}

/** The header of an `if` or a `switch` always runs, and each arm may. */
function arms(node: SgNode, b: Builder): void {
  b.scoped(() => {
    for (const child of childrenOf(node)) {
      const isArm = /^(block|if_statement)$|_case$/.test(`${child.kind()}`);
      if (isArm) b.branch(child, () => b.scoped(() => b.lower(child)));
      else b.lower(child);
    }
  });
}

export const statements: Grammar = {
  package_clause: () => undefined,
  import_spec: lowerImport,
  short_var_declaration: shortDeclaration,
  var_spec: specification,
  const_spec: specification,
  assignment_statement: assignment,
  inc_statement: (node, b) => b.assign(b.lower(childrenOf(node)[0]), b.unknown(node), "change"),
  dec_statement: (node, b) => b.assign(b.lower(childrenOf(node)[0]), b.unknown(node), "change"),
  function_declaration: (node, b) =>
    void b.declare(node.field("name")?.text() ?? "", lowerFunction(node, b)),
  method_declaration: method,
  func_literal: lowerFunction,
  return_statement: (node, b) => {
    const [list] = childrenOf(node);
    const names = (b.scope.fn && namedResults.get(b.scope.fn)) ?? [];
    const named = (name: string) => b.make(node, { kind: "name", name, scope: b.scope });
    b.returns(...(list ? b.lowerAll(list) : names.map(named)));
  },
  block: (node, b) => void b.scoped(() => b.lowerAll(node)),
  if_statement: arms,
  expression_switch_statement: arms,
  type_switch_statement: arms,
  select_statement: arms,
  for_statement: (node, b) => void b.scoped(() => b.branch(node, () => b.lowerAll(node), true)),
  range_clause: range,
};
