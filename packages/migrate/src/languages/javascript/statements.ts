import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar, spanOf } from "../../syntax/builder.ts";
import { dottedName } from "../../syntax/read.ts";
import type { Expr, Fn } from "../../syntax/tree.ts";
import { keyOf } from "./expressions.ts";

/** Gives each name in a pattern its part of `value`. */
function bind(pattern: SgNode | null | undefined, value: Expr, b: Builder, how: How): void {
  if (!pattern) return;
  const kind = pattern.kind();
  if (kind === "object_pattern") {
    for (const child of childrenOf(pattern)) {
      const key = keyOf(child.field("key") ?? child.field("left") ?? child, b);
      bind(child.field("value") ?? child, b.member(child, value, key), b, how);
    }
  } else if (kind === "array_pattern") {
    for (const child of childrenOf(pattern)) bind(child, b.member(child, value), b, how);
  } else if (kind === "assignment_pattern" || kind === "object_assignment_pattern") {
    const otherwise = b.lower(pattern.field("right"));
    bind(pattern.field("left"), b.make(pattern, { kind: "fallback", value, otherwise }), b, how);
  } else if (kind === "rest_pattern") {
    bind(childrenOf(pattern)[0], b.unknown(pattern), b, how);
  } else if (how === "assign") {
    b.assign(
      kind.toString().endsWith("identifier_pattern") ? b.name(pattern) : b.lower(pattern),
      value,
    );
  } else {
    let { scope } = b;
    while (how === "var" && scope.parent && scope.parent.fn === scope.fn) scope = scope.parent;
    b.declare(pattern.text(), value, { scope });
  }
}
type How = "let" | "var" | "assign";

function declaration(node: SgNode, b: Builder): void {
  const declarators = childrenOf(node);
  for (const declarator of declarators) {
    const name = declarator.field("name");
    const given = declarator.field("value");
    const value = given ? b.lower(given) : b.literal(declarator, null);
    if (value.kind === "object") value.type = declarator.field("type")?.text();
    bind(name, value, b, node.is("variable_declaration") ? "var" : "let");
    if (declarators.length === 1) removable(name, node, b);
  }
}

function removable(name: SgNode | null, statement: SgNode, b: Builder): void {
  const binding = b.scope.bindings.get(name?.text() ?? "");
  const parent = statement.parent()?.kind();
  if (binding && (parent === "program" || parent === "statement_block")) {
    binding.declaration = spanOf(statement);
  }
}

function lowerFunction(node: SgNode, b: Builder, known: Partial<Fn> = {}): Expr {
  return b.function(node, known, (fn) => {
    const lone = node.field("parameter");
    for (const each of lone ? [lone] : childrenOf(node.field("parameters"))) {
      const pattern = each.field("pattern") ?? each.field("left") ?? each;
      const given = each.field("value") ?? each.field("right");
      const name = pattern.text();
      const fallback = given ? b.lower(given) : undefined;
      const param = b.make(each, { kind: "param", fn, name, index: fn.arity++, fallback });
      bind(pattern, param, b, "let");
      // `constructor(private system: string)`
      const isField = each
        .children()
        .some((child) => /^(accessibility_modifier|readonly)$/.test(`${child.kind()}`));
      if (isField) b.field(b.owner, name, param);
    }
    const body = node.field("body");
    if (body?.is("statement_block")) b.lowerAll(body);
    else b.returns(b.lower(body));
  });
}

function lowerClass(node: SgNode, b: Builder): Expr {
  const name = node.field("name")?.text() ?? "default";
  const value = b.make(node, { kind: "class", name });
  b.declare(name, value);
  const heritage = childrenOf(childrenOf(node).find((child) => child.is("class_heritage")))[0];
  b.module.classes.set(name, heritage ? [b.lower(heritage.field("value") ?? heritage)] : []);
  const outer = b.owner;
  b.owner = name;
  for (const member of childrenOf(node.field("body"))) {
    const key = keyOf(member.field("name") ?? member.field("property"), b) ?? "";
    if (member.is("method_definition")) {
      const known: Partial<Fn> =
        key === "constructor" ? { name, role: "constructor" } : { role: "method" };
      const method = lowerFunction(member, b, known);
      const isGetter = member.children().some((child) => child.is("get"));
      b.field(name, key, isGetter ? b.call(member, { callee: method, args: [] }) : method);
    } else if (member.field("value")) {
      const field = b.lower(member.field("value"));
      if (field.kind === "function") field.fn.role = "method";
      b.field(name, key, field);
    } else b.lowerAll(member);
  }
  b.owner = outer;
  return value;
}

function functionDeclaration(node: SgNode, b: Builder): Expr {
  const value = lowerFunction(node, b);
  b.declare(node.field("name")?.text() ?? "default", value);
  removable(node.field("name"), node, b);
  return value;
}

function assignment(node: SgNode, b: Builder): Expr {
  const left = node.field("left");
  const value = b.lower(node.field("right"));
  if (!left?.is("member_expression")) bind(left, value, b, "assign");
  else {
    const target = b.lower(left);
    const exported = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(dottedName(target));
    if (exported) b.module.exports.set(exported[1] ?? "default", value);
    b.assign(target, value);
  }
  return value;
}

function loop(node: SgNode, b: Builder): void {
  const run = () => {
    const [items, how] = [
      node.field("right"),
      node.field("kind") ? ("let" as const) : ("assign" as const),
    ];
    if (!items) return b.lowerAll(node);
    const isOf = node.field("operator")?.text() === "of";
    const all = b.lower(items);
    bind(node.field("left"), isOf ? b.member(items, all) : b.unknown(items), b, how);
    return b.lower(node.field("body"));
  };
  b.scoped(() => b.branch(node, run, true));
}

function change(node: SgNode, b: Builder): void {
  const target = b.lower(node.field("left") ?? node.field("argument"));
  const right = b.lower(node.field("right"));
  const operator = node.field("operator")?.text();
  if (operator === "+=") b.assign(target, right, "append");
  else if (operator === "delete" || !node.is("unary_expression")) {
    b.assign(target, b.unknown(node), "change");
  }
}

const branches: Grammar[string] = (node, b) => void b.branches(node);

export const statements: Grammar = {
  lexical_declaration: declaration,
  variable_declaration: declaration,
  function_declaration: functionDeclaration,
  generator_function_declaration: functionDeclaration,
  function_expression: lowerFunction,
  generator_function: lowerFunction,
  arrow_function: lowerFunction,
  method_definition: lowerFunction,
  class: lowerClass,
  class_declaration: lowerClass,
  abstract_class_declaration: lowerClass,
  return_statement: (node, b) => b.returns(b.lower(childrenOf(node)[0])),
  assignment_expression: assignment,
  augmented_assignment_expression: change,
  update_expression: change,
  unary_expression: change,
  statement_block: (node, b) => void b.scoped(() => b.lowerAll(node)),
  if_statement: branches,
  try_statement: branches,
  switch_body: (node, b) => void b.scoped(() => b.branches(node)),
  catch_clause: (node, b) =>
    b.scoped(() => {
      bind(
        node.field("parameter"),
        b.unknown({ ...spanOf(node), end: spanOf(node).start }),
        b,
        "let",
      );
      b.lower(node.field("body"));
    }),
  for_statement: loop,
  for_in_statement: loop,
  while_statement: loop,
  do_statement: loop,
};
