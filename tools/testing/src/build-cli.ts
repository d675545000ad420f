import { execSync } from "node:child_process";
import { ROOT } from "./paths.ts";

/** Runs before any test, so that none meets a stale CLI or a missing console page. */
export function setup(): void {
  execSync("pnpm --silent run build:cli", { cwd: ROOT, stdio: "inherit" });
}
