import type { CompiledUse } from "@zerolayer/wire/measure";
import type { Sampling } from "../model/distribution.ts";
import type { ProfileTurn } from "./present.ts";
import type { Piece } from "./reply-text.ts";

export interface Job {
  turns: ProfileTurn[];
  maxTokens: number;
  stops?: string[];
  /** If no setting is given, the model's `generation_config.json` applies. */
  sampling?: Partial<Sampling>;
  /** The conversation without the profile. With it, each piece has a weight. */
  baseline?: ProfileTurn[];
  /** The conversation with one thing left out of each. Each gets an `effect` event. */
  variants?: ProfileTurn[][];
}

export type StopReason =
  "end_turn" | "max_tokens" | "stop_sequence" | "model_context_window_exceeded";

/**
 * A job's events, in the order in which they come. A refused job throws before `accepted`, and an
 * empty reply has no `effect` events.
 */
export type JobEvent =
  | { type: "accepted"; inputTokens: number; compiled?: CompiledUse }
  | ({ type: "piece" } & Piece)
  | { type: "stop"; reason: StopReason; sequence?: string; outputTokens: number }
  | { type: "effect"; variant: number; effect: number };

export interface EngineOptions {
  /** A Hugging Face name or a folder. */
  model: string;
  /** By default, one for each core. */
  threads?: number;
  /** How many requests may wait. 16 by default. */
  queue?: number;
  /** The room for saved attention state. 1 GiB by default. */
  savedBytes?: number;
}
