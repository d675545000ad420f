import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Agent, request as get } from "undici";
import { WORKLOADS, type Workload, workloadFile } from "./paths.ts";
import { scratchFile } from "./scratch.ts";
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
  path?: string;
  /** Makes the server's own form of a Messages request. */
  translate?(json: string): object;
}

export interface Outcome {
  requests: number;
  /** Latencies, in microseconds. */
  p50: number;
  p99: number;
}

/** One of the shared workloads, or any other request. */
export type Request = Workload | object;

/** Posts a request for some seconds. A run with any failure is no measurement, and throws. */
export async function wrk(server: Server, request: Request, load: Load = {}): Promise<Outcome> {
  const outcome = await run(server, request, load);
  if (outcome.failures === 0 && outcome.requests > 0) return outcome;
  throw new Error(`${outcome.failures} of ${outcome.requests} requests to ${server.url} failed.`);
}

async function run(
  server: Server,
  request: Request,
  load: Load,
): Promise<Outcome & { failures: number }> {
  const { seconds = 1, connections = 32, headers, path = "/v1/messages", translate } = load;
  const json =
    typeof request === "string"
      ? readFileSync(workloadFile(request), "utf8")
      : JSON.stringify(request);
  const file = scratchFile("request.json", translate?.(json) ?? json);
  const { stdout } = await promisify(execFile)("taskset", [
    ...["-c", CORE.load, "wrk", "-t1", `-c${connections}`, `-d${seconds}s`],
    ...["-s", fileURLToPath(new URL("wrk.lua", import.meta.url))],
    ...Object.entries({ ...HEADERS, ...headers }).flatMap(([name, value]) => [
      "-H",
      `${name}: ${value}`,
    ]),
    ...[server.url + path, "--", file],
  ]);
  rmSync(file);
  return JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
}

/** A measurement of the server's CPU microseconds per request. */
export function cpuPerRequest(
  server: Server,
  request: Request,
  load?: Load,
): () => Promise<number> {
  return async () => {
    const before = server.cpuMicros();
    const { requests } = await wrk(server, request, load);
    return (server.cpuMicros() - before) / requests;
  };
}

/**
 * The server's CPU microseconds for each event, and its resident megabytes, while 200 open streams
 * each get one delta every 20 ms.
 */
export async function pacedCost(
  server: Server,
  upstream: Server,
  load?: Load,
): Promise<[number, number]> {
  const messages = [{ role: "user", content: "paced" }];
  const request = { model: "claude-sonnet-4-6", max_tokens: 64_000, stream: true, messages };
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false } });
  const deltas = async (): Promise<number> =>
    Number(await (await get(upstream.url, { dispatcher })).body.text());
  const running = run(server, request, { ...load, connections: 200, seconds: 10 });
  await sleep(5500);
  const [cpu, sent] = [server.cpuMicros(), await deltas()];
  await sleep(4000);
  const cost = (server.cpuMicros() - cpu) / ((await deltas()) - sent);
  const megabytes = server.residentMegabytes();
  await Promise.all([running, dispatcher.close()]);
  return [cost, megabytes];
}

const WARM_UP_ROUNDS = 4;

/**
 * Lets the compiler finish, whose threads share the server's core and count in its CPU time. The
 * servers take turns, since a process that is left idle for a minute drops its compiled code.
 */
export async function warmUp(...servers: (Server & { load?: Load })[]): Promise<void> {
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    for (const workload of WORKLOADS) {
      for (const server of servers) await wrk(server, workload, server.load);
    }
  }
}
