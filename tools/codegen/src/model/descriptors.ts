import {
  clone,
  create,
  createFileRegistry,
  type DescField,
  type DescFile,
  fromBinary,
  toBinary,
} from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import {
  type DescriptorProto,
  DescriptorProtoSchema,
  FileDescriptorSetSchema,
} from "@bufbuild/protobuf/wkt";

/** The files and all that they import, without comments or options, which only describe the JSON. */
export function readDescriptors(roots: DescFile[]): string {
  const file = [...withImports(roots, new Set())].map((each) => ({
    name: each.proto.name,
    package: each.proto.package,
    syntax: each.proto.syntax,
    dependency: importsOf(each).map(({ proto }) => proto.name),
    messageType: each.proto.messageType.map(bare),
    enumType: each.proto.enumType.map(({ name, value }) => ({
      name,
      value: value.map(({ name, number }) => ({ name, number })),
    })),
  }));
  const set = create(FileDescriptorSetSchema, { file });
  return base64Encode(toBinary(FileDescriptorSetSchema, set));
}

/** The number of a Protobuf field, given its message's id and the names that lead to it. */
export type NumberOf = (id: string, path: string[]) => number;

export function fieldNumbers(descriptors: string): NumberOf {
  const set = fromBinary(FileDescriptorSetSchema, base64Decode(descriptors));
  const registry = createFileRegistry(set);
  return (id, path) => {
    let field: DescField | undefined;
    let message = registry.getMessage(id);
    for (const name of path) {
      field = message?.fields.find((each) => each.name === name);
      message = field?.message;
    }
    if (!field) throw new Error(`${id}: it has no binary field ${path.join(".")}`);
    return field.number;
  };
}

/** A file that declares options is needed only for them. */
function importsOf(file: DescFile): DescFile[] {
  return file.dependencies.filter(({ extensions }) => extensions.length === 0);
}

/** Each file comes after those that it imports. */
function withImports(files: DescFile[], found: Set<DescFile>): Set<DescFile> {
  for (const file of files) {
    if (!found.has(file)) withImports(importsOf(file), found).add(file);
  }
  return found;
}

/** Nested messages are the entries of maps, which need their option. */
function bare(message: DescriptorProto): DescriptorProto {
  const copy = clone(DescriptorProtoSchema, message);
  for (const part of [copy, ...copy.field]) part.options = undefined;
  return copy;
}
