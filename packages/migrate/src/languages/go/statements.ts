import { posix } from "node:path";
import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar, spanOf } from "../../syntax/builder.ts";
import { stringOf } from "../../syntax/read.ts";
import { assignment, declare, shortDeclaration, specification } from "./bindings.ts";
import { lowerFunction, lowerReturn, method } from "./functions.ts";

function lowerImport(node: SgNode, b: Builder): void {
  const path = stringOf(b.lower(node.field("path"))) ?? "";
  // The SDK is known by one path, whatever its major version.
  const from = path.replace(/(?<=\/anthropic-sdk-go)\/v\d+/, "");
  const last = posix.basename(from.replace(/\/v\d+$/, ""));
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

/** The header of an `if` or a `switch` always runs, but each branch may be skipped. */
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
  return_statement: lowerReturn,
  block: (node, b) => void b.scoped(() => b.search(node)),
  if_statement: arms,
  expression_switch_statement: arms,
  type_switch_statement: arms,
  select_statement: arms,
  for_statement: (node, b) => void b.scoped(() => b.branch(node, () => b.search(node), true)),
  range_clause: range,
};
