import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { CLI } from "./paths.ts";

export interface CliOptions {
  input?: string | Uint8Array;
  cwd?: string;
  /** An installed CLI, to run in place of the one built here. */
  cli?: string;
  env?: Record<string, string>;
}

export interface CliRun {
  child: ChildProcess;
  /** What it has printed so far. */
  stdout: string;
  stderr: string;
  /** Its exit status, once it ends. */
  exited: Promise<number | null>;
}

/** Starts the built CLI. It is killed when the test ends. */
export function spawnCli(args: string[], { input, cwd, env, cli = CLI }: CliOptions = {}): CliRun {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  const exited = once(child, "close").then(() => child.exitCode);
  const run: CliRun = { child, stdout: "", stderr: "", exited };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      run[name] += text;
    });
  }
  // A command may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  onTestFinished(() => void child.kill("SIGKILL"));
  return run;
}

/** Runs the built CLI to its end. */
export async function runCli(
  args: string[],
  options: CliOptions = {},
): Promise<{ status: number | null; stdout: string; stderr: string }> {
  const run = spawnCli(args, options);
  return { status: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

/** Starts a server of the built CLI on a free port. It is killed when the test ends. */
export function startCli(
  args: string[],
  options: CliOptions = {},
): Promise<CliRun & { url: string }> {
  const run = spawnCli([...args, "--port", "0"], options);
  return new Promise((resolve, reject) => {
    run.child.stdout?.on("data", () => {
      const url = /^listening on (\S+)\n/m.exec(run.stdout)?.[1];
      if (url) resolve(Object.assign(run, { url }));
    });
    void run.exited.then(() => reject(new Error(`The server did not start: ${run.stderr}`)));
  });
}
