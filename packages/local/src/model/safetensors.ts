import { openAsBlob } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { ModelFiles } from "../files.ts";
import { DATA_TYPES, type DataType, type StoredTensor } from "./onnx.ts";

export interface Weights {
  /** The folder that each tensor's `file` is in. */
  folder: string;
  tensors: Map<string, StoredTensor>;
}

type Header = Record<string, { dtype: DataType; shape: number[]; data_offsets: [number, number] }>;

const WHOLE = "model.safetensors";
const MAX_HEADER_BYTES = 100_000_000;

/** Finds where each tensor lies. The runtime reads the bytes itself. */
export async function locateWeights(files: ModelFiles): Promise<Weights> {
  const index = await files.optionalJson<{ weight_map: Record<string, string> }>(
    `${WHOLE}.index.json`,
  );
  const weights: Weights = { folder: "", tensors: new Map() };
  for (const shard of index ? new Set(Object.values(index.weight_map)) : [WHOLE]) {
    // The runtime follows no link out of its folder, and Hugging Face's cache is made of links.
    const path = await realpath(await files.path(shard));
    weights.folder = dirname(path);
    for (const [name, tensor] of await readHeader(path)) weights.tensors.set(name, tensor);
  }
  return weights;
}

async function readHeader(path: string): Promise<[string, StoredTensor][]> {
  const blob = await openAsBlob(path);
  const damaged = new Error(
    `${path} is cut short, or is not a safetensors file. Fetch it again, or pull it with Git LFS.`,
  );
  if (blob.size < 8) throw damaged;
  const start = 8 + new DataView(await blob.slice(0, 8).arrayBuffer()).getUint32(0, true);
  if (start > Math.min(blob.size, MAX_HEADER_BYTES)) throw damaged;
  const { __metadata__: _, ...header }: Header = JSON.parse(await blob.slice(8, start).text());
  return Object.entries(header).map(([name, { dtype: type, shape, data_offsets }]) => {
    if (!Object.hasOwn(DATA_TYPES, type)) {
      throw new Error(`${name} is stored as ${type}. Use weights that are not quantised.`);
    }
    const [from, to] = data_offsets;
    if (start + to > blob.size) throw damaged;
    return [name, { type, shape, file: basename(path), offset: start + from, length: to - from }];
  });
}
