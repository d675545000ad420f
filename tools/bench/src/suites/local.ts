import { execFileSync } from "node:child_process";
import { ROOT } from "@zerolayer/testing/paths";
import { report } from "../support/report.ts";

const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";

/** Installs the local engine's runtime, and fetches the model, on the first run. */
export async function local(): Promise<void> {
  execFileSync("npm", ["run", "-s", "setup:local"], {
    cwd: ROOT,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const tables = execFileSync(
    process.execPath,
    ["--import", "tsx", "packages/local/scripts/bench.ts"],
    {
      cwd: ROOT,
      env: { ZEROLAYER_LOCAL_MODEL: MODEL, ...process.env },
      stdio: ["ignore", "pipe", "inherit"],
      encoding: "utf8",
    },
  );
  for (const line of tables.trim().split("\n")) {
    report(...(JSON.parse(line) as Parameters<typeof report>));
  }
}
