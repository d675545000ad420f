import { join } from "node:path";
import { startFloor } from "../support/floor.ts";
import { BENCH, CLI, PEERS, WORKLOADS } from "../support/paths.ts";
import { REPLY } from "../support/reply.ts";
import { type Cell, ratio, report } from "../support/report.ts";
import { CORE, type Server, startServer } from "../support/server.ts";
import { coldStart, medians } from "../support/timing.ts";
import { cpuPerRequest, warmUp, wrk } from "../support/wrk.ts";

const TARGETS = { small: "2x", stream: "3x", agent: "2x" };

const startOurs = (): Promise<Server> =>
  startServer(CORE.server, [CLI, "mock", "--port", "0", "--reply", REPLY]);

export async function mock(): Promise<void> {
  await throughput();
  await startUp();
  await memory();
}

async function throughput(): Promise<void> {
  await using floorServer = await startFloor(CORE.server);
  await using aimockServer = await startServer(CORE.server, [join(PEERS, "aimock.js"), REPLY]);
  await using ourServer = await startOurs();
  await warmUp(floorServer, aimockServer, ourServer);
  const rows: Cell[][] = [];
  for (const workload of WORKLOADS) {
    const [floor, aimock, ours] = await medians(5, [
      cpuPerRequest(floorServer, workload),
      cpuPerRequest(aimockServer, workload),
      cpuPerRequest(ourServer, workload),
    ]);
    rows.push([workload, floor, aimock, ours, ratio(aimock, ours), TARGETS[workload]]);
  }
  report(
    "Mock: µs of CPU per request",
    ["", "Floor", "aimock", "zerolayer", "Ratio", "Target"],
    rows,
  );
}

async function startUp(): Promise<void> {
  const [aimock, ours] = await medians(15, [
    coldStart(`await new (await import("@copilotkit/aimock")).LLMock({ port: 0 }).start()`, PEERS),
    coldStart(`await (await import("@zerolayer/mock")).createMock()`, BENCH),
  ]);
  report(
    "Mock: ms to import and listen",
    ["aimock", "zerolayer", "Ratio", "Target"],
    [[aimock, ours, ratio(aimock, ours), "2x"]],
  );
}

async function memory(): Promise<void> {
  await using server = await startOurs();
  const rows: Cell[][] = [];
  let served = 0;
  for (const mark of [100_000, 1_000_000]) {
    while (served < mark) served += (await wrk(server, "small")).requests;
    rows.push([served, server.residentMegabytes()]);
  }
  report("Mock: memory", ["Requests", "Resident MB"], rows);
}
