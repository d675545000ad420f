import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf } from "../../syntax/builder.ts";
import type { Expr, Fn } from "../../syntax/tree.ts";
import { bind, removable } from "./bindings.ts";
import { keyOf } from "./expressions.ts";

export function lowerFunction(node: SgNode, b: Builder, known: Partial<Fn> = {}): Expr {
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
    if (body?.is("statement_block")) b.search(body);
    else b.returns(b.lower(body));
  });
}

export function lowerClass(node: SgNode, b: Builder): Expr {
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
    } else b.search(member);
  }
  b.owner = outer;
  return value;
}

export function functionDeclaration(node: SgNode, b: Builder): Expr {
  const value = lowerFunction(node, b);
  b.declare(node.field("name")?.text() ?? "default", value);
  removable(node.field("name"), node, b);
  return value;
}
