import { mkdir } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { CONTEXT_TOKENS } from "../compiled/context.ts";
import { fileOf } from "../compiled/folder.ts";
import type { Engine } from "../engine/engine.ts";
import { rounded } from "../figures.ts";
import type { Thread } from "../thread/start.ts";
import type { Score } from "./check.ts";
import type { CompileJob, CompileResult, OnProgress } from "./compile.ts";
import type { ParamReport } from "./params.ts";

export interface CompileRequest extends CompileJob {
  /** The folder of profiles, which gets the file. */
  folder: string;
  /** The least `divergence_removed` at which the file is written. */
  minFidelity: number;
  onProgress?: OnProgress;
}

export interface Fidelity {
  /** The KL divergence from the full text, in nats for each token of a reply. */
  divergence: number;
  /** One minus `divergence` over the divergence of having no profile. */
  divergence_removed: number;
  /** How often the likeliest token is that of the full text, from 0 to 1. */
  top1_agreement: number;
}

/** Its figures are for the default params, on the questions that were not fitted. */
export interface CompileReport extends Fidelity {
  profile: string;
  model: string;
  /** Null if the fidelity was too low, and nothing was written. */
  file: string | null;
  min_fidelity: number;
  context_tokens: number;
  /** The number of tokens of text that the context tokens replace. */
  text_tokens: number;
  /** The number of tokens of text that follow the context tokens. */
  following_tokens: number;
  gate: boolean;
  rope_offset: boolean;
  fit_questions: number;
  check_questions: number;
  /** The tokens of the replies that the figures are means over. */
  check_tokens: number;
  /** The same figures with no profile, and with the text cut to as many tokens. */
  baselines: { nothing: Fidelity; first_tokens: Fidelity };
  params: ParamReport[];
}

/** Compiles in the engine's thread, and writes the file if it is good enough. */
export async function compileToFile(
  engine: Thread<Engine>,
  { folder, minFidelity, onProgress, ...job }: CompileRequest,
): Promise<CompileReport> {
  let result: CompileResult | undefined;
  for await (const event of engine.call("compile", job)) {
    if ("stage" in event) onProgress?.(event.stage, event.share);
    else result = event;
  }
  const { bytes, model, nothing, firstTokens, compiled, params, ...counts } =
    result as CompileResult;
  const fidelityOf = ({ divergence, agreement }: Score): Fidelity => ({
    divergence: rounded(divergence),
    divergence_removed: rounded(Math.max(0, 1 - divergence / nothing.divergence) || 0),
    top1_agreement: rounded(agreement),
  });
  const fidelity = fidelityOf(compiled);
  const file = fidelity.divergence_removed >= minFidelity ? fileOf(folder, job.profile.id) : null;
  if (file) {
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(file, Buffer.from(bytes));
  }
  return {
    profile: job.profile.id,
    model,
    file,
    context_tokens: CONTEXT_TOKENS,
    text_tokens: counts.textTokens,
    following_tokens: counts.followingTokens,
    ...fidelity,
    min_fidelity: minFidelity,
    gate: job.alpha !== undefined,
    rope_offset: job.ropeOffset,
    fit_questions: counts.fitQuestions,
    check_questions: counts.checkQuestions,
    check_tokens: nothing.tokens,
    baselines: { nothing: fidelityOf(nothing), first_tokens: fidelityOf(firstTokens) },
    params,
  };
}
