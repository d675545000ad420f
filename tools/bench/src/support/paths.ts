import { join } from "node:path";
import { ROOT } from "@zerolayer/testing/paths";

export { CLI, workloadFile } from "@zerolayer/testing/paths";

export const BENCH: string = join(ROOT, "tools/bench");
export const PEERS: string = join(BENCH, "peers");

export const WORKLOADS = ["small", "stream", "agent"] as const;
export type Workload = (typeof WORKLOADS)[number];
