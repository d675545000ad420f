import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import type { Model } from "./model.ts";
import { readModelTable } from "./model-table.ts";
import { optionReader } from "./options.ts";
import { readModel } from "./read-model.ts";

/** The model of a `proto` folder, outside the plugin. `buf` must be on the PATH. */
export function loadModel(folder: string): Model {
  const image = execFileSync("buf", ["build", folder, "--as-file-descriptor-set", "-o", "-"], {
    maxBuffer: 2 ** 26,
  });
  const set = fromBinary(FileDescriptorSetSchema, image);
  const modelTable = readModelTable(join(folder, "models.yaml"));
  return readModel([...createFileRegistry(set).files], optionReader(set.file), modelTable);
}
