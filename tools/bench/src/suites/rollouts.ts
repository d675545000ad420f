import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { readConfig } from "../../../../packages/gateway/src/config/config.ts";
import { rolloutsIn } from "../../../../packages/gateway/src/config/rollouts.ts";
import { type Rollout, trialIdOf } from "../../../../packages/gateway/src/core/rollout.ts";
import type { Database } from "../../../../packages/gateway/src/database/database.ts";
import { replayLines } from "../../../../packages/gateway/src/database/ledger/replay.ts";
import { valuesOf } from "../../../../packages/gateway/src/database/ledger/row.ts";
import { openDatabase } from "../../../../packages/gateway/src/database/open.ts";
import type { Turn } from "../../../../packages/gateway/src/database/rollouts/evidence.ts";
import { reportRollouts } from "../../../../packages/gateway/src/database/rollouts/status.ts";
import { CLI } from "../support/paths.ts";
import { seededRandom } from "../support/random.ts";
import { type Cell, report } from "../support/report.ts";
import {
  falseVerdicts,
  NAMINGS,
  type Step,
  timesToRollback,
} from "../support/rollout-simulation.ts";
import { scratchFile } from "../support/scratch.ts";
import { medians } from "../support/timing.ts";

/** Set ZEROLAYER_BENCH_SCALE to 0.01, say, for a quick look. */
const SCALE = Number(process.env.ZEROLAYER_BENCH_SCALE ?? 1);
const RUNS = Math.ceil(500 * SCALE);
const ROWS = Math.ceil(1_000_000 * SCALE);
const CONVERSATIONS = 3000;
const ROWS_PER_FILE = 500;
const TURNS = 4;

const RAISED: Step[] = [5, 10, 50].map((percent, index) => {
  return { percent, conversations: CONVERSATIONS / 3, drift: 2 ** index };
});

/** Simulates how often a rollout's verdict is right, and times its status on a large ledger. */
export async function rollouts(): Promise<void> {
  simulate();
  await timeStatus();
}

function simulate(): void {
  const share = (value: number): string => `${(value * 100).toFixed(1)}%`;
  const rows: Cell[][] = [];
  for (const [naming, named] of Object.entries(NAMINGS)) {
    for (const percent of [5, 10, 50]) {
      const wrong = falseVerdicts([{ percent, conversations: CONVERSATIONS }], named, RUNS);
      const times = timesToRollback(percent, named, RUNS);
      const found = times.filter(Number.isFinite).length / RUNS;
      rows.push([naming, `${percent}%`, share(wrong), share(found), times[RUNS >> 1] as number]);
    }
    rows.push([naming, "Raised, with drift", share(falseVerdicts(RAISED, named, RUNS)), "", ""]);
  }
  const head = ["rollback_on", "Canary", "False verdict", "Rolled back within 1,000", "Median"];
  report(`Rollouts: ${RUNS} runs each, and ${CONVERSATIONS} conversations when equal`, head, rows);
}

async function timeStatus(): Promise<void> {
  const file = scratchFile("zerolayer.yaml", {
    version: 1,
    database: { url: process.env.ZEROLAYER_BENCH_POSTGRES ?? "sqlite:rollouts.db" },
    rollouts: { support: { stable: "1", canary: "2", percent: 10 } },
  });
  const config = await readConfig(file);
  const rollout = rolloutsIn(config).get("support") as Rollout;
  const database = (await openDatabase(config, {}, () => {})) as Database;
  const timed = (work: () => Promise<unknown>) => async (): Promise<number> => {
    const started = performance.now();
    await work();
    return performance.now() - started;
  };
  try {
    const writing = await timed(() => fill(database, trialIdOf(rollout)))();
    const args = [CLI, "rollout", "status", "--config", file];
    const [look, command] = await medians(5, [
      timed(() => reportRollouts(database, [rollout])),
      timed(() => promisify(execFile)(process.execPath, args)),
    ]);
    const head = ["Rows", "Written a second", "A gateway's look, ms", "`rollout status`, ms"];
    const row = [ROWS, ROWS / (writing / 1000), look, command] as number[];
    report(`Rollouts: status on ${database.dialect}`, head, [row]);
  } finally {
    await database.close();
  }
}

/** Copies the lines that a gateway would have written, a file's worth at a time. */
async function fill(database: Database, trial: string): Promise<void> {
  const random = seededRandom(1);
  let lines: unknown[] = [];
  let [conversation, side]: [string, Turn["side"]] = ["", "stable"];
  for (let index = 0; index < ROWS; index++) {
    const isOpening = index % TURNS === 0;
    if (isOpening) [conversation, side] = [String(random()), random() < 0.1 ? "canary" : "stable"];
    const [id, time] = [String(index).padStart(7, "0"), Date.now()];
    const request = { id, account: "shop", requestId: `req_${random()}` };
    const turn: Turn = {
      kind: "turn",
      time,
      trial,
      conversation,
      side,
      percent: 10,
      isChosen: true,
      isUnderWay: !isOpening,
    };
    const answer = {
      length: isOpening ? 1 : undefined,
      cost: random() / 100,
      latency: random() * 2000,
    };
    const row = valuesOf({
      ...request,
      time,
      attempt: 1,
      outcome: "answered",
      route: "messages.create",
    });
    lines.push(turn, row, { ...turn, result: { ...request, events: [], answer } });
    if ((index + 1) % ROWS_PER_FILE !== 0 && index + 1 < ROWS) continue;
    await replayLines(database, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    lines = [];
  }
}
