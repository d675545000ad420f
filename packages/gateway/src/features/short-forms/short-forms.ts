import { isObject, type JsonObject, listOf, mapChanged } from "@zerolayer/wire/json";
import { type JsonDocument, type Outline, ROOT, sourceText } from "@zerolayer/wire/json/document";
import { hasRole, hasType } from "@zerolayer/wire/prompt";
import { badRequest } from "../../core/errors.ts";
import { isSet } from "../../core/fields.ts";
import type { Step } from "../../core/pipeline.ts";

const TOOL_CHOICES: unknown[] = ["auto", "any", "none"];

/**
 * Rewrites the short forms as standard ones. A body that has none is passed on as the same object.
 */
export const shortForms: Step = (call, next) => {
  const { body } = call;
  const choice = body.get("tool_choice");
  const changes = mayHaveShortMessages(body.outline) ? lowerMessages(body) : undefined;
  const tool_choice = TOOL_CHOICES.includes(choice) ? { type: choice } : undefined;
  if (!changes && !tool_choice) return next(call);
  body.refuseRepeatedKeys();
  // Later steps look at the outline without parsing, so it must show the standard form.
  const lowered = body.with({ ...changes, ...(tool_choice && { tool_choice }) });
  return next({ ...call, body: lowered.rewritten() });
};

/** False only if the outline proves that the messages are standard, so that they need no parsing. */
function mayHaveShortMessages(outline: Outline): boolean {
  const messages = outline.member(ROOT, "messages");
  if (messages === undefined) return false;
  if (outline.find("system").length > 0) {
    const [first] = outline.childrenOf(messages);
    if (first !== undefined && outline.is(outline.member(first, "role"), "system")) return true;
  }
  if (outline.find("tool").length > 0) return true;
  if (outline.find("tool_result").length === 0) return false;

  const isBlock = (item: number): boolean => {
    const type = outline.member(item, "type");
    return type !== undefined && outline.kindOf(type) === "string";
  };
  return outline.find("content").some((key) => {
    const content = outline.valueAt(key);
    const kind = outline.kindOf(content);
    if (kind === "array") return !outline.childrenOf(content).every(isBlock);
    return kind !== "string" && kind !== "null";
  });
}

function lowerMessages(body: JsonDocument): JsonObject | undefined {
  const given = listOf(body.get("messages"));
  let messages = mapChanged(given, lowerResults);
  if (messages.some((message) => hasRole(message, "tool"))) messages = mergeToolTurns(messages);
  const [first] = messages;
  if (!hasRole(first, "system")) return messages === given ? undefined : { messages };
  return { system: systemOf(first, body), messages: messages.slice(1) };
}

function systemOf(message: JsonObject, body: JsonDocument): unknown {
  if (isSet(body.get("system"))) {
    const cure = "A system message in first place stands for `system`, which is set too. Keep one.";
    throw badRequest("system_conflict", `messages.0: ${cure}`);
  }
  const stray = Object.keys(message).find((key) => key !== "role" && key !== "content");
  if (stray !== undefined) {
    const cure = "A system message in first place stands for `system`, and has only `content`.";
    throw badRequest("invalid_system_message", `messages.0.${stray}: ${cure}`);
  }
  return message.content;
}

function lowerResults(message: unknown): unknown {
  if (hasRole(message, "tool")) return lowerResult(message);
  if (!hasRole(message, "user") || !Array.isArray(message.content)) return message;
  const content = mapChanged<unknown>(message.content, (block) =>
    hasType(block, "tool_result") ? lowerResult(block) : block,
  );
  return content === message.content ? message : { ...message, content };
}

/** Free JSON becomes the text that it was sent as, so no number in it is rounded. */
function lowerResult(result: JsonObject): JsonObject {
  const { content } = result;
  const isBlock = (item: unknown): boolean => isObject(item) && typeof item.type === "string";
  const isStandard = Array.isArray(content)
    ? content.every(isBlock)
    : !isSet(content) || typeof content === "string";
  return isStandard ? result : { ...result, content: sourceText(result, "content") };
}

function mergeToolTurns(messages: readonly unknown[]): unknown[] {
  const merged: unknown[] = [];
  let results: unknown[] = [];
  for (const [index, message] of messages.entries()) {
    if (!hasRole(message, "tool")) {
      merged.push(message);
      continue;
    }
    if (!hasRole(messages[index - 1], "tool")) {
      results = [];
      merged.push({ role: "user", content: results });
    }
    results.push({ ...message, role: undefined, type: "tool_result" });
  }
  return merged;
}
