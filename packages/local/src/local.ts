import type { Handler } from "@zerolayer/wire/http";
import type { ServedProfiles } from "@zerolayer/wire/measure";
import { type CompileReport, type CompileRequest, compileToFile } from "./compile/report.ts";
import type { Engine } from "./engine/engine.ts";
import type { EngineOptions } from "./engine/job.ts";
import { type ExplainRequest, type Explanation, explain } from "./explain/explain.ts";
import { modelName } from "./files.ts";
import { join } from "./serve/conversation.ts";
import { createHandler } from "./serve/handler.ts";
import { type LoadOptions, only, startThread } from "./thread/start.ts";

/** Apache-2.0, ungated, and small enough to explain a profile on a CPU while its author waits. */
const DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";

export type LocalOptions = Partial<EngineOptions & LoadOptions>;

/** A running engine. It can be passed to a gateway as its `Upstream`. */
export interface LocalEngine {
  /** The hub name, or the last part of the folder's path. */
  model: string;
  handler: Handler;
  /**
   * Loads the folder's compiled profiles and returns their ids, or throws if one is stale or damaged.
   * It then runs the given texts through the model in the background, so that no request has to.
   */
  prepare(served: ServedProfiles): Promise<string[]>;
  compile(request: CompileRequest): Promise<CompileReport>;
  explain(request: ExplainRequest): Promise<Explanation>;
  close(): Promise<void>;
}

export async function createLocalEngine(options: LocalOptions = {}): Promise<LocalEngine> {
  const { model: source = DEFAULT_MODEL } = options;
  const worker = new URL("./engine/worker.js", import.meta.url);
  const engine = await startThread<Engine>(worker, { ...options, model: source });
  const model = modelName(source);

  /** Caches the profiles' state one at a time, so that a request waits behind at most one. */
  async function readAhead({ profiles }: ServedProfiles): Promise<void> {
    for (const { hash, text } of profiles) {
      if (text === undefined) continue;
      const system = join([{ role: "system", texts: [text], profile: { block: 0, hash } }]);
      const turns = [...system, { role: "user" as const, content: "" }];
      try {
        for await (const _ of engine.call("reply", { turns, maxTokens: 0 }));
      } catch {
        // The text is too long, or the engine is busy. The profile's first request will report the
        // error, or fill the cache.
      }
    }
  }

  return {
    model,
    handler: createHandler(engine, model),
    async prepare(served) {
      const hashes = Object.fromEntries(served.profiles.map(({ id, hash }) => [id, hash]));
      const ids = await only(engine.call("load", { folder: served.folder, hashes }));
      void readAhead(served);
      return ids;
    },
    compile: (request) => compileToFile(engine, request),
    explain: (request) => explain(engine, model, request),
    close: engine.close,
  };
}
