import type { Command } from "@commander-js/extra-typings";
import { ZerolayerError } from "@zerolayer/wire";
import { parseCount } from "../flags.ts";
import { loadLocal, startEngine } from "../local.ts";
import { modelOption, parseShare, readLines } from "./profiles-local.ts";
import { paramOption, paramsOption, renderDraft } from "./profiles-render.ts";
import { dirOption, formatOption, PROFILE_ARGUMENT, printJson } from "./profiles-shared.ts";

export function addExplain(profiles: Command): void {
  profiles
    .command("explain")
    .summary("measure on a local model what each param and sentence of a profile does")
    .description(
      "measure on a local model what each param and sentence of a profile does. The model answers each question greedily, and rereads its reply with one part left out. Only params that have a value are measured",
    )
    .argument("<profile>", PROFILE_ARGUMENT)
    .option("--ask <text>", "a question that users would ask; can be repeated", addText)
    .option("--questions <file>", "a file with one question a line, or - for standard input")
    .addOption(paramOption)
    .addOption(paramsOption)
    .addOption(modelOption)
    .option("--max-tokens <number>", "how many tokens of each reply to measure", parseCount, 48)
    .option(
      "--threshold <effect>",
      "report a part as doing nothing if its effect is below this on every question",
      parseShare,
      0.02,
    )
    .addOption(dirOption)
    .addOption(formatOption)
    .action(async (reference, options) => {
      const { renderWithout } = await import("@zerolayer/profiles");
      const { maxTokens, threshold } = options;
      const questions = await readQuestions(options.ask, options.questions);
      const rendering = await renderDraft(reference, options);
      const { profile, text } = rendering;
      const params = Object.entries(rendering.params).map(([name, value]) => ({
        name,
        value,
        enforced: profile.params.get(name)?.enforced === true,
        without: renderWithout(rendering, name),
      }));

      const local = await loadLocal();
      const engine = await startEngine(local, options.model);
      const request = { profile: profile.id, text, params, questions, maxTokens, threshold };
      const explanation = await engine.explain({ ...request, onProgress }).finally(engine.close);
      if (options.format === "json") printJson(explanation);
      else console.log(local.formatExplanation(explanation, process.stdout.columns));
    });
}

async function readQuestions(asked: string[] = [], file?: string): Promise<string[]> {
  const lines = file === undefined ? [] : await readLines("--questions", file);
  const questions = [...asked, ...lines].map((line) => line.trim()).filter(Boolean);
  if (questions.length > 0) return questions;
  const message = "There is no question to measure on. Pass --ask TEXT or --questions FILE.";
  throw new ZerolayerError("no_questions", message);
}

function onProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(done < total ? `Measured ${done} of ${total}\r` : "\x1b[K");
}

function addText(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
