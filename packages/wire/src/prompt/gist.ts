import { isObject } from "../json/values.ts";

/** What people know a request by: its latest user text. The request may have any shape. */
export function gistOf(request: unknown): string | undefined {
  if (!isObject(request) || !Array.isArray(request.messages)) return undefined;
  for (const message of request.messages.toReversed()) {
    if (!isObject(message) || message.role !== "user") continue;
    const texts = [message.content].flat().map((block) => (isObject(block) ? block.text : block));
    const text = texts.findLast((text) => typeof text === "string" && text.trim() !== "");
    if (text) return text as string;
  }
  return undefined;
}
