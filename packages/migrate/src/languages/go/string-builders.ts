// A `strings.Builder` or `bytes.Buffer` is read as a text that its methods add to. Unlike a string, it
// can also be written by any code that gets hold of it, and those writes are not followed.
import type { SgNode } from "@ast-grep/napi";
import type { Builder } from "../../syntax/builder.ts";
import { bindingOf } from "../../syntax/read.ts";
import type { Binding, Expr } from "../../syntax/tree.ts";

const BUILDER_TYPE = /^(?:[&*]|new\()?(?:strings\.Builder|bytes\.Buffer)\b/;

const stringBuilders = new WeakSet<Binding>();

/**
 * Marks a variable as a builder if the code of its type or value says so. One that a function
 * returned is known by a call of `String` or `WriteString` in `following`, the rest of its block.
 */
export function markIfBuilder(
  binding: Binding,
  name: string,
  typeOrValue: string,
  following = "",
): void {
  const isUsedAsOne =
    following !== "" && new RegExp(`(?<![\\w.])${name}\\.(?:Write)?String\\(`).test(following);
  if (isUsedAsOne || BUILDER_TYPE.test(typeOrValue)) stringBuilders.add(binding);
}

export function isStringBuilder(expr: Expr): boolean {
  if (expr.kind !== "name") return false;
  const binding = bindingOf(expr);
  // A package's variable may be declared below its use, and then has no binding yet.
  return binding
    ? stringBuilders.has(binding)
    : expr.module.source.includes(`${expr.name}.WriteString(`);
}

/** Lowers a name. If it hands a builder to other code, that code may add anything to the text. */
export function identifier(node: SgNode, b: Builder): Expr {
  const name = b.name(node);
  if (isStringBuilder(name) && isHandedOn(node))
    b.branch(name, () => b.assign(name, b.unknown(name), "append"));
  return name;
}

function isHandedOn(name: SgNode): boolean {
  const parent = name.parent();
  const outer = parent?.parent();
  const callsMethod = parent?.is("selector_expression") && outer?.is("call_expression");
  return !callsMethod && !outer?.is("return_statement");
}
