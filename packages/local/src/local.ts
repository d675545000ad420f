import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Handler } from "@zerolayer/wire/http";
import type { Engine } from "./engine/engine.ts";
import type { EngineOptions } from "./engine/job.ts";
import { type ExplainRequest, type Explanation, explain } from "./explain/explain.ts";
import { join } from "./serve/conversation.ts";
import { createHandler } from "./serve/handler.ts";
import { type LoadOptions, startThread } from "./thread/start.ts";

/** Apache-2.0, ungated, and small enough to explain a profile on a CPU while its author waits. */
const DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";

export type LocalOptions = Partial<EngineOptions & LoadOptions>;

/** It is a gateway's `Upstream` as it stands. */
export interface LocalEngine {
  /** The hub name, or the last part of the folder's path. */
  model: string;
  handler: Handler;
  /** Runs a profile's text through the model now, so that no request has to. */
  prepare(text: string): Promise<void>;
  explain(request: ExplainRequest): Promise<Explanation>;
  close(): Promise<void>;
}

export async function createLocalEngine(options: LocalOptions = {}): Promise<LocalEngine> {
  const { model: source = DEFAULT_MODEL } = options;
  const worker = new URL("./engine/worker.js", import.meta.url);
  const engine = await startThread<Engine>(worker, { ...options, model: source });
  const model = existsSync(source) ? basename(resolve(source)) : source;
  return {
    model,
    handler: createHandler(engine, model),
    async prepare(text) {
      const system = join([{ role: "system", texts: [text] }]);
      const turns = [...system, { role: "user" as const, content: "" }];
      for await (const _ of engine.call("reply", { turns, maxTokens: 0 }));
    },
    explain: (request) => explain(engine, model, request),
    close: engine.close,
  };
}
