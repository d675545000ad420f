import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { parse } from "yaml";
import type { Model } from "./model.ts";
import { optionReader } from "./options.ts";
import { readModel } from "./read-model.ts";

/** The model of a `proto` folder, outside the plugin. `buf` must be on the PATH. */
export function loadModel(folder: string): Model {
  const image = execFileSync("buf", ["build", folder, "--as-file-descriptor-set", "-o", "-"], {
    maxBuffer: 2 ** 26,
  });
  const set = fromBinary(FileDescriptorSetSchema, image);
  const modelTable = parse(readFileSync(join(folder, "models.yaml"), "utf8"), { merge: true });
  return readModel([...createFileRegistry(set).files], optionReader(set.file), modelTable);
}
