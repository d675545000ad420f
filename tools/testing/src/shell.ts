import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { CLI, ROOT } from "./paths.ts";
import { tempDir } from "./temp.ts";

/** The `sh` blocks of a page, as one script. */
export function commandsOf(page: string): string {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/```sh\n(.*?)```/gs);
  return [...blocks].map((found) => found[1]).join("");
}

/** Runs a script in which `zerolayer` is the built CLI. Servers that it starts end with it. */
export async function shell(script: string, cwd: string): Promise<string> {
  // A program and not a function, so that `$!` is the process that takes signals.
  const bin = tempDir({ zerolayer: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(bin, "zerolayer"), 0o755);
  const env = { ...process.env, NO_COLOR: "1", PATH: bin + delimiter + process.env.PATH };
  const child = spawn("sh", ["-ec", script], { cwd, env, detached: true });
  child.stdin.end();
  const endGroup = (): void => {
    try {
      process.kill(-(child.pid as number), "SIGKILL");
    } catch {
      // Nothing of it is left.
    }
  };
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "exit").finally(endGroup);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
  if (child.exitCode !== 0) throw new Error(`The script failed:\n${stdout}\n${stderr}`);
  return stdout;
}
