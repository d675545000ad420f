import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@zerolayer/testing/paths";
import { PYTHON, packGoModule, packTarballs, packWheel } from "./packing.ts";

const destination = join(ROOT, "dist/packages");
rmSync(destination, { recursive: true, force: true });
mkdirSync(destination, { recursive: true });

packTarballs(destination);
packGoModule(destination);
const hasPip = spawnSync(PYTHON, ["-m", "pip", "--version"]).status === 0;
if (hasPip || process.env.CI === "true") packWheel(destination);
else console.error(`Skipped the wheel: ${PYTHON} with pip is not installed.`);

for (const file of readdirSync(destination)) console.log(`dist/packages/${file}`);
