import { ZerolayerError } from "@zerolayer/wire";

/** Lets one job at a time use the model, in the order of arrival. */
export class Queue {
  /** The jobs in order of arrival. The first one is running. */
  readonly #jobs = new Set<() => void>();
  readonly #maxWaiting: number;

  constructor(maxWaiting: number) {
    this.#maxWaiting = maxWaiting;
  }

  /**
   * Takes a place, or throws if there is none. `turn` settles when the job may run, or when it is
   * aborted. The job must `leave` in either case.
   */
  join(signal: AbortSignal): { turn: Promise<void>; leave: () => void } {
    if (this.#jobs.size > this.#maxWaiting) {
      const message = `The local engine answers one request at a time, and ${this.#maxWaiting} are waiting. Try again shortly.`;
      const headers = { "retry-after": "5" };
      throw new ZerolayerError("local_queue_full", message, { status: 529, headers });
    }
    let start = (): void => {};
    const turn = new Promise<void>((resolve) => {
      start = resolve;
    });
    signal.addEventListener("abort", start);
    this.#jobs.add(start);
    if (this.#jobs.size === 1 || signal.aborted) start();
    const leave = (): void => {
      this.#jobs.delete(start);
      this.#jobs.values().next().value?.();
    };
    return { turn, leave };
  }
}
