import type { Declaration, Model, ObjectDeclaration, Type } from "../../model/model.ts";
import { declarationOf, GATEWAY_PACKAGE, objectsOf, reachable } from "../../model/select.ts";
import { goName, quote, tallCall } from "./print.ts";

/** How the envelope's JSON maps to Protobuf fields, in the terms of the package's runtime. */
export function printMappings(model: Model): string[] {
  const roots = objectsOf(model).filter((o) => o.leftovers && o.package === GATEWAY_PACKAGE);
  const ids = roots.map(({ id }) => id);
  return [
    ...reachable(model, ids).map((each) => `var ${varName(each)} = ${printMapping(model, each)}`),
    ...roots.map(
      (root) => `const leftoversOf${goName(root.name)} = ${root.numbers[root.leftovers ?? ""]}`,
    ),
  ];
}

const varName = ({ name }: Declaration): string => `pb${goName(name)}`;

function printMapping(model: Model, declaration: Declaration): string {
  switch (declaration.kind) {
    case "enum": {
      const values = declaration.values.map(({ wire, number }) => `${quote(wire)}: ${number}`);
      return `enum(map[string]uint64{${values.join(", ")}})`;
    }
    case "union": {
      const members = declaration.members.map(({ name, type }) => {
        const mapping = printType(model, declaration, name, type);
        return `member{${declaration.numbers[name]}, ${mapping}}`;
      });
      return tallCall("oneOf", members);
    }
    case "object":
      return printObject(model, declaration);
  }
}

function printObject(model: Model, object: ObjectDeclaration): string {
  const { tag, rest, numbers } = object;
  const parts = object.fields.map(({ name, type, via, optional, nullOmitted, betas }) => {
    const steps = [...via, name].map((_, at, all) => all.slice(0, at + 1).join("."));
    const mapping = printType(model, object, steps.at(-1) ?? name, type);
    const presence = optional || nullOmitted || betas.length > 0 ? "optional" : "required";
    return `${presence}(${[quote(name), mapping, ...steps.map((s) => numbers[s])].join(", ")})`;
  });
  if (tag) {
    const args = [tag.key, ...tag.values].map((text) => quote(text)).join(", ");
    parts.unshift(`${tag.optional ? "optionalTag" : "tag"}(${args})`);
  }
  if (rest) parts.push(`rest(${numbers[rest]})`);
  return parts.length > 0 ? tallCall("objectOf", parts) : "objectOf()";
}

/** `path` is the field's key among the owner's `numbers`. */
function printType(model: Model, owner: Declaration, path: string, type: Type): string {
  switch (type.kind) {
    case "const":
      return `constant(${quote(type.value)})`;
    case "integer":
      return `pbInt${type.bits}`;
    case "list": {
      const inner = type.wrapper ? `${path}.${type.wrapper}` : path;
      const list = `list{${printType(model, owner, inner, type.item)}}`;
      return type.wrapper ? `oneOf(member{${owner.numbers[inner]}, ${list}})` : list;
    }
    case "map":
      return `dictionary{${printType(model, owner, path, type.value)}}`;
    case "ref":
      return varName(declarationOf(model, type.id));
    default:
      return `pb${goName(type.kind)}`;
  }
}
