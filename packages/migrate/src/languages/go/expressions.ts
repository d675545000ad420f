import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar, spanOf } from "../../syntax/builder.ts";
import { codeOf, stringOf } from "../../syntax/read.ts";
import type { Entry, Expr, Write } from "../../syntax/tree.ts";
import { decodeGo } from "../escapes.ts";
import { identifier, isStringBuilder } from "./string-builders.ts";

const MUTATORS = new Map<string, Write["op"]>([
  ["WriteString", "append"],
  ...["Write", "WriteByte", "WriteRune", "Reset", "ReadFrom", "Truncate"].map(
    (name) => [name, "change"] as const,
  ),
]);
const WRITES_RUNE = /\.Write(Byte|Rune)$/;

function composite(node: SgNode, b: Builder): Expr {
  b.lower(node.field("type"));
  const type = node.field("type")?.text();
  if (type === "strings.Builder" || type === "bytes.Buffer") return b.literal(node, "");
  const elements = childrenOf(node.field("body") ?? node);
  const isList = type ? type.startsWith("[") : !elements[0]?.is("keyed_element");
  if (isList) return b.make(node, { kind: "list", items: elements.map((each) => b.lower(each)) });
  const entries = elements.map((element): Entry => {
    const [key, value] = element.is("keyed_element") ? childrenOf(element) : [undefined, element];
    const isField = !type?.startsWith("map[") && /^\w+$/.test(key?.text() ?? "");
    const name = isField ? key?.text() : stringOf(b.lower(key));
    return { ...spanOf(element), key: name, value: b.lower(value) };
  });
  for (const { key, value } of entries) if (type && key) b.field(type, key, value);
  return b.make(node, { kind: "object", entries, type });
}

function call(node: SgNode, b: Builder): Expr {
  const callee = b.lower(node.field("function"));
  const [first, ...others] = childrenOf(node.field("arguments"));
  // `fmt.Fprintf(&text, …)` adds to a builder what `fmt.Sprintf(…)` gives.
  if (codeOf(callee) === "fmt.Fprintf" && callee.kind === "member" && first) {
    const sprintf = b.member(callee, callee.object, "Sprintf");
    const value = b.call(node, { callee: sprintf, args: others.map((each) => b.lower(each)) });
    // This write is known, so the name skips `identifier`, which would record an unknown one.
    const target = first.is("unary_expression") ? first.field("operand") : first;
    b.assign(target?.is("identifier") ? b.name(target) : b.lower(target), value, "append");
    return b.unknown(node);
  }
  if (callee.kind === "member" && first?.is("rune_literal") && WRITES_RUNE.test(codeOf(callee))) {
    b.assign(callee.object, b.literal(first, decodeGo(first.text().slice(1, -1))), "append");
    return b.unknown(node);
  }
  const args = b.lowerAll(node.field("arguments"));
  // A function that is handed an address may write to it. A string builder is left out,
  // since `identifier` has already recorded that its text may grow.
  for (const arg of args) {
    const target = arg.kind === "choice" && codeOf(arg).startsWith("&") && arg.options[0];
    if (target && !isStringBuilder(target)) b.assign(target, b.unknown(arg), "change");
  }
  return b.call(node, { callee, args }, MUTATORS);
}

function unary(node: SgNode, b: Builder): Expr | undefined {
  const options = [b.lower(node.field("operand"))];
  return /^[&*]/.test(node.text()) ? b.make(node, { kind: "choice", options }) : undefined;
}

const number: Grammar[string] = (node, b) => {
  const digits = node.text().replaceAll("_", "");
  return /^0\d/.test(digits) ? undefined : b.literal(node, Number(digits));
};

export const expressions: Grammar = {
  identifier,
  package_identifier: (node, b) => b.name(node),
  interpreted_string_literal: (node, b) => b.literal(node, decodeGo(node.text().slice(1, -1))),
  raw_string_literal: (node, b) => b.literal(node, node.text().slice(1, -1).replaceAll("\r", "")),
  int_literal: number,
  float_literal: number,
  true: (node, b) => b.literal(node, true),
  false: (node, b) => b.literal(node, false),
  nil: (node, b) => b.literal(node, null),
  composite_literal: composite,
  literal_value: composite,
  literal_element: (node, b) => b.lower(childrenOf(node)[0]),
  variadic_argument: (node, b) =>
    b.make(node, { kind: "spread", value: b.lower(childrenOf(node)[0]) }),
  selector_expression: (node, b) =>
    b.member(node, b.lower(node.field("operand")), node.field("field")?.text()),
  index_expression: (node, b) =>
    b.member(node, b.lower(node.field("operand")), b.lower(node.field("index"))),
  call_expression: call,
  unary_expression: unary,
  binary_expression: (node, b) =>
    b.make(node, {
      kind: "operator",
      operator: node.field("operator")?.text() ?? "",
      left: b.lower(node.field("left")),
      right: b.lower(node.field("right")),
    }),
  parenthesized_expression: (node, b) =>
    b.make(node, { kind: "choice", options: b.lowerAll(node) }),
};
