import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "@zerolayer/testing/paths";
import { globSync } from "tinyglobby";
import type { Executable } from "./executable.ts";
import { run } from "./run.ts";

export const PYTHON: string = process.env.PYTHON ?? "python3";

const PYTHON_SDK = join(ROOT, "packages/sdk-python");

export function manifestOf(folder: string): { name: string; version: string; private?: boolean } {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
}

/** The built npm packages. pnpm adds the root's licence to each. */
export function packTarballs(destination: string): void {
  const folders = globSync("packages/*", { cwd: ROOT, onlyDirectories: true });
  // pnpm inherits the silence of `npm run -s`, and would then fail without a word.
  const verbose = ["--reporter=append-only", "--loglevel=warn"];
  for (const folder of folders.filter((each) => !manifestOf(each).private)) {
    run("pnpm", ["pack", ...verbose, "--pack-destination", destination], join(ROOT, folder));
  }
}

/** The Python SDK alone, for any platform. */
export function packWheel(destination: string, source: string = PYTHON_SDK): void {
  run(PYTHON, ["-m", "pip", "wheel", "--no-deps", "--wheel-dir", destination, source]);
}

/** The Python SDK with the executable, which pip installs as the `zerolayer` command. */
export function packPlatformWheel(destination: string, { program, licenses }: Executable): void {
  const staged = join(destination, "wheel");
  cpSync(join(import.meta.dirname, "../wheel"), staged, { recursive: true });
  for (const name of ["pyproject.toml", "LICENSE", "src"])
    cpSync(join(PYTHON_SDK, name), join(staged, name), { recursive: true });
  cpSync(program, join(staged, "bin/zerolayer"));
  // Hatchling lists each file named LICENSE* in the wheel's metadata.
  for (const file of licenses) copyFileSync(file, join(staged, basename(file)));
  packWheel(destination, staged);
  rmSync(staged, { recursive: true });
}

/** The executable with its licences, for a team that has neither Node nor Python. */
export function packExecutable(destination: string, { program, licenses }: Executable): void {
  const { version } = manifestOf("packages/cli");
  const name = `zerolayer-${version}-${process.platform}-${process.arch}`;
  for (const file of [program, ...licenses, join(ROOT, "LICENSE")])
    cpSync(file, join(destination, name, basename(file)));
  archive(destination, name);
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
  archive(destination, name);
}

/** Replaces a folder with its archive. */
function archive(destination: string, name: string): void {
  run("tar", ["-czf", `${name}.tar.gz`, name], destination);
  rmSync(join(destination, name), { recursive: true });
}
