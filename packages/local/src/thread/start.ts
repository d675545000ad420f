// Runs a model in a worker thread, because ONNX Runtime blocks the thread that calls it. Each call
// gets its own message port, on which the worker sends what the method yields. Closing the port
// cancels the call. serve.ts is the worker's side.
import { on, once, setMaxListeners } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { Download } from "../hub.ts";
import { assertRuntime } from "../model/runtime.ts";
import type { Service, Startup, ThreadAnswer, ThreadCall } from "./protocol.ts";

export interface LoadOptions {
  model: string;
  onDownload?: (download: Download) => void;
}

/** A handle on a model in a worker thread. */
export interface Thread<Methods extends Service> {
  call<Name extends keyof Methods & string>(
    method: Name,
    input: Parameters<Methods[Name]>[0],
    signal?: AbortSignal,
  ): ReturnType<Methods[Name]>;
  /** Cancels what is running. An idle thread keeps no process alive, so this is optional. */
  close(): Promise<void>;
}

export async function startThread<Methods extends Service>(
  file: URL,
  { onDownload, ...options }: LoadOptions,
): Promise<Thread<Methods>> {
  assertRuntime();
  // ONNX Runtime reports to Microsoft unless this is set, and a worker cannot set it for itself.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const worker = new Worker(file, { workerData: options, execArgv: [] });
  try {
    for await (const [news] of on(worker, "message") as AsyncIterable<[Startup]>) {
      if ("ready" in news) break;
      if ("failure" in news) throw new Error(news.failure);
      onDownload?.(news.download);
    }
  } catch (cause) {
    const message = `The model ${options.model} cannot be loaded. ${messageOf(cause)}`;
    throw new ZerolayerError("local_model_unusable", message, { cause });
  }
  worker.unref();

  const life = new AbortController();
  setMaxListeners(0, life.signal);
  worker.on("error", (error) => life.abort(error));

  async function* call(method: string, input: unknown, caller?: AbortSignal): AsyncGenerator {
    const { port1, port2: port } = new MessageChannel();
    const signals = caller ? [caller, life.signal] : [life.signal];
    const ended = new AbortController();
    const end = (): void => {
      for (const signal of signals) signal.removeEventListener("abort", end);
      ended.abort();
      port1.close();
    };
    try {
      for (const signal of signals) {
        signal.throwIfAborted();
        signal.addEventListener("abort", end);
      }
      const answers = on(port1, "message", { signal: ended.signal }) as AsyncIterable<
        [ThreadAnswer]
      >;
      worker.postMessage({ method, input, port } satisfies ThreadCall, [port]);
      for await (const [answer] of answers) {
        if ("done" in answer) return;
        if ("value" in answer) yield answer.value;
        else throw new ZerolayerError(answer.error.code, answer.error.message, answer.error.init);
      }
    } finally {
      end();
    }
  }

  return {
    call: call as Thread<Methods>["call"],
    async close() {
      if (life.signal.aborted) return;
      life.abort();
      // To terminate a thread in the middle of a pass would abort the process.
      worker.ref();
      worker.postMessage(null);
      await once(worker, "exit");
    },
  };
}

/** The value of a call that yields just one. */
export async function only<Value>(call: AsyncIterable<Value>): Promise<Value> {
  for await (const value of call) return value;
  throw new Error("The call gave no value.");
}
