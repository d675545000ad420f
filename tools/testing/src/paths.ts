import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));

export const CLI: string = join(ROOT, "packages/cli/dist/zerolayer.js");

export function workloadFile(name: string): string {
  return join(ROOT, `fixtures/workloads/${name}.json`);
}
