import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeCompiled } from "../src/compiled/file.ts";
import { readFolder } from "../src/compiled/folder.ts";
import { ModelFiles } from "../src/files.ts";
import { locateWeights } from "../src/model/safetensors.ts";

const NAME = "guide@1.safetensors";
const numbers = (length, from) => Float32Array.from({ length }, (_, at) => from + at / 7);
const COMPILED = {
  profile: { id: "guide@1", hash: "sha256:1" },
  model: { name: "a/b", hash: "sha256:2" },
  text: "Écris. 二",
  span: 40,
  dimensions: [{ name: "tone=formal", text: "\nBe formal." }],
  alpha: { short: 0.8, long: 0.3, long_from: 512 },
  ropeOffset: 0.023,
  state: [1, 2, 3, 4].map((from) => numbers(16 * 4, from)),
  gate: [5, 7].map((from) => [numbers(8, from), numbers(8, from + 1)]),
};
const ARCHITECTURE = { layers: 2, heads: 2, keyHeads: 1, headSize: 4 };
const BYTES = encodeCompiled(COMPILED, ARCHITECTURE);

function read(
  bytes,
  {
    name = NAME,
    hashes = { "guide@1": "sha256:1" },
    model = COMPILED.model,
    folder = tempDir(),
  } = {},
) {
  writeFileSync(join(folder, name), bytes);
  return readFolder({ folder, hashes }, { name: model.name, hash: async () => model.hash });
}

test("a file gives back what was written, with or without a gate", async () => {
  expect(await read(BYTES)).toEqual([COMPILED]);
  const plain = { ...COMPILED, gate: [], dimensions: [] };
  expect(await read(encodeCompiled(plain, ARCHITECTURE))).toEqual([plain]);
});

test("it is a safetensors file", async () => {
  const folder = tempDir();
  writeFileSync(join(folder, "model.safetensors"), BYTES);
  const { tensors } = await locateWeights(new ModelFiles(folder));
  expect(tensors.get("context")).toMatchObject({ type: "F32", shape: [2, 2, 16, 4] });
  expect(BYTES.readFloatLE(tensors.get("gate").offset)).toBe(5);
});

test("a file that is cut anywhere, has grown or has any bit changed is refused by name", async () => {
  const folder = tempDir();
  const place = fc.nat(BYTES.length - 1);
  const damaged = fc.oneof(
    place.map((length) => BYTES.subarray(0, length)),
    fc.uint8Array({ minLength: 1 }).map((more) => Buffer.concat([BYTES, more])),
    fc
      .tuple(place, fc.nat(7))
      .map(([at, bit]) => Buffer.from(BYTES).fill(BYTES[at] ^ (1 << bit), at, at + 1)),
  );
  const property = fc.asyncProperty(damaged, async (bytes) => {
    await expect(read(bytes, { folder })).rejects.toMatchObject({
      code: "compiled_profile_unusable",
      message: expect.stringContaining(join(folder, NAME)),
    });
  });
  await fc.assert(property, { seed: 20, numRuns: 500 });
});

const weights = readFileSync(new URL("model/reference/qwen2/model.safetensors", import.meta.url));
const newer = Buffer.from(BYTES.toString("latin1").replace('n":"1"', 'n":"2"'), "latin1");

test.for([
  ["It is stale: guide@1 has changed", BYTES, { hashes: { "guide@1": "sha256:9" } }],
  ["It is stale: there is no profile guide@1", BYTES, { hashes: { "guide@2": "sha256:1" } }],
  ["It was compiled on another model, a/b", BYTES, { model: { name: "c/d", hash: "sha256:9" } }],
  ["It was compiled on other files of a/b", BYTES, { model: { name: "a/b", hash: "sha256:9" } }],
  ["It holds guide@1", BYTES, { name: "other@1.safetensors" }],
  ["It is not a compiled profile", weights, {}],
  ["It is cut short, damaged, or not", "version https://git-lfs.github.com/spec/v1\n", {}],
  ["Its format version is 2, and this zerolayer reads 1", newer, {}],
])("refused: %s", async ([words, bytes, options]) => {
  await expect(read(bytes, options)).rejects.toThrow(`.safetensors: ${words}`);
});

test("hidden files and subfolders are passed over", async () => {
  const folder = tempDir({ [`._${NAME}`]: "from macOS" });
  mkdirSync(join(folder, "model"));
  writeFileSync(join(folder, "model/model.safetensors"), weights);
  expect(await read(BYTES, { folder })).toHaveLength(1);
});
