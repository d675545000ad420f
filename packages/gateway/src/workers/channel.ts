import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { Snapshot } from "../core/snapshot.ts";
import type { Store } from "../core/store.ts";

/** The variable that tells a process that it is a worker. It holds an `Assignment` as JSON. */
export const WORKER_ENV = "ZEROLAYER_WORKER";

/** The message that comes with a caller's socket. The worker sends it back when it has the socket. */
export type ConnectionId = number;

export interface Assignment {
  /** How many workers there are. */
  count: number;
  /** Where the primary serves the mock, if that is the upstream. */
  socketPath?: string;
}

/** What a worker may ask of the primary. */
export interface PrimaryMethods extends Pick<Store, "reserve" | "settle" | "tally"> {
  /** The metrics of every worker. */
  snapshots(): Promise<Snapshot[]>;
  /** The result of each worker's shared function of this name. */
  askAll(name: string, given: unknown): Promise<unknown[]>;
  /** It takes connections from now on. */
  started(): void;
  /** It takes no more. */
  stopping(): void;
  failed(code: ZerolayerError["code"], message: string): void;
}

/** What the primary may ask of a worker. */
export interface WorkerMethods {
  snapshot(): Snapshot;
  callShared(name: string, given: unknown): unknown;
  reload(): Promise<boolean>;
  stop(graceMs: number): void;
}

/** Either end of the connection between a primary and a worker. */
interface Port {
  send(message: Envelope[], done: (error: Error | null) => void): unknown;
  on(event: "message", listener: (message: Envelope[] | ConnectionId) => void): unknown;
  on(event: "disconnect" | "exit", listener: () => void): unknown;
}

type Failure = Pick<ZerolayerError, "code" | "message" | "status" | "headers">;
type Envelope =
  | { id: number; method: string; args: unknown[] }
  | { id: number; result?: unknown; failure?: Failure };

type Method = (...args: never[]) => unknown;
export type Remote<Methods> = <Name extends keyof Methods>(
  method: Name,
  ...args: Parameters<Extract<Methods[Name], Method>>
) => Promise<Awaited<ReturnType<Extract<Methods[Name], Method>>>>;

/**
 * Serves `own` to the other process, and returns a function that calls its methods. The calls of one
 * turn of the event loop travel as one message, and run in their order.
 */
export function openChannel<Theirs>(port: Port, own: object): Remote<Theirs> {
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let outbox: Envelope[] = [];
  let lastId = 0;
  const abandon = (): void => {
    for (const { reject } of waiting.values()) reject(new Error("The other process has gone."));
    waiting.clear();
  };
  const flush = (): void => {
    port.send(outbox, (error) => error && abandon());
    outbox = [];
  };
  const post = (envelope: Envelope): void => {
    if (outbox.push(envelope) === 1) setImmediate(flush);
  };
  const serve = async (id: number, method: string, args: unknown[]): Promise<void> => {
    try {
      post({ id, result: await Reflect.apply(Reflect.get(own, method), own, args) });
    } catch (error) {
      const { code = "internal_error", status, headers } = error as ZerolayerError;
      post({ id, failure: { code, message: messageOf(error), status, headers } });
    }
  };

  port.on("disconnect", abandon);
  // Node emits no `disconnect` for a child that ends while a socket is on its way to it.
  port.on("exit", abandon);
  port.on("message", (envelopes) => {
    for (const envelope of typeof envelopes === "number" ? [] : envelopes) {
      if ("method" in envelope) {
        void serve(envelope.id, envelope.method, envelope.args);
        continue;
      }
      const { id, result, failure } = envelope;
      if (failure)
        waiting.get(id)?.reject(new ZerolayerError(failure.code, failure.message, failure));
      else waiting.get(id)?.resolve(result as never);
      waiting.delete(id);
    }
  });
  return (method, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      post({ id: lastId, method: String(method), args });
    });
}
