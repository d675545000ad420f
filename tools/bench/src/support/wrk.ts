import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { WORKLOADS, type Workload, workloadFile } from "./paths.ts";
import { CORE, type Server } from "./server.ts";

export const HEADERS: Record<string, string> = {
  "content-type": "application/json",
  "anthropic-version": "2023-06-01",
  "x-api-key": "dummy",
};

export interface Load {
  seconds?: number;
  connections?: number;
  headers?: Record<string, string>;
}

export interface Outcome {
  requests: number;
  /** Latencies, in microseconds. */
  p50: number;
  p99: number;
}

/** Posts a workload for some seconds. A run with any failure is no measurement, and throws. */
export async function wrk(server: Server, workload: Workload, load: Load = {}): Promise<Outcome> {
  const { seconds = 1, connections = 32, headers } = load;
  const { stdout } = await promisify(execFile)("taskset", [
    ...["-c", CORE.load, "wrk", "-t1", `-c${connections}`, `-d${seconds}s`],
    ...["-s", fileURLToPath(new URL("wrk.lua", import.meta.url))],
    ...Object.entries({ ...HEADERS, ...headers }).flatMap(([name, value]) => [
      "-H",
      `${name}: ${value}`,
    ]),
    ...[`${server.url}/v1/messages`, "--", workloadFile(workload)],
  ]);
  const outcome: Outcome & { failures: number } = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
  if (outcome.failures > 0 || outcome.requests === 0)
    throw new Error(`Requests failed:\n${stdout}`);
  return outcome;
}

/** A measurement of the server's CPU microseconds per request. */
export function cpuPerRequest(
  server: Server,
  workload: Workload,
  load?: Load,
): () => Promise<number> {
  return async () => {
    const before = server.cpuMicros();
    const { requests } = await wrk(server, workload, load);
    return (server.cpuMicros() - before) / requests;
  };
}

/** Lets the compiler finish, whose threads share the server's core and count in its CPU time. */
export async function warmUp(server: Server, load?: Load): Promise<void> {
  for (const workload of WORKLOADS) await wrk(server, workload, { ...load, seconds: 4 });
}
