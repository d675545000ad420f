import type { Param } from "../param.ts";
import type { Profile } from "../profile.ts";
import { describeParam, NOTICE, type Printer } from "./printer.ts";

const HINTS: Record<string, string> = {
  string: "str",
  integer: "int",
  number: "float",
  boolean: "bool",
};

const HEAD = `# ${NOTICE}
# fmt: off
from __future__ import annotations

from typing import Any, Literal, overload

from typing_extensions import NotRequired, TypedDict, Unpack


class ProfileFields(TypedDict):
    context_profile: str
    context_params: dict[str, Any]`;

const PROFILE = `@overload
def profile(name: Literal["debug-verbose"], /) -> ProfileFields: ...


def profile(name: str, /, **params: Any) -> ProfileFields:
    """The fields of a request that name a profile and set its params."""
    return {"context_profile": name, "context_params": params}
`;

/** A module whose `profile(name, **params)` has an overload for each profile. */
export const printPython: Printer = (set) => {
  const overloads = set.all.map((profile, index) => {
    const names = set.find(profile.name) === profile ? [profile.name, profile.id] : [profile.id];
    return overload(profile, names, `_Params${index + 1}`);
  });
  return [HEAD, ...overloads.map(([params]) => params), ...overloads.map(([, def]) => def), PROFILE]
    .filter(Boolean)
    .join("\n\n\n");
};

/** The call form of `TypedDict` takes a param that is named like a keyword. */
function overload(
  { id, description, params }: Profile,
  names: string[],
  type: string,
): [params: string, def: string] {
  const spellings = names.flatMap((name) => [name, `${name},debug-verbose`]);
  const keywords = params.size > 0 ? `, **params: Unpack[${type}]` : "";
  const keys = [...params.values()].flatMap(entry).map((line) => `    ${line}\n`);
  const def = [
    "@overload",
    `def profile(name: ${literal(spellings)}, /${keywords}) -> ProfileFields:`,
    `    ""${JSON.stringify(description.trim() || id)}""`,
  ];
  return [keywords && `${type} = TypedDict("${type}", {\n${keys.join("")}})`, def.join("\n")];
}

function entry(param: Param): string[] {
  const { name, schema, required } = param;
  // `Literal` cannot hold a fraction.
  const isLiteral = schema.enum?.every(
    (each) => typeof each !== "number" || Number.isSafeInteger(each),
  );
  const hint = schema.enum && isLiteral ? literal(schema.enum) : HINTS[schema.type ?? "string"];
  const note = describeParam(param, "By default")
    .replace(/[\s\0]+/g, " ")
    .trim();
  // A comment that began with the note could be `# type:` or `# noqa`.
  return [
    ...(note ? [`#: ${note}`] : []),
    `"${name}": ${required ? hint : `NotRequired[${hint}]`},`,
  ];
}

function literal(values: unknown[]): string {
  const print = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);
  return `Literal[${values.map(print).join(", ")}]`;
}
