import { readFile } from "node:fs/promises";
import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";
import { parseCount, parseList } from "../flags.ts";
import { printJson, printTable } from "./profiles-shared.ts";
import { parseWait, targetCommand } from "./target-shared.ts";

export function addLoad(program: Command): void {
  targetCommand(program, "load")
    .description("load-test a deployment, at several shares of a request's max_tokens")
    .option(
      "--request <file>",
      "a JSON request body, with max_tokens (default: a short question, with 256)",
    )
    .option("--levels <list>", "percentages of its max_tokens (default: 50,80,100)", parseLevels)
    .option(
      "-n, --requests <number>",
      "how many to send for each level and profile, up to a million in all (default: 20)",
      parseCount,
    )
    .option(
      "-c, --concurrency <number>",
      "how many are open at once, up to 1,000 (default: 4)",
      parseCount,
    )
    .option("--duration <time>", "when the run is cut off (default: 2m)", parseWait)
    .option("--compare <profile>", "a second profile or version, to compare with the first")
    .option("--api-version <version>", "the anthropic-version header (default: 2023-06-01)")
    .option("--beta <names>", "the anthropic-beta header", parseList)
    .action(async (url, { request: file, beta: betas, ...flags }) => {
      const probe = await import("@zerolayer/probe");
      const request = file === undefined ? file : probe.readRequest(await readFile(file), file);
      const plan = probe.planLoad({ ...flags, request, betas });
      await using target = await probe.openTarget(url, flags);
      await probe.askToSpend(target.url, probe.loadSpend(plan), flags);

      const interrupt = new AbortController();
      process.once("SIGINT", () => interrupt.abort());
      const progress = probe.showProgress(plan);
      const watching = { signal: interrupt.signal, onProgress: progress.update };
      const report = await probe.runLoad(target, plan, watching).finally(progress.stop);

      if (flags.format === "json") printJson(report);
      else for (const { rows, heading } of probe.loadTables(report)) printTable(rows, heading);
      if (report.ended === "interrupt") process.exitCode = EXIT.interrupted;
      else if (!report.ok) process.exitCode = EXIT.findings;
    });
}

function parseLevels(text: string): number[] {
  const levels = parseList(text);
  if (levels.length > 0 && levels.every((level) => /^([1-9]\d?|100)$/.test(level))) {
    return levels.map(Number);
  }
  throw new InvalidArgumentError("Write percentages from 1 to 100, such as 50,80,100.");
}
