import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { MessageParam } from "@zerolayer/schema";
import { readConfig } from "../../../../packages/gateway/src/config/config.ts";
import type { Database } from "../../../../packages/gateway/src/database/database.ts";
import { putObservation } from "../../../../packages/gateway/src/database/ledger/audit.ts";
import { inLedger } from "../../../../packages/gateway/src/database/ledger/write.ts";
import { openDatabase } from "../../../../packages/gateway/src/database/open.ts";
import { CLI } from "../support/paths.ts";
import { REPLY } from "../support/reply.ts";
import { type Cell, report } from "../support/report.ts";
import { scratchFile } from "../support/scratch.ts";
import { medians } from "../support/timing.ts";

interface Job {
  name: string;
  sizes: [small: number, large: number, largest: number];
  /** Writes an input of this size, and gives the command's arguments. */
  prepare(size: number): string[] | Promise<string[]>;
}

const MESSAGES: Job["sizes"] = [10, 5000, 50_000];
const FILES: Job["sizes"] = [1, 100, 1000];

const JOBS: Job[] = [
  {
    name: "`fix`, entries of a transcript",
    sizes: MESSAGES,
    prepare: (size) => ["fix", transcriptFile(size)],
  },
  {
    name: "`fix --drop-thinking`, entries of a transcript",
    sizes: MESSAGES,
    prepare: (size) => ["fix", "--drop-thinking", transcriptFile(size)],
  },
  {
    name: "`fix --trim`, messages",
    sizes: MESSAGES,
    prepare: (size) => ["fix", "--trim", "1000", scratchFile("chat.json", stuckMessages(size))],
  },
  { name: "`profiles import`, files", sizes: FILES, prepare: importArguments },
  {
    name: "`profiles types`, profiles",
    sizes: FILES,
    prepare(size) {
      const args = importArguments(size);
      run(args);
      return ["profiles", "types", ...args.slice(-2)];
    },
  },
  {
    name: "`audit`, changes",
    sizes: [10, 10_000, 100_000],
    prepare: async (size) => ["audit", "--config", await auditedConfig(size)],
  },
];

/** Times the commands that have no suite of their own, from the start of the process to its end. */
export async function commands(): Promise<void> {
  const rows: Cell[][] = [];
  for (const { name, sizes, prepare } of JOBS) {
    const row: Cell[] = [name];
    for (const size of sizes) {
      const [seconds] = await medians(3, [async () => run(await prepare(size))]);
      row.push(size, seconds);
    }
    rows.push(row);
  }
  report("Commands", ["", "Small", "Seconds", "Large", "Seconds", "Largest", "Seconds"], rows);
}

/** Returns the seconds that the command took, and throws if it failed. */
function run(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [CLI, ...args], { maxBuffer: Infinity, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

/** A tool loop with thinking, in which every fifth call was interrupted by a new question. */
function stuckMessages(count: number): MessageParam[] {
  return Array.from({ length: count + 1 }, (_, index): MessageParam => {
    const id = `toolu_${Math.ceil(index / 2)}`;
    if (index % 10 === 0) return { role: "user", content: `What is the tide at port ${index}?` };
    if (index % 2 === 0) {
      return { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: REPLY }] };
    }
    return {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "I need the tide table.", signature: btoa(id) },
        { type: "tool_use", id, name: "tide", input: { port: index } },
      ],
    };
  });
}

function transcriptFile(entries: number): string {
  const lines = stuckMessages(entries).map((message, index) => {
    const [uuid, parentUuid] = [`entry-${index}`, index === 0 ? null : `entry-${index - 1}`];
    return `${JSON.stringify({ parentUuid, uuid, sessionId: "s", type: message.role, message })}\n`;
  });
  return scratchFile("session.jsonl", lines.join(""));
}

/** The last two arguments name the folder of the profiles. */
function importArguments(count: number): string[] {
  const folder = dirname(scratchFile("desk-0.md", REPLY));
  for (let index = 1; index < count; index++) {
    writeFileSync(join(folder, `desk-${index}.md`), `You work at desk ${index}. ${REPLY}`);
  }
  const files = readdirSync(folder).map((name) => join(folder, name));
  return ["profiles", "import", ...files, "--dir", join(folder, "profiles")];
}

async function auditedConfig(changes: number): Promise<string> {
  const file = scratchFile("zerolayer.yaml", { version: 1, database: { url: "sqlite:audit.db" } });
  const database = (await openDatabase(await readConfig(file), {}, () => {})) as Database;
  const keys = Array.from({ length: changes }, (_, index) => [`key-${index}`, { account: "shop" }]);
  const observation = { kind: "key", time: Date.now(), state: Object.fromEntries(keys) } as const;
  await inLedger(database, (tx) => putObservation(tx, observation)).finally(() => database.close());
  return file;
}
