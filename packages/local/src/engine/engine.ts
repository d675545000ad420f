// The engine, which runs in a worker thread. A job's conversation is encoded as a prompt
// (present.ts) and waits for its turn (queue.ts). It starts from the cached state of its system
// prompt (prompts.ts), and generates a token at a time (generate.ts).
//
// To measure a profile, the same reply is also run after other prompts: the baseline, which has no
// profile, and the variants, which each lack one part of it.
import { randomId } from "@zerolayer/wire";
import type { CompiledUse } from "@zerolayer/wire/measure";
import { type CompileJob, type CompileResult, compile, type Stage } from "../compile/compile.ts";
import { type FolderRequest, readFolder } from "../compiled/folder.ts";
import { meanOf } from "../figures.ts";
import { type ModelFiles, modelName } from "../files.ts";
import { samplingOf } from "../model/defaults.ts";
import { loadModel } from "../model/model.ts";
import { Workspace } from "../model/workspace.ts";
import { withProgress } from "../thread/progress.ts";
import { distances, generate } from "./generate.ts";
import type { EngineOptions, Job, JobEvent, StopReason } from "./job.ts";
import { type Loaded, type Presented, type ProfileTurn, present, tooLong } from "./present.ts";
import { branch, type Prompt, SavedStates } from "./prompts.ts";
import { Queue } from "./queue.ts";
import { ReplyText } from "./reply-text.ts";

type CompileProgress = { stage: Stage; share: number };

export type Engine = {
  count(turns: ProfileTurn[]): AsyncGenerator<{ inputTokens: number; compiled?: CompiledUse }>;
  reply(job: Job, signal: AbortSignal): AsyncGenerator<JobEvent>;
  /** Loads a folder's compiled profiles, and yields their ids. On an error, the earlier ones stay. */
  load(request: FolderRequest): AsyncGenerator<string[]>;
  compile(job: CompileJob, signal: AbortSignal): AsyncGenerator<CompileProgress | CompileResult>;
};

export async function loadEngine(files: ModelFiles, options: EngineOptions): Promise<Engine> {
  const model = await loadModel(files, options.threads);
  const { network, chat, defaults, ends } = model;
  const { window } = network.architecture;
  const queue = new Queue(options.queue ?? 16);
  const saved = new SavedStates(options.savedBytes ?? 2 ** 30);
  let hash: Promise<string> | undefined;
  // Hashing reads all the weights again, so it waits until a compiled profile needs it.
  const identity = { name: modelName(options.model), hash: () => (hash ??= files.hash()) };
  /** By the profile's hash. */
  let loaded = new Map<string | undefined, Loaded>();

  function presentOne(turns: ProfileTurn[], maxTokens: number): Presented {
    return present(model, turns, maxTokens, loaded.get(turns[0]?.profile?.hash));
  }

  function start(workspace: Workspace, { prompt, shared }: Presented): Promise<Prompt> {
    return saved.restore(workspace, prompt, shared());
  }

  /**
   * Starts the prompt that has no profile. If it has a system prompt, it shares a prefix with
   * `prompt`. Otherwise it starts from the cached state of the chat template's default.
   */
  async function startBaseline(
    workspace: Workspace,
    prompt: Prompt,
    turns: ProfileTurn[],
  ): Promise<Prompt> {
    const bare = presentOne(turns, 0);
    return turns[0]?.role === "system" ? branch(prompt, bare.prompt) : start(workspace, bare);
  }

  async function* write(job: Job, workspace: Workspace, prompt: Prompt): AsyncGenerator<JobEvent> {
    const limit = Math.min(job.maxTokens, window - prompt.tokens.length);
    const text = new ReplyText((tokens) => chat.decode(tokens), job.stops ?? []);
    const baseline = job.baseline && (await startBaseline(workspace, prompt, job.baseline));
    const sampling = samplingOf(job.sampling, defaults);
    const tokens = generate(workspace, baseline ? [prompt, baseline] : [prompt], sampling);
    const reply: number[] = [];
    let reason: StopReason = limit < job.maxTokens ? "model_context_window_exceeded" : "max_tokens";
    for await (const { token, weight } of limit > 0 ? tokens : []) {
      if (ends.has(token)) {
        reason = "end_turn";
        break;
      }
      reply.push(token);
      for (const piece of text.push(token, weight)) yield { type: "piece", ...piece };
      if (text.stopped || reply.length === limit) break;
    }
    for (const piece of text.end()) yield { type: "piece", ...piece };
    const outputTokens = reply.length + (reason === "end_turn" ? 1 : 0);
    if (text.stopped) reason = "stop_sequence";
    yield { type: "stop", reason, sequence: text.stopped, outputTokens };

    for (const [variant, turns] of (job.variants ?? []).entries()) {
      const other = presentOne(turns, job.maxTokens).prompt;
      const effect = meanOf(await distances(workspace, prompt, other, reply));
      if (effect !== undefined) yield { type: "effect", variant, effect };
    }
  }

  return {
    async *count(turns) {
      const { inputTokens, use } = presentOne(turns, 0);
      yield { inputTokens, compiled: use };
    },

    async *reply(job, signal) {
      const presented = presentOne(job.turns, job.maxTokens);
      const { inputTokens, use } = presented;
      if (inputTokens >= window) throw tooLong(`${inputTokens} tokens`, window);
      const { turn, leave } = queue.join(signal);
      try {
        yield { type: "accepted", inputTokens, compiled: use };
        await turn;
        signal.throwIfAborted();
        const workspace = new Workspace(network, signal);
        yield* write(job, workspace, await start(workspace, presented));
      } finally {
        leave();
      }
    },

    async *load(request) {
      const found = await readFolder(request, identity);
      loaded = new Map(
        found.map((compiled) => [compiled.profile.hash, { id: randomId("fit"), compiled }]),
      );
      yield found.map(({ profile }) => profile.id);
    },

    async *compile(job, signal) {
      const known = { name: identity.name, hash: await identity.hash() };
      yield* withProgress<CompileProgress, CompileResult>((report) =>
        compile(model, known, job, {
          signal,
          onProgress: (stage, share) => report({ stage, share }),
        }),
      );
    },
  };
}
