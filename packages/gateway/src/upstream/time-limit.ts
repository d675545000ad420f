import type { OutgoingRequest } from "@zerolayer/wire/upstream";

type Origin = OutgoingRequest["origin"];

/**
 * Aborts one attempt when its caller leaves or its time is up. To the connection, both look like a
 * caller who left.
 */
export class TimeLimit implements Origin {
  readonly #caller: Origin;
  readonly #listeners: (() => void)[] = [];
  #hasPassed = false;
  #signal: AbortSignal | undefined;

  constructor(caller: Origin) {
    this.#caller = caller;
  }

  onLeave(listener: () => void): void {
    if (this.#hasPassed) listener();
    else {
      this.#listeners.push(listener);
      this.#caller.onLeave(listener);
    }
  }

  get signal(): AbortSignal {
    if (this.#signal) return this.#signal;
    const controller = new AbortController();
    this.onLeave(() => controller.abort());
    this.#signal = controller.signal;
    return this.#signal;
  }

  /** Rejects with `error()` unless the work settles in time. Once it has, nothing is cut short. */
  within<Result>(ms: number, error: () => Error, work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(error());
        this.#hasPassed = true;
        for (const listener of this.#listeners) listener();
      }, ms);
      const after =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          clearTimeout(timer);
          settle(value);
        };
      work.then(after(resolve), after(reject));
    });
  }
}
