import type { Declaration, Field, Model, ObjectDeclaration, Type } from "../../model/model.ts";
import { byPackage, idsOf, isOmittable, objectsOf, reachable } from "../../model/select.ts";
import type { Emitter, GeneratedFile } from "../emitter.ts";
import {
  call,
  camelCase,
  enclose,
  literal,
  property,
  quote,
  record,
  type Scope,
  scopeOf,
  sourceFile,
} from "./print.ts";
import { typesModule } from "./types.ts";

/** The mapping between the wire JSON and ts-proto's shapes, and a codec for each binary root. */
export const emitCodecs: Emitter = (model) => {
  const roots = objectsOf(model).filter((object) => object.leftovers);
  return byPackage(reachable(model, idsOf(roots))).map(([name, declared]) => {
    const ownRoots = roots.filter((root) => root.package === name);
    return codecsFile(model, name, declared, ownRoots);
  });
};

function codecsFile(
  model: Model,
  own: string,
  declared: Declaration[],
  roots: ObjectDeclaration[],
): GeneratedFile {
  const scope = scopeOf(model, own, declared);
  return sourceFile(`wire/src/gen/${own}.ts`, [
    [
      `import type * as types from "@zerolayer/schema/${typesModule(own)}";`,
      ...roots.map(
        ({ name, file }) =>
          `import { ${name} as ${name}Proto } from "@zerolayer/schema/protobuf/${file}";`,
      ),
      `import * as map from "../binary/index.ts";`,
      ...scope.packages.map((name) => `import * as ${name} from "./${name}.ts";`),
    ].join("\n"),
    ...declared.map((each) => `export const ${each.name} = ${printMapping(each, scope)};`),
    ...roots.map(
      ({ name, leftovers }) =>
        `export const ${camelCase(name)}Codec: map.Codec<types.${name}> = map.codec(${name}, ${name}Proto, ${quote(leftovers)});`,
    ),
  ]);
}

function printMapping(declaration: Declaration, scope: Scope): string {
  if (declaration.extends) throw new Error(`${declaration.id}: an extension has no binary form`);
  switch (declaration.kind) {
    case "enum": {
      const numbers = declaration.values.map(({ wire, number }) => [wire, number]);
      return `map.enumeration(${literal(Object.fromEntries(numbers))})`;
    }
    case "union": {
      const members = declaration.members.map(({ name, type }) => [name, printType(type, scope)]);
      return `map.union(${record(Object.fromEntries(members))})`;
    }
    case "object": {
      const { tag, rest } = declaration;
      const fields = declaration.fields.map((field) =>
        property(field.name, printField(field, scope)),
      );
      return call("map.object", [enclose("{}", fields)], {
        tag: tag && { ...tag, optional: tag.optional || undefined },
        rest,
      });
    }
  }
}

function printField(field: Field, scope: Scope): string {
  const optional = isOmittable(field);
  const args = [printType(field.type, scope), ...field.via.map((name) => quote(name))];
  return call(optional ? "map.optional" : "map.required", args);
}

function printType(type: Type, scope: Scope): string {
  switch (type.kind) {
    case "const":
      return `map.constant(${quote(type.value)})`;
    case "integer":
      return `map.int${type.bits}`;
    case "list": {
      const list = `map.list(${printType(type.item, scope)})`;
      return type.wrapper ? `map.wrapped(${quote(type.wrapper)}, ${list})` : list;
    }
    case "map":
      return `map.dictionary(${printType(type.value, scope)})`;
    case "ref":
      return scope.name(type.id);
    default:
      return `map.${type.kind}`;
  }
}
