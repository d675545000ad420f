import { isObject } from "@zerolayer/wire/json";
import { type JsonDocument, ROOT, type Token } from "@zerolayer/wire/json/document";
import { textOf } from "@zerolayer/wire/prompt";

/** What every turn of a conversation has in common, however its blocks and markers are written. */
export function openingOf(body: JsonDocument): [user: unknown, text: string] {
  const { outline } = body;
  const first = messagesIn(body).find((message) =>
    outline.is(outline.member(message, "role"), "user"),
  );
  const content = first && outline.member(first, "content");
  const metadata = body.get("metadata");
  const text = textOf(content && outline.parse(content));
  return [isObject(metadata) ? metadata.user_id : undefined, text];
}

/** Whether a request has an earlier answer in it, and so is not a conversation's first. */
export function isUnderWay(body: JsonDocument): boolean {
  const { outline } = body;
  return messagesIn(body).some((message) =>
    outline.is(outline.member(message, "role"), "assistant"),
  );
}

export function messagesIn({ outline }: JsonDocument): Token[] {
  const messages = outline.member(ROOT, "messages");
  return messages === undefined ? [] : outline.childrenOf(messages);
}
