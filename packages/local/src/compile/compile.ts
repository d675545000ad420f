// Compiles a profile: records the model under its text, fits context tokens to the recording,
// measures each param, and checks the result on questions that were not fitted.
import { ZerolayerError } from "@zerolayer/wire";
import { type Alpha, type CompiledProfile, lower } from "../compiled/compiled.ts";
import { CONTEXT_TOKENS, ROPE_OFFSET, vectorOf } from "../compiled/context.ts";
import { encodeCompiled } from "../compiled/file.ts";
import { commonText, remainderOf } from "../compiled/pieces.ts";
import type { Model } from "../model/model.ts";
import { check, type Score } from "./check.ts";
import { Fitter } from "./fit.ts";
import { range } from "./matrix.ts";
import { type CompileParam, measureParams, type ParamReport } from "./params.ts";
import { alphasOf, asCompiled, asText } from "./presentations.ts";
import { CHECK_QUESTIONS, FIT_QUESTIONS, OPENINGS } from "./questions.ts";
import { seededRandom } from "./random.ts";
import { type Conversation, record } from "./record.ts";

export interface CompileJob {
  profile: { id: string; hash: string };
  /** The rendering under the default params. */
  text: string;
  params: CompileParam[];
  /** The questions to fit on. The default is a built-in set. */
  questions?: string[];
  /** The questions to check the result on. The default is a built-in set. */
  check?: string[];
  /** Turns on the query gate, with this strength. */
  alpha?: Alpha;
  ropeOffset: boolean;
}

export interface CompileResult {
  /** The bytes of the compiled file. */
  bytes: Uint8Array;
  model: string;
  /** The tokens of the compiled text, and of what follows it under the default params. */
  textTokens: number;
  followingTokens: number;
  fitQuestions: number;
  checkQuestions: number;
  nothing: Score;
  firstTokens: Score;
  /** Under the worse of the profile's two strengths, if it has two. */
  compiled: Score;
  params: ParamReport[];
}

export type Stage = "Recording replies" | "Fitting" | "Measuring params" | "Checking";
export type OnProgress = (stage: Stage, share: number) => void;

/** The model adds questions of its own until there are this many, and at least `OWN_QUESTIONS`. */
const CONVERSATIONS = 96;
const OWN_QUESTIONS = 24;
/** One conversation in this many has other params than the defaults. */
const VARIED_EVERY = 6;
const CHECK_REPLY_TOKENS = 48;
/** These bound the recording, which takes about 120 kB a token on the 135M model. */
const MAX_QUESTIONS = 200;
const MAX_QUESTION_TOKENS = 256;
const MAX_TOTAL_QUESTION_TOKENS = 8000;

/** The same job on the same machine always gives the same file. */
export async function compile(
  model: Model,
  identity: CompiledProfile["model"],
  job: CompileJob,
  { signal, onProgress }: { signal: AbortSignal; onProgress: OnProgress },
): Promise<CompileResult> {
  const { chat, network } = model;
  const { fit, held } = questionsOf(model, job);
  const others = job.params.flatMap(({ unset, values }) => [unset, ...values.map((v) => v.text)]);
  const text = commonText(job.text, others);
  const following = remainderOf(job.text, text) as string;
  const span = lengthOf(model, job, text);

  const random = seededRandom();
  const during = (stage: Stage) => ({
    random,
    signal,
    onProgress: (share: number) => onProgress(stage, share),
  });
  onProgress("Recording replies", 0);
  const varied = [...new Set(others.flatMap((other) => remainderOf(other, text) ?? []))];
  const conversations = conversationsOf(fit, following, varied);
  const recording = await record(model, text, conversations, during("Recording replies"));

  const fitter = await Fitter.load(network.architecture);
  const ropeOffset = job.ropeOffset ? ROPE_OFFSET : 0;
  const offsets = job.ropeOffset ? vectorOf().map((each) => ropeOffset * each) : undefined;
  const state = await fitter.tokens(recording, offsets, during("Fitting"));
  const gate =
    job.alpha && (await fitter.gate(recording, { state, span }, offsets, { random, signal }));
  const alpha = job.alpha ?? { short: 0, long: 0, long_from: 1 };
  const plain: CompiledProfile = {
    profile: job.profile,
    model: identity,
    text,
    span,
    state,
    ropeOffset,
    alpha,
    gate: gate ? [gate] : [],
    dimensions: [],
  };

  const { compiled, params } = await measureParams(model, fitter, plain, job.params, {
    ...during("Measuring params"),
    fit,
    held,
  });

  const beginning = chat.decode(chat.encodeText(text).slice(0, CONTEXT_TOKENS));
  const [nothing, firstTokens, ...served] = (await check(
    model,
    asText(model, job.text),
    [
      asText(model, ""),
      asText(model, beginning + following),
      ...alphasOf(compiled).map((each) => asCompiled(model, compiled, job.text, each)),
    ],
    { ...during("Checking"), questions: held, replyTokens: CHECK_REPLY_TOKENS },
  )) as [Score, Score, ...Score[]];

  return {
    bytes: encodeCompiled(compiled, network.architecture),
    model: identity.name,
    textTokens: span,
    followingTokens: chat.encodeText(lower(compiled, job.text)?.following ?? "").length,
    fitQuestions: fit.length,
    checkQuestions: held.length,
    nothing,
    firstTokens,
    compiled: served.reduce((worst, each) => (each.divergence > worst.divergence ? each : worst)),
    params,
  };
}

