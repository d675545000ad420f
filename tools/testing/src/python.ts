import { execFile, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { ROOT } from "./paths.ts";

export const PYTHON_SDK: string = join(ROOT, "packages/sdk-python");

/** Milliseconds for a test that may be the one to make the environment. */
export const PYTHON_TIMEOUT = 300_000;

const IS_WINDOWS = process.platform === "win32";
const SYSTEM = process.env.PYTHON ?? (IS_WINDOWS ? "python" : "python3");
const CACHE = join(ROOT, "node_modules/.cache/python");

const probe = "import sys, ensurepip; assert sys.version_info >= (3, 10); print(sys.version)";
const version: string | undefined = spawnSync(SYSTEM, ["-c", probe], { encoding: "utf8" }).stdout;

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing Python is a failure. */
export const noPython: boolean = !version && process.env.CI !== "true";

/** The interpreter of an environment with the pinned tools and the SDK, which is made on first use. */
export async function python(): Promise<string> {
  if (!version)
    throw new Error(`${SYSTEM} is not Python 3.10+ with venv. Install it, or set PYTHON.`);
  const inputs = ["requirements-dev.txt", "pyproject.toml"].map((name) =>
    readFileSync(join(PYTHON_SDK, name), "utf8"),
  );
  const hash = createHash("sha256").update([ROOT, version, ...inputs].join("\n"));
  const home = join(CACHE, hash.digest("hex").slice(0, 12));
  if (!existsSync(home)) await install(home);
  return interpreterIn(home);
}

function interpreterIn(home: string): string {
  return join(home, IS_WINDOWS ? "Scripts/python.exe" : "bin/python");
}

/** It is made aside and moved into place, so a test that runs meanwhile never sees half of it. */
async function install(home: string): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${home}-`);
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(program, args, { cwd: PYTHON_SDK });
  const pip = [interpreterIn(draft), "-m", "pip", "install", "--no-deps", "--no-compile"] as const;
  try {
    await run(SYSTEM, "-m", "venv", draft);
    await run(...pip, "--requirement", "requirements-dev.txt");
    await run(...pip, "--no-build-isolation", "--editable", ".");
    renameSync(draft, home);
  } catch (error) {
    if (!existsSync(home)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Runs the environment's interpreter to its end. The output is both of its streams. */
export async function runPython(
  args: string[],
  { cwd, env }: { cwd: string; env?: Record<string, string> },
): Promise<{ status: number | null; output: string }> {
  const child = spawn(await python(), args, {
    cwd,
    // pip compiles nothing, so what is imported must be allowed to cache its bytecode.
    env: { ...process.env, NO_COLOR: "1", PYTHONDONTWRITEBYTECODE: "", ...env },
  });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, output: stdout + stderr };
}
