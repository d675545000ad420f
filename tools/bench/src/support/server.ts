import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

/** The server under test has one core to itself. The load and the upstream share the other. */
export const CORE = { server: "0", load: "1" } as const;

export interface Server extends AsyncDisposable {
  url: string;
  /** User and system time so far, of all its threads. */
  cpuMicros(): number;
  residentMegabytes(): number;
}

const TICKS_PER_SECOND = Number(execFileSync("getconf", ["CLK_TCK"]));

/** Starts a Node program that prints `listening on URL`. */
export async function startServer(
  core: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<Server> {
  const child = spawn("taskset", ["-c", core, process.execPath, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    const onData = (chunk: Buffer): void => {
      const found = /listening on (\S+)/.exec(chunk.toString())?.[1];
      if (!found) return;
      child.stdout.off("data", onData);
      resolve(found);
    };
    child.stdout.on("data", onData);
    void exited.then(() => reject(new Error(`This server did not start: node ${args.join(" ")}`)));
  });

  const read = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    url,
    cpuMicros() {
      const [user, system] = read("stat").split(" ").slice(13, 15);
      return ((Number(user) + Number(system)) * 1e6) / TICKS_PER_SECOND;
    },
    residentMegabytes: () => Number(/VmRSS:\s*(\d+)/.exec(read("status"))?.[1]) / 1024,
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