/** A question that is in both sets is only checked on. */
function questionsOf({ chat }: Model, job: CompileJob): { fit: string[]; held: string[] } {
  const asked = new Set(job.questions);
  const held = job.check ?? CHECK_QUESTIONS.filter((each) => !asked.has(each));
  const checked = new Set(held);
  const fit = (job.questions ?? FIT_QUESTIONS).filter((each) => !checked.has(each));
  for (const [use, questions] of Object.entries({ "fit on": fit, "check on": held })) {
    const refuse = (fault: string): never => {
      throw new ZerolayerError("invalid_usage", `The questions to ${use} ${fault}`);
    };
    if (questions.length === 0) refuse("are all in the other set too. Keep the two sets apart.");
    if (questions.length > MAX_QUESTIONS) refuse(`number more than ${MAX_QUESTIONS}. Use fewer.`);
    let total = 0;
    for (const question of questions) {
      const { length } = chat.encodeText(question.slice(0, 32 * MAX_QUESTION_TOKENS));
      if (length > MAX_QUESTION_TOKENS || question.length > 32 * MAX_QUESTION_TOKENS) {
        refuse(
          `have one of over ${MAX_QUESTION_TOKENS} tokens: "${question.slice(0, 40)}…". Shorten it.`,
        );
      }
      total += length;
    }
    if (total > MAX_TOTAL_QUESTION_TOKENS) {
      refuse(`come to more than ${MAX_TOTAL_QUESTION_TOKENS} tokens. Use fewer.`);
    }
  }
  return { fit, held };
}

/** The tokens of the text that is to be compiled. Throws if there are too few or too many. */
function lengthOf({ chat, network }: Model, job: CompileJob, text: string): number {
  const refuse = (fault: string): never => {
    throw new ZerolayerError("profile_not_compilable", `${job.profile.id} ${fault}`);
  };
  // The model must read the whole text once, with a question and its reply.
  const most = network.architecture.window - 2 * MAX_QUESTION_TOKENS;
  if (job.text.length > 32 * most || chat.encodeText(job.text).length > most) {
    refuse(`has more than ${most} tokens, which this model cannot read at once. Shorten it.`);
  }
  const { length } = chat.encodeText(text);
  if (length <= CONTEXT_TOKENS) {
    refuse(
      `has only ${length} tokens before the first sentence that a param changes, so ${CONTEXT_TOKENS} context tokens would save nothing. Serve it as text.`,
    );
  }
  return length;
}

function conversationsOf(questions: string[], usual: string, varied: string[]): Conversation[] {
  const count = Math.max(OWN_QUESTIONS, CONVERSATIONS - questions.length);
  const own = range(count).map((at) => ({
    question: OPENINGS[at % OPENINGS.length] as string,
    unfinished: true,
  }));
  return [...questions.map((question) => ({ question })), ...own].map((each, at) => {
    const isVaried = (at + 1) % VARIED_EVERY === 0;
    const other = isVaried ? varied[Math.floor(at / VARIED_EVERY) % varied.length] : undefined;
    return { ...each, following: other ?? usual };
  });
}
