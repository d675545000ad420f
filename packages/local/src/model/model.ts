import type { ModelFiles } from "../files.ts";
import { architectureOf } from "./architecture.ts";
import { Chat } from "./chat.ts";
import { type Defaults, loadDefaults } from "./defaults.ts";
import { loadNetwork, type Network } from "./network.ts";

/** A chat model, ready to run. */
export interface Model {
  network: Network;
  chat: Chat;
  defaults: Defaults;
  /** The tokens that end a turn. */
  ends: ReadonlySet<number | undefined>;
}

export async function loadModel(files: ModelFiles, threads?: number): Promise<Model> {
  // The weights come last, so that an unsupported model is refused before the long download.
  const defaults = await loadDefaults(files);
  architectureOf(await files.json("config.json"));
  const chat = await Chat.load(files);
  const network = await loadNetwork(files, threads);
  return { network, chat, defaults, ends: new Set([...defaults.ends, chat.end]) };
}
