import { execSync } from "node:child_process";

/** Runs before any test, so that none meets a stale CLI. */
export function setup(): void {
  execSync("pnpm --silent --filter zerolayer build", { stdio: "inherit" });
}
