import { parentPort, workerData } from "node:worker_threads";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { ModelFiles } from "../files.ts";
import type { Service, Startup, ThreadAnswer, ThreadCall } from "./protocol.ts";

/** The whole life of a worker thread: it loads a model, and answers calls until it is sent null. */
export async function serve<Options extends { model: string }>(
  load: (files: ModelFiles, options: Options) => Promise<Service>,
): Promise<void> {
  const options: Options = workerData;
  const tell = (news: Startup): void => parentPort?.postMessage(news);
  try {
    const files = new ModelFiles(options.model, (download) => tell({ download }));
    const service = await load(files, options);
    parentPort?.on("message", (call: ThreadCall | null) =>
      call ? answer(service, call) : parentPort?.close(),
    );
    tell({ ready: true });
  } catch (error) {
    tell({ failure: messageOf(error) });
  }
}

async function answer(service: Service, { method, input, port }: ThreadCall): Promise<void> {
  const send = (message: ThreadAnswer): void => port.postMessage(message);
  const caller = new AbortController();
  // A port emits `close` only while it has a message listener.
  port.on("message", () => {}).once("close", () => caller.abort());
  try {
    for await (const value of service[method]?.(input as never, caller.signal) ?? []) {
      send({ value });
    }
    send({ done: true });
  } catch (thrown) {
    const { code, message, status, headers } =
      thrown instanceof ZerolayerError
        ? thrown
        : new ZerolayerError("local_failed", `The local model failed: ${messageOf(thrown)}`);
    send({ error: { code, message, init: { status, headers } } });
  }
}
