import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@zerolayer/testing/paths";
import { globSync } from "tinyglobby";
import { run } from "./run.ts";

export const PYTHON: string = process.env.PYTHON ?? "python3";

export function manifestOf(folder: string): { name: string; version: string; private?: boolean } {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
}

/** The built npm packages. pnpm adds the root's licence to each. */
export function packTarballs(destination: string): void {
  // The local engine is outside the workspace, and runs only from a clone.
  const folders = globSync("packages/*", {
    cwd: ROOT,
    onlyDirectories: true,
    ignore: "packages/local",
  });
  for (const folder of folders.filter((each) => !manifestOf(each).private)) {
    run("pnpm", ["pack", "--pack-destination", destination], join(ROOT, folder));
  }
}

export function packWheel(destination: string): void {
  run(PYTHON, [
    "-m",
    "pip",
    "wheel",
    "--no-deps",
    "--wheel-dir",
    destination,
    "./packages/sdk-python",
  ]);
}

/** Go has no package file of its own, so this is the module's folder, for a `replace` directive. */
export function packGoModule(destination: string): void {
  const source = join(ROOT, "packages/sdk-go");
  const name = `zerolayer-go-${manifestOf("packages/sdk-go").version}`;
  const files = globSync(["**/*.go", "go.{mod,sum}"], {
    cwd: source,
    ignore: ["**/*_test.go", "test", "node_modules"],
  });
  for (const file of files) {
    mkdirSync(join(destination, name, file, ".."), { recursive: true });
    copyFileSync(join(source, file), join(destination, name, file));
  }
  copyFileSync(join(ROOT, "LICENSE"), join(destination, name, "LICENSE"));
  run("tar", ["-czf", `${name}.tar.gz`, name], destination);
  rmSync(join(destination, name), { recursive: true });
}
