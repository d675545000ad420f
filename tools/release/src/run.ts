import { execFileSync } from "node:child_process";
import { ROOT } from "@zerolayer/testing/paths";

/** Runs a program and gives its output. A failure throws, with what the program said. */
export function run(program: string, args: string[], cwd: string = ROOT): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}
