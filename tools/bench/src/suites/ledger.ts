import { setTimeout as sleep } from "node:timers/promises";
import { startUpstream } from "../support/floor.ts";
import { type Gateway, startGateway } from "../support/gateway.ts";
import { startNginx } from "../support/gateway-peers.ts";
import { WORKLOADS, type Workload } from "../support/paths.ts";
import { type Cell, report } from "../support/report.ts";
import type { Server } from "../support/server.ts";
import { medians } from "../support/timing.ts";
import { type Load, warmUp, wrk } from "../support/wrk.ts";

/** The gateway's CPU with and without a ledger. It includes SQLite's, which runs in the gateway. */
export async function ledger(): Promise<void> {
  await using upstream = await startUpstream();
  await using nginx = await startNginx(upstream);
  await using plain = await startGateway(upstream);
  await using recording = await startGateway(upstream, { database: { url: "sqlite:ledger.db" } });
  await warmUp(...[plain, recording].map((server) => ({ ...server, load: loadOn(server) })));
  const rows: Cell[][] = [];
  for (const workload of WORKLOADS) {
    const [floor, without, cost] = await medians(5, [
      cpuPerRequest(nginx, workload),
      cpuPerRequest(plain, workload, loadOn(plain)),
      cpuPerRequest(recording, workload, loadOn(recording)),
    ]);
    rows.push([workload, floor, without, cost, cost / without, cost / floor]);
  }
  const head = ["", "nginx", "No ledger", "With a ledger", "Over no ledger", "Over nginx"];
  report("Gateway: the ledger on SQLite, µs of CPU per request", head, rows);
}

function loadOn({ key }: Gateway): Load {
  return { headers: { "x-api-key": key, "x-context-profile": "legal-us-contract" } };
}

/** It reads the CPU time only once the last rows have reached the database. */
function cpuPerRequest(server: Server, workload: Workload, load?: Load): () => Promise<number> {
  return async () => {
    const before = server.cpuMicros();
    const { requests } = await wrk(server, workload, { ...load, seconds: 2 });
    await sleep(1000);
    return (server.cpuMicros() - before) / requests;
  };
}
