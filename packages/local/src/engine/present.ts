// Turns a conversation into a prompt, with context tokens where its profile has been compiled.
import { ZerolayerError } from "@zerolayer/wire";
import type { CompiledUse } from "@zerolayer/wire/measure";
import { alphaFor, type CompiledProfile, lower } from "../compiled/compiled.ts";
import { CONTEXT_TOKENS, contextOf, vectorOf } from "../compiled/context.ts";
import { CONTEXT, type Turn } from "../model/chat.ts";
import type { Model } from "../model/model.ts";
import { type Prompt, promptOf, sharedLength } from "./prompts.ts";

/** A turn that may hold the request's own profile. */
export interface ProfileTurn extends Turn {
  /** The profile's hash, and where its rendering lies in `content`. */
  profile?: { hash: string; start: number; end: number };
}

/** A compiled profile, with an id that is unique in this process. */
export interface Loaded {
  id: string;
  compiled: CompiledProfile;
}

export interface Presented {
  prompt: Prompt;
  inputTokens: number;
  /** How many tokens come before the first user's text. Every conversation shares those. */
  shared(): number;
  use?: CompiledUse;
}

/** Far above any text's average, so that what cannot fit is refused before it is encoded. */
const MAX_CHARACTERS_A_TOKEN = 32;
/**
 * Context tokens take up as many positions as their text did. They take fewer if the reply would
 * otherwise have less room than this.
 */
const REPLY_ROOM = 1024;

export function tooLong(size: string, window: number): ZerolayerError {
  const message = `prompt is too long: ${size}, and the local engine takes fewer than ${window} tokens. Shorten it.`;
  return new ZerolayerError("prompt_too_long", message, { status: 400 });
}

/** `loaded` is the compiled form of the first turn's profile, if there is one. */
export function present(
  { chat, network }: Model,
  given: ProfileTurn[],
  maxTokens: number,
  loaded?: Loaded,
): Presented {
  const { window } = network.architecture;
  const [first, ...rest] = given;
  const { start = 0, end = 0 } = first?.profile ?? {};
  const lowered = first && loaded && lower(loaded.compiled, first.content.slice(start, end));
  const turns: Turn[] = lowered
    ? [
        {
          role: first.role,
          content: first.content.slice(0, start) + lowered.following + first.content.slice(end),
          contextAt: start,
        },
        ...rest,
      ]
    : given;
  const length = turns.reduce((sum, { role, content }) => sum + role.length + content.length, 0);
  if (length > window * MAX_CHARACTERS_A_TOKEN) throw tooLong(`${length} characters`, window);
  const encoded = chat.encode(turns);

  const presented = (prompt: Prompt, inputTokens: number): Presented => ({
    prompt,
    inputTokens,
    shared() {
      const system = turns.slice(0, first?.role === "system" ? 1 : 0);
      const empty = chat.encode([...system, { role: "user", content: "" }]);
      return sharedLength(prompt.tokens, promptOf(empty, prompt.context).tokens);
    },
  });
  if (!lowered) return presented(promptOf(encoded), encoded.length);

  if (encoded.filter((token) => token === CONTEXT).length !== 1) {
    const message =
      "The model's chat template drops or repeats the system prompt, so it cannot take a compiled profile.";
    throw new ZerolayerError("local_unsupported", message, { status: 400 });
  }
  const { id, compiled } = loaded;
  const others = encoded.length - 1;
  const free = window - others - Math.min(maxTokens, REPLY_ROOM);
  const span = Math.max(CONTEXT_TOKENS, Math.min(compiled.span, free));
  const vector = vectorOf(lowered.dimension);
  const alpha = compiled.gate.length > 0 ? alphaFor(compiled.alpha, maxTokens) : 0;
  const context = contextOf(network, compiled, { id, vector, alpha, span });
  const use = {
    tokens: CONTEXT_TOKENS + chat.encodeText(lowered.following).length,
    trace: {
      vector,
      dimensions: [compiled.profile.id, ...compiled.dimensions.map(({ name }) => name)],
      alpha,
      rope_offset: compiled.ropeOffset,
      text: lowered.following,
    },
  };
  return { ...presented(promptOf(encoded, context), others + CONTEXT_TOKENS), use };
}
