import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar } from "../../syntax/builder.ts";
import { stringOf } from "../../syntax/read.ts";
import { assignment, bind, declareOuter } from "./bindings.ts";
import { lowerClass, lowerFunction } from "./functions.ts";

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
  const target = node.field("left");
  const callee = items.kind === "call" && items.callee.kind === "member" ? items.callee : undefined;
  const method = stringOf(callee?.key);
  const isDict = method === "items" || method === "values";
  const any = b.member(items, callee && isDict ? callee.object : items);
  // Looping over a dict gives its keys, so a plain name is followed only if items are unpacked.
  const isFollowed = items.kind === "list" || method === "values" || !target?.is("identifier");
  const value = isFollowed ? any : b.unknown(items);
  const pair = b.make(items, { kind: "list", items: [b.unknown(items), any] });
  bind(target, method === "items" ? pair : value, b);
}

function comprehension(node: SgNode, b: Builder): void {
  b.scoped(() => b.search(node));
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
  global_statement: declareOuter,
  nonlocal_statement: declareOuter,
  if_statement: branches,
  try_statement: branches,
  case_clause: branches,
  while_statement: (node, b) => void b.branch(node, () => b.search(node), true),
  for_statement: (node, b) => {
    const run = (): void => {
      iterate(node, b);
      for (const part of ["body", "alternative"]) b.lower(node.field(part));
    };
    b.branch(node, run, true);
  },
  for_in_clause: iterate,
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
};
