import { fileURLToPath } from "node:url";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const BENCH: string = here("../..");
export const PEERS: string = here("../../peers");
export const CLI: string = here("../../../../packages/cli/dist/zerolayer.js");

export const WORKLOADS = ["small", "stream", "agent"] as const;
export type Workload = (typeof WORKLOADS)[number];

export function workloadFile(name: Workload): string {
  return here(`../../../../fixtures/workloads/${name}.json`);
}
