import { type JsonObject, listOf } from "@zerolayer/wire/json";
import { hasRole } from "@zerolayer/wire/prompt";
import type { Call } from "../../../core/call.ts";

const GO_ON =
  "Your reply was stopped where it ends above, and the reader has seen it that far. Continue from that very point. Do not repeat it, apologise or mention this note.";
const START_AGAIN = "Reply to the conversation above. Do not mention this note.";

/**
 * The call that continues an answer under an instruction. It is a turn of its own, since current
 * models take no prefill. There is none after a tool call, which only its result may follow.
 */
export function continuationOf(
  call: Call,
  said: readonly JsonObject[],
  instruction: string,
): { call: Call; note: string } | undefined {
  if (said.some(({ type }) => type === "tool_use")) return undefined;
  // A turn may not end in thinking.
  const content = said.slice(0, said.findLastIndex(({ type }) => type === "text") + 1);
  const messages = [...listOf(call.body.get("messages"))];
  if (content.length > 0) messages.push({ role: "assistant", content });

  const note = `${instruction}\n\n${content.length > 0 ? GO_ON : START_AGAIN}`;
  // Only an assistant's turn may follow a system message.
  const role = hasRole(messages.at(-1), "system") ? "system" : "user";
  messages.push({ role, content: [{ type: "text", text: note }] });
  return { call: { ...call, body: call.body.with({ messages }) }, note };
}
