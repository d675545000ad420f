import { spawnSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import { CLI } from "../support/paths.ts";
import { type Cell, report } from "../support/report.ts";
import { scratchFile } from "../support/scratch.ts";

const TURNS = 20;
const marker = { type: "ephemeral" };
const prose = (label: string, bytes: number): string =>
  `${label}. ${"The tide at the north quay turns at dawn. ".repeat(bytes / 42)}`;

/** A request of about 100 kB: 20 tools, a system prompt, and a tool loop of 60 to 100 messages. */
function request(index: number, isDated: boolean): string {
  const conversation = Math.floor(index / TURNS);
  const messages: object[] = [{ role: "user", content: `Survey harbour ${conversation}.` }];
  for (let call = 0; call < 30 + (index % TURNS); call++) {
    const id = `toolu_${conversation}_${call}`;
    messages.push(
      { role: "assistant", content: [{ type: "tool_use", id, name: "tool_0", input: { call } }] },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: id, content: prose(id, 1300) }],
      },
    );
  }
  const tools = Array.from({ length: 20 }, (_, at) => ({
    name: `tool_${at}`,
    description: prose("A tool", 900),
    input_schema: { type: "object" },
  }));
  const opening = isDated ? new Date(index * 1000).toISOString() : "You survey harbours";
  const system = [{ type: "text", text: prose(opening, 22_000), cache_control: marker }];
  const model = "claude-sonnet-5-5";
  return JSON.stringify({
    model,
    max_tokens: 1024,
    cache_control: marker,
    tools,
    system,
    messages,
  });
}

export async function cache(): Promise<void> {
  const rows: Cell[][] = [];
  for (const isDated of [false, true]) {
    for (const count of [1000, 10_000]) {
      const file = scratchFile("requests.jsonl", "");
      for (let at = 0; at < count; at++) appendFileSync(file, `${request(at, isDated)}\n`);
      const start = performance.now();
      const run = spawnSync(process.execPath, [CLI, "cache", "--format", "json", file]);
      const seconds = (performance.now() - start) / 1000;
      rmSync(file);
      if (run.status !== (isDated ? 1 : 0))
        throw new Error(`It ended with ${run.status}: ${run.stderr}`);
      rows.push([
        isDated ? "Each misses" : "None misses",
        count,
        seconds,
        count === 1000 ? "3" : "",
      ]);
    }
  }
  report("`zerolayer cache` on requests of 100 kB", ["", "Requests", "Seconds", "Target"], rows);
}
