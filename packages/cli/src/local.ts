import { existsSync } from "node:fs";
import type { Embedder, Upstream } from "@zerolayer/gateway";
import { ZerolayerError } from "@zerolayer/wire";

// `@zerolayer/local` is neither bundled nor installed with the CLI, so these types stand in for its
// own. Its `scripts/cli-contract.ts` holds it to them.

interface LoadOptions<Download> {
  model?: string;
  threads?: number;
  onDownload: (download: Download) => void;
}

export interface ExplainRequest {
  profile: string;
  text: string;
  params: { name: string; value: unknown; enforced: boolean; without: string }[];
  questions: string[];
  maxTokens: number;
  threshold: number;
  onProgress(done: number, total: number): void;
}

type Engine<Explanation> = Required<Upstream> & {
  model: string;
  explain: (request: ExplainRequest) => Promise<Explanation>;
};

/** The CLI only passes a download or an explanation along. */
export interface LocalPackage<Download = unknown, Explanation = unknown> {
  createLocalEngine: (options: LoadOptions<Download>) => Promise<Engine<Explanation>>;
  createEmbedder: (options: LoadOptions<Download>) => Promise<Embedder>;
  showDownloads: (out: NodeJS.WriteStream) => (download: Download) => void;
  formatExplanation: (explanation: Explanation, columns?: number) => string;
}

/** From `packages/cli/dist` in a clone. */
const ENTRY = "../../../packages/local/dist/index.js";

/** Runs a task with the package, whose errors are of its own copy of our class. */
export async function withLocal<Result>(
  task: (local: LocalPackage) => Promise<Result>,
): Promise<Result> {
  const entry = new URL(ENTRY, import.meta.url);
  if (!existsSync(entry)) {
    const message =
      "The local engine is not installed. In a clone of zerolayer, run `npm run setup:local`, and then use `node packages/cli/dist/zerolayer.js` there.";
    throw new ZerolayerError("local_not_installed", message);
  }
  return task(await import(entry.href)).catch((error: ZerolayerError) => {
    throw error.name === "ZerolayerError" ? new ZerolayerError(error.code, error.message) : error;
  });
}

export function startEngine(local: LocalPackage, model?: string): Promise<Engine<unknown>> {
  const { ZEROLAYER_LOCAL_MODEL, ZEROLAYER_LOCAL_THREADS = "" } = process.env;
  if (!/^\d{0,3}$/.test(ZEROLAYER_LOCAL_THREADS)) {
    const message = "ZEROLAYER_LOCAL_THREADS: Set it to a number of threads, or leave it unset.";
    throw new ZerolayerError("invalid_setting", message);
  }
  return local.createLocalEngine({
    model: model ?? (ZEROLAYER_LOCAL_MODEL || undefined),
    threads: Number(ZEROLAYER_LOCAL_THREADS),
    onDownload: local.showDownloads(process.stderr),
  });
}

/** The mock stands before the engine, for its journal and its inspector. */
export async function localUpstream(): Promise<Upstream> {
  const { model, handler: source, prepare, close } = await withLocal(startEngine);
  const { createMockHandler } = await import("@zerolayer/mock");
  console.error(`${model} answers every request, whatever model it names.`);
  return { handler: createMockHandler({ source }), prepare, close };
}

export function startEmbedder(model: string | undefined): Promise<Embedder> {
  return withLocal((local) =>
    local.createEmbedder({ model, onDownload: local.showDownloads(process.stderr) }),
  );
}
