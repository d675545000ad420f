import { clone, create, type DescFile, toBinary } from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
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
