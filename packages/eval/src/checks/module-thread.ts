// Runs a user's module in a thread of its own. On the main thread, a function that loops could be
// neither timed out nor interrupted, one that keeps a connection open would keep the command from
// ending, and what it prints would land in the report.

import { Worker } from "node:worker_threads";

const TIME_LIMIT_MS = 30_000;
/** A module that has hung or crashed so often is not started again. */
const MAX_STOPS = 3;

/** It is text, so that a bundle needs no file for it. A call with no `args` only finds the export. */
const WORKER_SOURCE = `
import("node:worker_threads").then(({ parentPort, workerData }) => {
  process.stdout.write = process.stderr.write.bind(process.stderr);
  parentPort.on("message", async ({ id, name, args }) => {
    try {
      const exported = (await import(workerData))[name];
      const value = args ? await exported(...args) : typeof exported === "function";
      parentPort.postMessage({ id, value });
    } catch (error) {
      parentPort.postMessage({ id, error: String(error?.message ?? error) });
    }
  });
});`;

interface Outcome {
  value?: unknown;
  error?: string;
}

/** A module whose functions get copies of their arguments. While idle, it keeps no process alive. */
export class ModuleThread {
  readonly #url: string;
  readonly #timeLimit: number;
  readonly #open = new Map<number, (outcome: Outcome) => void>();
  #worker: Worker | undefined;
  #nextId = 0;
  #stops = 0;

  constructor(url: string, timeLimitMs: number = TIME_LIMIT_MS) {
    this.#url = url;
    this.#timeLimit = timeLimitMs;
  }

  /** Whether the module exports such a function. Rejects if the module cannot be loaded. */
  async exports(name: string): Promise<boolean> {
    return (await this.#send({ name })) === true;
  }

  /** Rejects if the function throws or takes too long, or if the signal aborts. */
  call(name: string, args: unknown[], signal?: AbortSignal): Promise<unknown> {
    return this.#send({ name, args }, signal);
  }

  async #send(message: { name: string; args?: unknown[] }, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.#stops >= MAX_STOPS)
      throw new Error(`It was not called, because its module hung or crashed ${MAX_STOPS} times.`);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const id = this.#nextId++;
    worker.postMessage({ id, ...message });
    const late = `Its module gave no result within ${this.#timeLimit / 1000} s.`;
    const timer = setTimeout(() => this.#stop(worker, late), this.#timeLimit);
    const interrupt = (): void => this.#stop(worker, "It was interrupted.");
    signal?.addEventListener("abort", interrupt);
    const { value, error } = await new Promise<Outcome>((settle) => this.#open.set(id, settle));
    clearTimeout(timer);
    signal?.removeEventListener("abort", interrupt);
    this.#open.delete(id);
    if (error !== undefined) throw new Error(error);
    return value;
  }

  #start(): Worker {
    const worker = new Worker(WORKER_SOURCE, { eval: true, workerData: this.#url });
    worker.on("message", ({ id, ...outcome }) => this.#open.get(id)?.(outcome));
    worker.on("error", (error) => this.#stop(worker, `Its module crashed: ${error?.message}`));
    worker.on("exit", () => this.#stop(worker, "Its module exited."));
    // The timer of an open call keeps the process alive.
    worker.unref();
    return worker;
  }

  /** Fails every open call. The next call starts a new thread. */
  #stop(worker: Worker, error: string): void {
    if (worker !== this.#worker) return;
    this.#worker = undefined;
    this.#stops++;
    void worker.terminate();
    for (const settle of this.#open.values()) settle({ error });
  }
}
