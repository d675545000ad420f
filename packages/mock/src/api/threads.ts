import type { Message, MessageCreateParams, MessageParam } from "@zerolayer/schema/beta";
import { ZerolayerError } from "@zerolayer/wire";
import { canonicalJson } from "@zerolayer/wire/json";
import { createStore } from "../store.ts";
import { type ApiCall, ExpectedError } from "./call.ts";

const LIFETIME_MS = 5 * 60_000;
const REPLAY = "Send the whole conversation in a request that creates a new thread.";

/** A conversation as of one answer. */
interface Held {
  /** Gone once it has been continued, since the next answer holds it. */
  prompt: Pick<MessageCreateParams, "system" | "tools" | "messages"> | undefined;
  fixed: Record<string, string>;
  bytes: number;
  expires: number;
  inFlight: boolean;
  /** Its last answer stopped with `pause_turn`. */
  paused: boolean;
}

/** One request's part in a thread. */
export interface ThreadTurn {
  /** The request as it would be without a thread. */
  params: MessageCreateParams;
  /** It carries on a paused turn. */
  resumes: boolean;
  /** Ends the turn: with the answer if the caller got all of it, or else as if it had never begun. */
  settle(answer?: Message): void;
}

export class Threads {
  readonly #held = createStore<Held>(256, ({ bytes }) => bytes);

  begin({ thread, ...sent }: MessageCreateParams, call: ApiCall): ThreadTurn {
    const { caller, request } = call;
    const keyOf = (id: string): string => `${caller.id} ${id}`;
    const fixed = fixedFields(sent, call);
    const previous = thread?.type === "continue" ? keyOf(thread.previous_message_id) : undefined;
    const held = previous === undefined ? undefined : this.#claim(previous, fixed, caller.now());
    const { prompt } = held ?? {};
    const params = prompt
      ? { ...sent, ...prompt, messages: [...prompt.messages, ...sent.messages] }
      : sent;

    const settle = (answer?: Message): void => {
      if (held) held.inFlight = false;
      if (!answer) return;
      const { content, stop_reason } = answer;
      const paused = stop_reason === "pause_turn";
      const next = { fixed, expires: caller.now() + LIFETIME_MS, inFlight: false, paused };
      if (previous) this.#held.set(previous, { ...next, prompt: undefined, bytes: 0 });
      if (stop_reason === "max_tokens" && content.at(-1)?.type === "tool_use") return;
      const messages = [...(prompt?.messages ?? []), ...sent.messages.map(withoutMarkers)];
      if (content.length > 0) messages.push({ role: "assistant", content } as MessageParam);
      const bytes = (held?.bytes ?? 0) + request.body.length + JSON.stringify(content).length;
      const { system, tools } = params;
      this.#held.set(keyOf(answer.id), { ...next, prompt: { system, tools, messages }, bytes });
    };
    return { params, resumes: held?.paused ?? false, settle };
  }

  #claim(key: string, fixed: Held["fixed"], now: number): Held {
    const held = this.#held.get(key);
    if (!held || held.expires <= now) {
      const message = `thread.previous_message_id: No thread can be continued from this id. ${REPLAY}`;
      throw new ExpectedError("thread_not_found", message, { status: 404 });
    }
    if (held.inFlight) {
      const message = `thread.previous_message_id: Another request is continuing from this id. ${REPLAY}`;
      throw new ExpectedError("thread_continue_in_flight", message, { status: 400 });
    }
    if (!held.prompt) {
      const message = `thread.previous_message_id: This id has been continued. Use the latest one.`;
      throw new ZerolayerError("thread_already_continued", message, { status: 400 });
    }
    const changed = Object.keys(fixed).filter((name) => fixed[name] !== held.fixed[name]);
    if (changed.length > 0) {
      const message = `thread: These must stay as they were when the thread was created: ${changed.join(", ")}. Keep them, or create a new thread.`;
      throw new ZerolayerError("thread_fingerprint_mismatch", message, { status: 400 });
    }
    held.inFlight = true;
    return held;
  }
}

function fixedFields(params: MessageCreateParams, { checking }: ApiCall): Held["fixed"] {
  const { model, tool_choice, thinking, context_management, output_config, cache_control } = params;
  const fields = {
    model,
    tool_choice,
    thinking,
    context_management,
    output_config,
    cache_control,
    mcp_servers: params.mcp_servers?.map((server) => ({ ...server, authorization_token: null })),
    "container.skills": typeof params.container === "object" ? params.container?.skills : null,
    fallbacks: params.fallbacks != null,
    "anthropic-beta": [...new Set(checking.betas)].sort(),
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, canonicalJson(value)]),
  );
}

/** Markers on a thread's earlier messages do not count towards the four that a request may have. */
function withoutMarkers<Item extends object>(item: Item): Item {
  const { cache_control: _, ...rest } = item as { cache_control?: unknown; content?: unknown };
  if (Array.isArray(rest.content)) rest.content = rest.content.map(withoutMarkers);
  return rest as Item;
}
