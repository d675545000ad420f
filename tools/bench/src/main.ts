import { cpus } from "node:os";
import { cache } from "./suites/cache.ts";
import { checker } from "./suites/checker.ts";
import { client } from "./suites/client.ts";
import { commands } from "./suites/commands.ts";
import { envelope } from "./suites/envelope.ts";
import { evals } from "./suites/eval.ts";
import { failover } from "./suites/failover.ts";
import { gateway } from "./suites/gateway.ts";
import { go } from "./suites/go.ts";
import { ledger } from "./suites/ledger.ts";
import { local } from "./suites/local.ts";
import { migrate } from "./suites/migrate.ts";
import { mock } from "./suites/mock.ts";
import { python } from "./suites/python.ts";
import { reports } from "./suites/reports.ts";
import { rollouts } from "./suites/rollouts.ts";
import { toolLoop } from "./suites/tool-loop.ts";
import { uploads } from "./suites/uploads.ts";

const suites: Record<string, () => Promise<void>> = {
  checker,
  cache,
  mock,
  gateway,
  ledger,
  reports,
  rollouts,
  failover,
  "tool-loop": toolLoop,
  envelope,
  client,
  go,
  python,
  uploads,
  migrate,
  eval: evals,
  commands,
  local,
};

// No benchmark may pick up a real key or address from the developer's shell.
for (const name of Object.keys(process.env)) {
  if (name.startsWith("ANTHROPIC_")) delete process.env[name];
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(
    `There is no suite "${unknown}". The suites are: ${Object.keys(suites).join(", ")}.`,
  );
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(suites)) {
  if (asked.length === 0 || asked.includes(name)) await run();
}
