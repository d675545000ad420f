import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf } from "../../syntax/builder.ts";
import { codeOf } from "../../syntax/read.ts";
import type { Expr, Fn } from "../../syntax/tree.ts";
import { initial, namesIn } from "./bindings.ts";
import { markIfBuilder } from "./string-builders.ts";

/** The values that a bare `return` returns. */
const namedResults = new WeakMap<Fn, string[]>();

export function lowerFunction(node: SgNode, b: Builder, known: Partial<Fn> = {}): Expr {
  return b.function(node, known, (fn) => {
    const [receiver] = childrenOf(node.field("receiver"));
    const self = receiver?.field("name");
    if (self)
      b.declare(self.text(), b.make(self, { kind: "class", name: b.owner ?? "", self: true }));
    for (const group of childrenOf(node.field("parameters"))) {
      const type = codeOf(b.lower(group.field("type")));
      for (const each of namesIn(group)) {
        const name = each.text();
        const param = b.make(each, { kind: "param", fn, name, index: fn.arity++ });
        markIfBuilder(b.declare(name, param), name, type);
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
    b.search(node.field("body"));
  });
}

export function method(node: SgNode, b: Builder): void {
  b.owner = /\w+/.exec(childrenOf(node.field("receiver"))[0]?.field("type")?.text() ?? "")?.[0];
  b.field(b.owner, node.field("name")?.text() ?? "", lowerFunction(node, b, { role: "method" }));
  b.owner = undefined;
}

export function lowerReturn(node: SgNode, b: Builder): void {
  const [list] = childrenOf(node);
  const names = (b.scope.fn && namedResults.get(b.scope.fn)) ?? [];
  const named = (name: string) => b.make(node, { kind: "name", name, scope: b.scope });
  b.returns(...(list ? b.lowerAll(list) : names.map(named)));
}
