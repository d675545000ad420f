import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, spanOf } from "../../syntax/builder.ts";
import { codeOf, resultAt } from "../../syntax/read.ts";
import type { Binding, Expr } from "../../syntax/tree.ts";
import { markIfBuilder } from "./string-builders.ts";

export function namesIn(node: SgNode): SgNode[] {
  return node.fieldChildren("name").filter((name) => name.is("identifier"));
}

/** A local is in scope only after its declaration, so `x := x + "…"` reads the outer one. */
export function declare(name: SgNode, value: Expr, statement: SgNode, b: Builder): Binding {
  const { end } = spanOf(statement);
  const binding = b.declare(name.text(), value, { from: b.scope.parent ? end : 0 });
  const block =
    value.kind === "call" &&
    statement.ancestors().find((each) => each.is("block") || each.is("source_file"));
  const following = block ? b.module.source.slice(end, spanOf(block).end) : "";
  markIfBuilder(binding, name.text(), statement.field("type")?.text() ?? codeOf(value), following);
  return binding;
}

export function shortDeclaration(node: SgNode, b: Builder): void {
  const names = childrenOf(node.field("left"));
  const values = b.lowerAll(node.field("right"));
  const isStatement = /^(block|statement_list)$/.test(`${node.parent()?.kind()}`);
  for (const [index, name] of names.entries()) {
    const binding = declare(name, resultAt(values, index) ?? b.unknown(node), node, b);
    if (names.length === 1 && isStatement) binding.declaration = spanOf(node);
  }
}

export function specification(node: SgNode, b: Builder): void {
  const names = namesIn(node);
  const values = b.lowerAll(node.field("value"));
  const type = node.field("type");
  b.lower(type);
  const statement = node.prev()?.is("var") || node.prev()?.is("const") ? node.parent() : undefined;
  for (const [index, name] of names.entries()) {
    const zero = values.length === 0 && initial(statement ?? node, type?.text(), b);
    const value = zero || (resultAt(values, index) ?? b.unknown(node));
    const binding = declare(name, value, node, b);
    if (statement && names.length === 1 && values.length === 1)
      binding.declaration = spanOf(statement);
  }
}

/** The value of a variable with no initialiser: an embedded file, or its type's zero value. */
export function initial(node: SgNode, type: string | undefined, b: Builder): Expr {
  const embedded = /^\/\/go:embed\s+"?([^\s"]+)"?\s*$/.exec(node.prev()?.text() ?? "")?.[1];
  if (type === "embed.FS") return b.make(node, { kind: "import", from: "embed", name: "FS" });
  if (embedded) return b.make(node, { kind: "import", from: `./${embedded}` });
  if (/^(string|strings\.Builder|bytes\.Buffer)$/.test(`${type}`)) return b.literal(node, "");
  return type?.startsWith("[]") ? b.make(node, { kind: "list", items: [] }) : b.unknown(node);
}

export function assignment(node: SgNode, b: Builder): void {
  const operator = node.field("operator")?.text();
  const values = b.lowerAll(node.field("right"));
  for (const [index, target] of b.lowerAll(node.field("left")).entries()) {
    const value = resultAt(values, index) ?? b.unknown(node);
    const [list, ...items] =
      value.kind === "call" && codeOf(value.callee) === "append" ? value.args : [];
    if (list?.kind === "name" && codeOf(list) === codeOf(target)) {
      for (const item of items) b.assign(target, item, "push", value.end);
    } else
      b.assign(target, value, operator === "=" ? "set" : operator === "+=" ? "append" : "change");
  }
}
