import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
/** A folder may import only those in earlier rows. */
const LAYERS = [
  ["core"],
  ["config"],
  ["database"],
  ["features", "keys", "sinks", "store", "upstream"],
  ["server"],
  ["workers", "testing.ts", "drafts.ts"],
  ["index.ts"],
];

test("imports point down the layers, and no feature imports another", () => {
  const partOf = (file) => /^(features\/)?[^/]+/.exec(file)[0];
  const layerOf = (file) => LAYERS.findIndex((row) => row.includes(file.split("/")[0]));
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const wrong = files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), "utf8").matchAll(/"(\.[./\w-]+\.ts)"/g)]
      .map(([, path]) => join(dirname(file), path))
      .filter((target) => partOf(target) !== partOf(file) && layerOf(target) >= layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect([files.length > 100, wrong]).toEqual([true, []]);
});
