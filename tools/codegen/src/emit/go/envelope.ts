import { fieldNumbers } from "../../model/descriptors.ts";
import type { Declaration, Model, ObjectDeclaration, Type } from "../../model/model.ts";
import {
  declarationOf,
  GATEWAY_PACKAGE,
  idsOf,
  isOmittable,
  objectsOf,
  reachable,
} from "../../model/select.ts";
import { goName, quote, tallCall } from "./print.ts";

/** The number of the field that these names lead to, from the declaration at hand. */
type Numbers = (...path: string[]) => number;

/** How the envelope's JSON maps to Protobuf fields, in the terms of the package's runtime. */
export function printMappings(model: Model): string[] {
  const numberOf = fieldNumbers(model.descriptors);
  const roots = objectsOf(model).filter((o) => o.leftovers && o.package === GATEWAY_PACKAGE);
  return [
    ...reachable(model, idsOf(roots)).map((each) => {
      const mapping = printMapping(model, each, (...path) => numberOf(each.id, path));
      return `var ${varName(each)} = ${mapping}`;
    }),
    ...roots.map(
      ({ id, name, leftovers = "" }) =>
        `const leftoversOf${goName(name)} = ${numberOf(id, [leftovers])}`,
    ),
  ];
}

const varName = ({ name }: Declaration): string => `pb${goName(name)}`;

function printMapping(model: Model, declaration: Declaration, number: Numbers): string {
  switch (declaration.kind) {
    case "enum": {
      const values = declaration.values.map((value) => `${quote(value.wire)}: ${value.number}`);
      return `enum(map[string]uint64{${values.join(", ")}})`;
    }
    case "union": {
      const members = declaration.members.map(
        ({ name, type }) => `member{${number(name)}, ${printType(model, type, [name], number)}}`,
      );
      return tallCall("oneOf", members);
    }
    case "object":
      return printObject(model, declaration, number);
  }
}

function printObject(
  model: Model,
  { fields, tag, rest }: ObjectDeclaration,
  number: Numbers,
): string {
  const parts = fields.map((field) => {
    const path = [...field.via, field.name];
    const steps = path.map((_, at) => number(...path.slice(0, at + 1)));
    const args = [quote(field.name), printType(model, field.type, path, number), ...steps];
    return `${isOmittable(field) ? "optional" : "required"}(${args.join(", ")})`;
  });
  if (tag) {
    const args = [tag.key, ...tag.values].map((text) => quote(text)).join(", ");
    parts.unshift(`${tag.optional ? "optionalTag" : "tag"}(${args})`);
  }
  if (rest) parts.push(`rest(${number(rest)})`);
  return parts.length > 0 ? tallCall("objectOf", parts) : "objectOf()";
}

/** `path` leads to the field that has this type. */
function printType(model: Model, type: Type, path: string[], number: Numbers): string {
  switch (type.kind) {
    case "const":
      return `constant(${quote(type.value)})`;
    case "integer":
      return `pbInt${type.bits}`;
    case "list": {
      const inner = type.wrapper ? [...path, type.wrapper] : path;
      const list = `list{${printType(model, type.item, inner, number)}}`;
      return type.wrapper ? `oneOf(member{${number(...inner)}, ${list}})` : list;
    }
    case "map":
      return `dictionary{${printType(model, type.value, path, number)}}`;
    case "ref":
      return varName(declarationOf(model, type.id));
    default:
      return `pb${goName(type.kind)}`;
  }
}
