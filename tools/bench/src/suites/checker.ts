import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { MessageParam } from "@zerolayer/schema";
import { check } from "@zerolayer/validate";
import { CLI, workloadFile } from "../support/paths.ts";
import { type Cell, ratio, report } from "../support/report.ts";
import { medians, perCall } from "../support/timing.ts";

/** A tool loop of about this many messages. */
function conversation(length: number): string {
  const messages: MessageParam[] = [{ role: "user", content: "What is the tide at each port?" }];
  while (messages.length + 2 <= length) {
    const id = `toolu_${messages.length}`;
    messages.push(
      { role: "assistant", content: [{ type: "tool_use", id, name: "tide", input: { port: id } }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "4.2 m" }] },
    );
  }
  return JSON.stringify({ model: "claude-sonnet-5-5", max_tokens: 1024, messages });
}

export async function checker(): Promise<void> {
  const inputs: [string, string][] = [
    ["small", readFileSync(workloadFile("small"), "utf8")],
    ["agent", readFileSync(workloadFile("agent"), "utf8")],
    ["1,000 messages", conversation(1000)],
    ["10,000 messages", conversation(10_000)],
    ["100,000 messages", conversation(100_000)],
  ];
  const rows: Cell[][] = [];
  for (const [name, text] of inputs) {
    const request: unknown = JSON.parse(text);
    const [parse, ours] = await medians(11, [
      perCall(() => JSON.parse(text)),
      perCall(() => check(request)),
    ]);
    rows.push([name, parse, ours, ratio(parse, ours), name === "agent" ? "2x" : ""]);
  }
  report("Checker: µs per request", ["", "JSON.parse", "check", "Ratio", "Target"], rows);
  await commandLine();
}

async function commandLine(): Promise<void> {
  const rows: Cell[][] = [];
  for (const lines of [1, 10_000, 100_000]) {
    const params = conversation(5);
    const input = Array.from(
      { length: lines },
      (_, id) => `{"custom_id":"${id}","params":${params}}\n`,
    ).join("");
    const start = performance.now();
    execFileSync(process.execPath, [CLI, "check", "-"], { input });
    rows.push([lines, (performance.now() - start) / 1000]);
  }
  report("`zerolayer check` on a batch file", ["Lines", "Seconds"], rows);
}
