import { setMaxListeners } from "node:events";
import type { Client } from "@zerolayer/client";
import type { Progress } from "@zerolayer/probe";
import { type Answer, isFailure, type Question, type Reply } from "./answer.ts";
import { collectBatches, type OpenBatch, sendBatches } from "./batch.ts";
import { Cache } from "./cache.ts";
import { type Asking, askDirectly } from "./direct.ts";

export interface AskerOptions {
  /** The folder for saved answers and open batches. */
  cacheFolder: string;
  /** `false` ignores the saved answers. New ones are still saved. */
  reuse?: boolean;
  batch?: boolean;
  /** The most requests that are open at once: 8 by default. */
  concurrency?: number;
}

export interface Watching {
  /** Ends the run early. What has been answered is saved. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Gets each question answered once: from the cache, from a batch that is open, or by asking. */
export class Asker implements Disposable {
  /** The answers that this run paid for. */
  readonly bought = new Set<Answer>();
  readonly #client: Client;
  readonly #options: AskerOptions;
  readonly #answers: Cache<Answer>;
  readonly #batches: Cache<OpenBatch>;
  readonly #replies = new Map<string, Reply>();
  readonly #progress = { done: 0, failed: 0, total: 0 };

  constructor(client: Client, options: AskerOptions) {
    this.#client = client;
    this.#options = options;
    this.#answers = new Cache(options.cacheFolder, "answers");
    this.#batches = new Cache(options.cacheFolder, "batches");
  }

  /** The reply that is known without asking, if there is one. */
  replyTo({ key }: Question): Reply | undefined {
    const known = this.#replies.get(key);
    if (known || this.#options.reuse === false) return known;
    const saved = this.#answers.get(key);
    // The cache may drop an entry while the run goes on.
    if (saved) this.#replies.set(key, saved);
    return saved;
  }

  /** The distinct questions that asking would have to pay for. */
  unpaid(questions: readonly Question[]): Question[] {
    const sent = new Set(this.#batches.entries().flatMap(([, { id, keys }]) => (id ? keys : [])));
    return this.#unanswered(questions).filter(({ key }) => !sent.has(key));
  }

  /** When this resolves, each question has a reply, unless the signal aborted. */
  async ask(questions: readonly Question[], watching: Watching): Promise<void> {
    const { batch, concurrency = 8 } = this.#options;
    const { signal = new AbortController().signal, onProgress } = watching;
    // Each open request, and later each open check, listens to it.
    setMaxListeners(0, signal);
    const progress = this.#progress;
    const asking: Asking = {
      client: this.#client,
      signal,
      onReply: (question, reply) => {
        this.#keep(question, reply);
        progress.done++;
        if (isFailure(reply)) progress.failed++;
        onProgress?.({ ...progress });
      },
      onWait: (note) => onProgress?.({ ...progress, note }),
    };
    const left = (): Question[] => (signal.aborted ? [] : this.#unanswered(questions));
    progress.total += left().length;
    onProgress?.({ ...progress });

    await collectBatches(left(), this.#batches, asking);
    if (!batch) return askDirectly(left(), concurrency, asking);
    await sendBatches(left(), this.#batches, asking);
    await collectBatches(left(), this.#batches, asking);
  }

  /** Says that the run has reached its end, so that the answers which only served to resume it can go. */
  finish(): void {
    this.#answers.dropTemporary(this.#replies.keys());
  }

  [Symbol.dispose](): void {
    this.#answers[Symbol.dispose]();
    this.#batches[Symbol.dispose]();
  }

  #unanswered(questions: readonly Question[]): Question[] {
    const open = questions.filter((question) => !this.replyTo(question));
    return [...new Map(open.map((question) => [question.key, question])).values()];
  }

  #keep({ key, isFingerprinted, isUsable }: Question, reply: Reply): void {
    this.#replies.set(key, reply);
    if (isFailure(reply)) return;
    this.bought.add(reply);
    // Neither a tool's results nor an unknown profile are in the key, so such an answer may go stale.
    if (isUsable?.(reply) ?? true)
      this.#answers.set(key, reply, reply.ranTools || !isFingerprinted);
  }
}
