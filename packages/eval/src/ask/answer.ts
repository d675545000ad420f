import { isTimeout, wordsOf } from "@zerolayer/probe";
import type { ZerolayerError } from "@zerolayer/wire";
import { fieldsOf, type JsonObject, objectsIn } from "@zerolayer/wire/json";
import { textOf } from "../content.ts";

/** One request to a model. */
export interface Question {
  /** A hash of all that bears on the answer. Equal questions are asked once. */
  key: string;
  request: JsonObject;
  /** The version that must serve it, as `name@version`. If undefined, no profile may. */
  profile: string | undefined;
  /** The gateway gave a hash of that profile, so it is recent enough to count guard hits too. */
  isFingerprinted: boolean;
  /** Says whether an answer is worth saving. By default, every one is. */
  isUsable?(answer: Answer): boolean;
}

/** What is kept of a model's message. */
export interface Answer {
  text: string;
  toolCalls: { name: string; input: unknown }[];
  stopReason: string;
  /** A server ran a tool for it, and that tool may answer differently tomorrow. */
  ranTools: boolean;
  model: string;
  usage: JsonObject;
  /** An answer from a batch has neither of the next two. */
  latency?: number;
  guardHits?: number;
  isBatched?: boolean;
}

/** A question that got no answer. */
export interface Failure {
  code: string;
  message: string;
}

export type Reply = Answer | Failure;

export function isFailure(reply: Reply): reply is Failure {
  return "code" in reply;
}

export function isTruncated({ stopReason }: Answer): boolean {
  return /^(max_tokens|context_exhausted|model_context_window_exceeded|pause_turn)$/.test(
    stopReason,
  );
}

/** `known` is what the exchange adds to the message. */
export function readMessage(message: unknown, known: Partial<Answer>): Reply {
  const { content, stop_reason, model, usage } = fieldsOf(message);
  if (!Array.isArray(content)) {
    return { code: "unexpected_response", message: "The server's answer is not a message." };
  }
  const calls = objectsIn(content).filter(({ type }) => String(type).endsWith("tool_use"));
  return {
    text: textOf(content),
    toolCalls: calls.map(({ name, input }) => ({ name: String(name), input })),
    stopReason: String(stop_reason),
    ranTools: calls.some(({ type }) => type !== "tool_use"),
    model: String(model),
    usage: fieldsOf(usage),
    ...known,
  };
}

export function failureOf(error: ZerolayerError): Failure {
  if (isTimeout(error)) return { code: "timeout", message: "It took longer than --timeout." };
  return { code: error.code, message: wordsOf(error) };
}
