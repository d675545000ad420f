import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "@zerolayer/testing/paths";
import { generate, readGenerated } from "./generate.ts";

const { values } = parseArgs({ options: { check: { type: "boolean" } } });

const fresh = generate("proto");
const committed = readGenerated(ROOT);
const stale = [...new Set([...fresh.keys(), ...committed.keys()])]
  .filter((path) => fresh.get(path) !== committed.get(path))
  .sort();

if (!values.check) {
  for (const path of stale) update(join(ROOT, path), fresh.get(path));
  console.log(`Generated ${fresh.size} files, of which ${stale.length} changed.`);
} else if (stale.length > 0) {
  console.error(`These do not match proto/. Run \`npm run generate\`.\n  ${stale.join("\n  ")}`);
  process.exitCode = 1;
}

function update(file: string, content: string | undefined): void {
  if (content === undefined) {
    rmSync(file);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
