import type { Param } from "../param.ts";
import type { Profile } from "../profile.ts";
import { describeParam, NOTICE, type Printer } from "./printer.ts";

/** Adds to the client's `Profiles` interface, which types `context_profile` and `context_params`. */
export const printTypeScript: Printer = (set) => {
  const members = set.all.flatMap((profile) => {
    const { id, name } = profile;
    if (set.find(name) !== profile) return member(id, profile);
    return [...member(name, profile), `"${id}": Profiles["${name}"];`];
  });
  return [
    `// ${NOTICE}`,
    // Without an import, the declaration would replace the module's types and not add to them.
    `import type {} from "@zerolayer/client";`,
    "",
    `declare module "@zerolayer/client" {`,
    ...indent(["interface Profiles {", ...indent(members), "}"]),
    "}\n",
  ].join("\n");
};

function member(key: string, { description, params }: Profile): string[] {
  const type =
    params.size === 0
      ? [`"${key}": Record<never, never>;`]
      : [`"${key}": {`, ...indent([...params.values()].flatMap(property)), "};"];
  return [...comment(description), ...type];
}

function property(param: Param): string[] {
  const { name, schema, required } = param;
  const literals = schema.enum?.map((value) => JSON.stringify(value)).join(" | ");
  const type = literals ?? (schema.type === "integer" ? "number" : schema.type);
  return [...comment(describeParam(param, "@default")), `${name}${required ? "" : "?"}: ${type};`];
}

function comment(text: string): string[] {
  const line = text.replace(/\s+/g, " ").replaceAll("*/", "*\\/").trim();
  return line ? [`/** ${line} */`] : [];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
