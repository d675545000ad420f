import { type LoadOptions, only, startThread } from "../thread/start.ts";
import type { Encoder } from "./encoder.ts";

const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";

export interface Embedder {
  /** The cosine distance between the two texts' embeddings: 0 for the same, about 1 for unrelated. */
  distance(request: string, profile: string): Promise<number>;
  close(): Promise<void>;
}

/** Loads the embedding model in a thread of its own. */
export async function createEmbedder(options: Partial<LoadOptions> = {}): Promise<Embedder> {
  const { model = DEFAULT_MODEL } = options;
  const worker = new URL("./worker.js", import.meta.url);
  const { call, close } = await startThread<Encoder>(worker, { ...options, model });
  return { distance: (request, profile) => only(call("distance", { request, profile })), close };
}
