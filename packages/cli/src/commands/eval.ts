import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join, resolve } from "node:path";
import { type Command, Option } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";
import { parseCount } from "../flags.ts";
import { paramsOption } from "./profiles-render.ts";
import { caOption, keyOption, parseWait, secretOption } from "./target-shared.ts";

const DEFAULT_TIMEOUT_MS = 5 * 60_000;
const FORMAT_BY_EXTENSION: Record<string, "json" | "junit" | "html"> = {
  ".json": "json",
  ".xml": "junit",
  ".html": "html",
};

export function addEval(program: Command): void {
  program
    .command("eval")
    .description("tell whether a profile answers a suite of cases better than another")
    .argument("<suite>", "a YAML or JSON file of cases and checks")
    .option("--profile <name>", "the profile to evaluate, as name or name@version")
    .option("--model <name>", "the model to ask, in place of the suite's")
    .addOption(paramsOption)
    .option(
      "--against <baseline>",
      "a profile, a system prompt's file, system=TEXT, model=NAME or params=JSON; can be repeated",
      (change, earlier: string[] = []) => [...earlier, change],
    )
    .option("--url <url>", "a deployed gateway (default: this folder's config, with its drafts)")
    .addOption(keyOption)
    .addOption(secretOption)
    .addOption(caOption)
    .addOption(
      new Option("--config <file>", "the config to run (default: zerolayer.yaml)").conflicts("url"),
    )
    .option("-c, --concurrency <number>", "the most requests open at once (default: 8)", parseCount)
    .option("--timeout <time>", "how long one request may take (default: 5m)", parseWait)
    .option("--batch", "use batches, which cost half and may take a day")
    .option("--no-cache", "ask again, and ignore the saved answers")
    .option(
      "--cache-dir <folder>",
      "where answers are saved (default: .zerolayer/eval by the suite)",
    )
    .option("-y, --yes", "spend tokens without asking")
    .addOption(
      new Option(
        "--format <format>",
        "how to print (default: text, or by --output's extension)",
      ).choices(["text", "json", "junit", "html"] as const),
    )
    .option("-o, --output <file>", "write that format to a file, and print the text")
    .action(async (file, flags) => {
      const [evals, probe, { openEvalTarget }] = await Promise.all([
        import("@zerolayer/eval"),
        import("@zerolayer/probe"),
        import("./eval-target.ts"),
      ]);
      const { profile, model, params, against, batch, concurrency, output } = flags;
      const suite = await evals.readSuite(file);
      const candidate = { profile, model, params };
      const baseline = against && (await evals.baselineOf(candidate, against));
      const cacheFolder = resolve(flags.cacheDir ?? join(dirname(file), ".zerolayer", "eval"));

      await using gateway = await openEvalTarget({
        timeout: DEFAULT_TIMEOUT_MS,
        ...flags,
        cacheFolder,
      });
      const { target, origin, prices } = gateway;
      const options = { candidate, baseline, origin, prices, batch, concurrency, cacheFolder };
      using evaluation = await evals.prepareEval(target, suite, { ...options, reuse: flags.cache });
      if (!(await gateway.isFree())) {
        const spend = evaluation.spend();
        if (spend.requests > 0) await probe.confirmSpend(gateway.name, spend, { yes: flags.yes });
      }

      const interrupt = new AbortController();
      process.once("SIGINT", () => interrupt.abort());
      const progress = probe.showProgress({ total: 0 });
      const watching = { signal: interrupt.signal, onProgress: progress.update };
      const report = await evaluation.run(watching).finally(progress.stop);

      const format = {
        text: evals.formatText,
        json: () => `${JSON.stringify(report, null, 2)}\n`,
        junit: evals.formatJunit,
        html: evals.formatHtml,
      }[flags.format ?? FORMAT_BY_EXTENSION[extname(output ?? "").toLowerCase()] ?? "text"];
      process.stdout.write(output === undefined ? format(report) : evals.formatText(report));
      if (output !== undefined) {
        await mkdir(dirname(output), { recursive: true });
        await writeFile(output, format(report));
      }
      if (report.interrupted) process.exitCode = EXIT.interrupted;
      else if (!report.ok) process.exitCode = EXIT.findings;
    });
}
