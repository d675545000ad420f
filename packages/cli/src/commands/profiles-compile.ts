import type { Command } from "@commander-js/extra-typings";
import type { CompileReport, Fidelity } from "@zerolayer/local";
import { ZerolayerError } from "@zerolayer/wire";
import { EXIT } from "../exit.ts";
import { loadLocal, startEngine } from "../local.ts";
import { modelOption, parseShare, readQuestions } from "./profiles-local.ts";
import {
  dirOption,
  formatOption,
  loadDraft,
  PROFILE_ARGUMENT,
  printJson,
  printTable,
} from "./profiles-shared.ts";

const CARRIERS = {
  vector: "in the context vector",
  text: "as text, after the context tokens",
  full_text: "rewrites the profile, which is then served as text",
};

export function addCompile(profiles: Command): void {
  profiles
    .command("compile")
    .summary("fit 16 context tokens that stand for a profile's text on a local model")
    .description(
      "fit 16 context tokens that stand for a profile's text on a local model. This cannot apply to a hosted model. The text needs more than 16 tokens, and at least 512 fewer than the model's window. Each set of questions may have 200, of up to 256 tokens each and 8,000 in all. The JSON report includes `context_tokens`, `divergence_removed` and `top1_agreement`",
    )
    .argument("<profile>", PROFILE_ARGUMENT)
    .addOption(modelOption)
    .option(
      "--questions <file>",
      "questions to fit on, one a line; the model adds some of its own (default: 40 built-in ones)",
    )
    .option(
      "--check <file>",
      "questions to check on, and never to fit on (default: 16 built-in ones)",
    )
    .option(
      "--min-fidelity <share>",
      "write nothing, and exit with 1, if a smaller share of the divergence is removed",
      parseShare,
      0.8,
    )
    .option(
      "--gate",
      "fit the query gate, at strength 1 unless the profile sets one (default: only if the profile sets `gate`)",
    )
    .option("--no-gate", "leave the query gate out")
    .option(
      "--rope-offset",
      "shift the frequencies of the position encoding (RoPE) by the context vector",
    )
    .option("--no-rope-offset", "leave the RoPE offset out (the default)")
    .addOption(dirOption)
    .addOption(formatOption)
    .action(async (reference, options) => {
      const { variantsOf } = await import("@zerolayer/profiles");
      const read = async (flag: string, file?: string) =>
        file === undefined ? undefined : readQuestions(flag, file);
      const questions = await read("--questions", options.questions);
      const check = await read("--check", options.check);
      const [profile, folder] = await loadDraft(options.dir, reference);
      if (folder.find(profile.id)?.hash !== profile.hash) {
        const message = `${reference} is not the ${profile.id} that ${options.dir} has, so a gateway would refuse its compiled file. Move it into that folder first.`;
        throw new ZerolayerError("invalid_usage", message);
      }
      const hasGate = options.gate ?? profile.gate !== undefined;
      const request = {
        profile: { id: profile.id, hash: profile.hash },
        ...variantsOf(profile),
        questions,
        check,
        alpha: hasGate ? { short: 1, long: 1, long_from: 512, ...profile.gate } : undefined,
        ropeOffset: options.ropeOffset === true,
        folder: options.dir,
        minFidelity: options.minFidelity,
        onProgress: showProgress(),
      };

      const engine = await startEngine(await loadLocal(), options.model);
      const report = await engine.compile(request).finally(engine.close);
      if (options.format === "json") printJson(report);
      else printReport(report);
      if (report.file) return;
      console.error(
        `Nothing was written: ${percent(report.divergence_removed)} of the divergence is removed, and --min-fidelity asks for ${percent(report.min_fidelity)}. Fit on questions like your users', with --questions, or serve the profile as text.`,
      );
      process.exitCode = EXIT.findings;
    });
}

/** Rewrites one line in a terminal, and elsewhere prints each stage once. */
function showProgress(): (stage: string, share: number) => void {
  let shown = "";
  return (stage, share) => {
    if (process.stderr.isTTY) {
      process.stderr.write(`\x1b[K${stage}: ${Math.floor(100 * share)}%${share < 1 ? "\r" : "\n"}`);
    } else if (stage !== shown) console.error(stage);
    shown = stage;
  };
}

function printReport(report: CompileReport): void {
  const { profile, model, context_tokens, text_tokens, following_tokens, baselines } = report;
  console.log(`${profile} on ${model}`);
  console.log(
    `${context_tokens} context tokens stand for ${text_tokens}. Under the default params, ${following_tokens} more follow as text.`,
  );
  const row = (name: string, fidelity: Fidelity): string[] => [
    name,
    fidelity.divergence.toFixed(4),
    percent(fidelity.divergence_removed),
    percent(fidelity.top1_agreement),
  ];
  printTable(
    [
      ["In place of the text", "Divergence", "Removed", "Top-1 agreement"],
      row("Nothing", baselines.nothing),
      row(`Its first ${context_tokens} tokens`, baselines.first_tokens),
      row("The context tokens", report),
    ],
    `On ${report.check_questions} questions that were not fitted`,
  );
  printTable(
    report.params.map(({ name, value, carried_by, effect, kept_by_vector: kept }) => [
      `${name} = ${JSON.stringify(value)}`,
      effect?.toFixed(4) ?? "",
      CARRIERS[carried_by] + (kept === undefined ? "" : ` (the vector keeps ${percent(kept)})`),
    ]),
    "Params, with the divergence of leaving each out",
  );
  if (report.file) console.log(`\nWrote ${report.file}`);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
