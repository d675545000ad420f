import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLI, ROOT } from "./paths.ts";

export const GO_SDK: string = join(ROOT, "packages/sdk-go");

/** Milliseconds for a test that compiles Go, which an empty build cache makes slow. */
export const GO_TIMEOUT = 600_000;

/**
 * The official SDK is one very large package, which compiles much sooner unoptimised. Whatever
 * builds it passes this flag, so that the build cache compiles each version only once.
 */
export const QUICK_OFFICIAL_SDK = "-gcflags=github.com/anthropics/...=-N -l -dwarf=false";

/** For `describe.skipIf`. Under `CI=true` the tests run, and so fail, where Go is missing. */
export function noGo(): boolean {
  return process.env.CI !== "true" && spawnSync("go", ["version"]).status !== 0;
}

/** Runs `go` and gives what it printed. A failure throws that. */
export async function go(cwd: string, args: string[], env: object = {}): Promise<string> {
  const ZEROLAYER_COMMAND = `"${process.execPath}" "${CLI}"`;
  const options = { cwd, env: { ...process.env, GOWORK: "off", ZEROLAYER_COMMAND, ...env } };
  try {
    return (await promisify(execFile)("go", args, options)).stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

/** The changes that gofmt would make under a folder. */
export function gofmt(folder: string): string {
  const { stdout, stderr, error } = spawnSync("gofmt", ["-d", folder], { encoding: "utf8" });
  if (error) throw error;
  return stdout + stderr;
}

/** The `go.mod` of a module that uses the SDK in a folder. */
export function goModule(sdk: string = GO_SDK): string {
  return `module app\n\ngo 1.24\n\nrequire zerolayer v0.0.0\n\nreplace zerolayer => ${JSON.stringify(sdk)}\n`;
}
