import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));

/** Runs a program and gives its output. A failure throws, with what the program said. */
export function run(program: string, args: string[], cwd: string = ROOT): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}
