import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Command, Outcome } from "./protocol.ts";

/** A program and its arguments. */
export type Argv = [program: string, ...args: string[]];

export interface Driver {
  ask(command: Command): Promise<Outcome>;
  stop(): void;
}

export function startDriver([program, ...args]: Argv): Driver {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // A driver that has died is reported by `ask`.
  child.stdin.on("error", () => {});
  return {
    async ask(command) {
      child.stdin.write(`${JSON.stringify(command)}\n`);
      const line = await lines.next();
      if (line.done) throw new Error("The driver has ended. Its standard error says why.");
      return JSON.parse(line.value);
    },
    stop: () => void child.kill(),
  };
}
