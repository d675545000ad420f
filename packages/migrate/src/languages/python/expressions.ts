import type { SgNode } from "@ast-grep/napi";
import { type Builder, childrenOf, type Grammar, spanOf } from "../../syntax/builder.ts";
import { codeOf, stringOf } from "../../syntax/read.ts";
import type { Entry, Expr, Slot, Write } from "../../syntax/tree.ts";
import { decodePython, withUnixNewlines } from "../escapes.ts";

const MUTATORS = new Map<string, Write["op"]>([
  ["append", "push"],
  ["update", "field"],
  ...["pop", "remove", "clear", "sort", "reverse", "setdefault"].map(
    (name) => [name, "change"] as const,
  ),
]);

function string(node: SgNode, b: Builder): Expr {
  const children = node.children();
  const prefix = children[0]?.text().toLowerCase() ?? "";
  const parts: (string | Slot)[] = [];
  let unread = /[bt]/.test(prefix) ? "It is not a plain string." : undefined;
  let at = spanOf(children[0] ?? node).end;
  const breaks = children.filter((each) => each.is("interpolation") || each.is("string_end"));
  for (const child of breaks) {
    const { start, end } = spanOf(child);
    // The grammar counts a raw string's last backslashes as part of its closing quote.
    let raw = b.module.source.slice(at, start) + (/^\\*/.exec(child.text())?.[0] ?? "");
    if (prefix.includes("f")) raw = raw.replace(/([{}])\1/g, "$1");
    const text = prefix.includes("r") ? withUnixNewlines(raw) : decodePython(raw);
    if (text === undefined) unread = "It has a `\\N{…}` escape. Write the character itself.";
    parts.push(text ?? "");
    at = end;
    if (child.is("string_end")) break;
    const value = b.lower(child.field("expression"));
    const format = b.module.source.slice(value.end, end - 1).trimStart();
    if (/^=|\{/.test(format) || child.field("expression")?.is("expression_list"))
      unread = "An interpolation has `=`, a bare tuple or a computed format.";
    parts.push({ value, format: format ? `{${format}}` : undefined });
  }
  if (unread) return b.unknown(node, unread);
  const [only] = parts;
  return parts.length === 1 && typeof only === "string"
    ? b.literal(node, only)
    : b.make(node, { kind: "template", parts });
}

function entry(node: SgNode, b: Builder): Entry {
  const key = node.field("name")?.text() ?? stringOf(b.lower(node.field("key")));
  return { ...spanOf(node), key, value: b.lower(node.field("value") ?? node) };
}

function call(node: SgNode, b: Builder): Expr {
  let callee = b.lower(node.field("function"));
  if (codeOf(callee) === "super().__init__") {
    callee = b.module.classes.get(b.owner ?? "")?.[0] ?? callee;
  }
  const list = node.field("arguments") ?? node;
  const given = list.is("argument_list") ? childrenOf(list) : [list];
  const isKeyword = (each: SgNode) => each.is("keyword_argument") || each.is("dictionary_splat");
  const args = given.filter((each) => !isKeyword(each)).map((each) => b.lower(each));
  const entries = given.filter(isKeyword).map((each) => entry(each, b));
  const keywords =
    entries.length > 0 ? b.make(list, { kind: "object", entries, type: "keywords" }) : undefined;
  const added = args.at(-1);
  if (added && callee.kind === "member") {
    const [method, at] = [stringOf(callee.key), spanOf(node).end];
    if (method === "insert") b.assign(callee.object, added, "insert", at);
    if (method === "extend")
      b.assign(callee.object, b.make(added, { kind: "spread", value: added }), "push", at);
  }
  return b.call(node, { callee, args, keywords }, MUTATORS);
}

function operator(node: SgNode, b: Builder): Expr {
  const operator = node.field("operator")?.text() ?? "";
  const [left, right] = [b.lower(node.field("left")), b.lower(node.field("right"))];
  if (operator === "or") return b.make(node, { kind: "fallback", value: left, otherwise: right });
  return b.make(node, { kind: "operator", operator, left, right });
}

function adjacent(node: SgNode, b: Builder): Expr {
  const parts = b.lowerAll(node).filter((part) => !codeOf(part).startsWith("\\"));
  const unread = parts.find((part) => part.kind === "unknown");
  return unread ?? b.make(node, { kind: "template", parts: parts.map((value) => ({ value })) });
}

const list: Grammar[string] = (node, b) => b.make(node, { kind: "list", items: b.lowerAll(node) });
const spread: Grammar[string] = (node, b) =>
  b.make(node, { kind: "spread", value: b.lower(childrenOf(node)[0]) });
const transparent: Grammar[string] = (node, b) =>
  b.make(node, { kind: "choice", options: b.lowerAll(node) });

export const expressions: Grammar = {
  identifier: (node, b) => b.name(node),
  string,
  concatenated_string: adjacent,
  integer: (node, b) => b.literal(node, Number(node.text().replaceAll("_", ""))),
  float: (node, b) => b.literal(node, Number(node.text().replaceAll("_", ""))),
  true: (node, b) => b.literal(node, true),
  false: (node, b) => b.literal(node, false),
  none: (node, b) => b.literal(node, null),
  dictionary: (node, b) =>
    b.make(node, { kind: "object", entries: childrenOf(node).map((child) => entry(child, b)) }),
  list,
  tuple: list,
  expression_list: list,
  list_splat: spread,
  dictionary_splat: spread,
  attribute: (node, b) =>
    b.member(node, b.lower(node.field("object")), node.field("attribute")?.text()),
  subscript: (node, b) => {
    const [object, key] = b.lowerAll(node);
    // A path's `parents[1]` is its `parent.parent`.
    const isAncestor = object?.kind === "member" && stringOf(object.key) === "parents";
    if (isAncestor && key && /^\d$/.test(codeOf(key))) {
      let path = object.object;
      for (let up = Number(codeOf(key)); up >= 0; up--) path = b.member(node, path, "parent");
      return path;
    }
    const isSlice = node.field("subscript")?.is("slice");
    return object && !isSlice ? b.member(node, object, key) : undefined;
  },
  call,
  binary_operator: operator,
  boolean_operator: operator,
  conditional_expression: (node, b) =>
    b.make(node, { kind: "choice", options: b.branches(node).filter((_, index) => index !== 1) }),
  parenthesized_expression: transparent,
  await: transparent,
};
