import { ZerolayerError } from "@zerolayer/wire";
import { meanOf } from "../figures.ts";
import type { ModelFiles } from "../files.ts";
import { architectureOf } from "../model/architecture.ts";
import { Chat, type Turn } from "../model/chat.ts";
import { loadNetwork } from "../model/network.ts";
import { Workspace } from "../model/workspace.ts";
import { loadDefaults, samplingOf } from "./defaults.ts";
import { distances, generate } from "./generate.ts";
import type { EngineOptions, Job, JobEvent, StopReason } from "./job.ts";
import { branch, type Prompt, SavedStates, sharedLength } from "./prompts.ts";
import { Queue } from "./queue.ts";
import { ReplyText } from "./reply-text.ts";

/** Far above any text's average, so that what cannot fit is refused before it is encoded. */
const MAX_CHARACTERS_A_TOKEN = 32;

export type Engine = {
  count(turns: Turn[]): AsyncGenerator<number>;
  reply(job: Job, signal: AbortSignal): AsyncGenerator<JobEvent>;
};

export async function loadEngine(files: ModelFiles, options: EngineOptions): Promise<Engine> {
  // The weights come last, so that a model that will not do is refused before the long download.
  const defaults = await loadDefaults(files);
  const { window } = architectureOf(await files.json("config.json"));
  const chat = await Chat.load(files);
  const network = await loadNetwork(files, options.threads);
  const ends = new Set([...defaults.ends, chat.end]);
  const queue = new Queue(options.queue ?? 16);
  const saved = new SavedStates(options.savedBytes ?? 2 ** 30);

  function tooLong(size: string): ZerolayerError {
    const message = `prompt is too long: ${size}, and the local engine takes fewer than ${window} tokens. Shorten it.`;
    return new ZerolayerError("prompt_too_long", message, { status: 400 });
  }

  function encode(turns: Turn[]): number[] {
    const length = turns.reduce((sum, { role, content }) => sum + role.length + content.length, 0);
    if (length > window * MAX_CHARACTERS_A_TOKEN) throw tooLong(`${length} characters`);
    return chat.encode(turns);
  }

  /** Restores all that comes before the first user's text, which every conversation shares. */
  async function start(workspace: Workspace, [first]: Turn[], tokens: number[]): Promise<Prompt> {
    const system = first?.role === "system" ? [first] : [];
    const empty = encode([...system, { role: "user", content: "" }]);
    const prefix = tokens.slice(0, sharedLength(tokens, empty));
    return { tokens, sequence: await saved.restore(workspace, prefix) };
  }

  /** A caller's system prompt starts both prompts. With none, the template's own is saved apart. */
  async function startBaseline(
    workspace: Workspace,
    prompt: Prompt,
    turns: Turn[],
  ): Promise<Prompt> {
    const tokens = encode(turns);
    return turns[0]?.role === "system" ? branch(prompt, tokens) : start(workspace, turns, tokens);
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
      const effect = meanOf(await distances(workspace, prompt, encode(turns), reply));
      if (effect !== undefined) yield { type: "effect", variant, effect };
    }
  }

  return {
    async *count(turns) {
      yield encode(turns).length;
    },

    async *reply(job, signal) {
      const tokens = encode(job.turns);
      if (tokens.length >= window) throw tooLong(`${tokens.length} tokens`);
      const { turn, leave } = queue.join(signal);
      try {
        yield { type: "accepted", inputTokens: tokens.length };
        await turn;
        signal.throwIfAborted();
        const workspace = new Workspace(network, signal);
        yield* write(job, workspace, await start(workspace, job.turns, tokens));
      } finally {
        leave();
      }
    },
  };
}
