import type { EnumDeclaration, Type, UnionDeclaration } from "../../model/model.ts";
import { documented, enclose, indent, quote } from "./print.ts";
import type { View } from "./view.ts";

/** What a caller passes is typed widely, and what it gets narrowly. */
export type Direction = "in" | "out";

export function printHint(type: Type, view: View, direction: Direction): string {
  const mapping = direction === "in" ? "Mapping" : "dict";
  switch (type.kind) {
    case "string":
      return "str";
    case "const":
      return literal([type.value]);
    case "integer":
      return "int";
    case "number":
      return "float";
    case "boolean":
      return "bool";
    case "json":
      return type.objectOnly ? `${mapping}[str, Any]` : "Any";
    case "jsonObject":
      return `${mapping}[str, Any]`;
    case "list": {
      // A string would pass for a sequence of strings.
      const isWide = direction === "in" && type.item.kind !== "string";
      return `${isWide ? "Sequence" : "list"}[${printHint(type.item, view, direction)}]`;
    }
    case "map":
      return `${mapping}[str, ${printHint(type.value, view, direction)}]`;
    case "ref":
      return view.name(type.id);
  }
}

export function literal(values: string[]): string {
  return enclose(
    "Literal[",
    values.map((value) => quote(value)),
    "]",
  );
}

export function orNone(hint: string): string {
  return hint === "Any" ? hint : `${hint} | None`;
}

export function printAlias(
  declaration: EnumDeclaration | UnionDeclaration,
  view: View,
  direction: Direction,
  more: string[] = [],
): string {
  const members =
    declaration.kind === "enum"
      ? [literal(declaration.values.map(({ wire }) => wire))]
      : [...declaration.members.map(({ type }) => printHint(type, view, direction)), ...more];
  const line = members.join(" | ");
  const hint =
    members.length > 1 && line.length > 60 ? `(\n${indent(members.join("\n| "))}\n)` : line;
  return documented(`${declaration.name}: TypeAlias = ${hint}`, declaration.doc);
}
