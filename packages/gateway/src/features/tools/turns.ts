import { fieldsOf, type JsonObject, listOf } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { hasRole, hasType } from "@zerolayer/wire/prompt";
import { isGatewayToolCall } from "../../core/fields.ts";
import { BROKEN_TURN, lowerCall, lowerResult, placesIn } from "./blocks.ts";

/** One answer of the upstream's, and the results of the gateway's calls in it. */
interface Turn {
  blocks: unknown[];
  results: JsonObject[];
}

/**
 * Expands each message that a tool loop produced into the turns that the upstream saw. The loop
 * builds its own requests with this too, so a conversation that is sent back has the same prefix.
 */
export function withTurnsExpanded(body: JsonDocument): JsonDocument {
  const given = listOf(body.get("messages"));
  if (!given.some(isLoopMessage)) return body;
  const messages: unknown[] = [];
  /** Gateway results that go into the next user message, before the caller's own results. */
  let waiting: JsonObject[] = [];
  let followsResult = false;
  const lastAnswer = given.findLastIndex((message) => hasRole(message, "assistant"));
  for (const [index, message] of given.entries()) {
    if (!isLoopMessage(message)) {
      const content = waiting.length > 0 && [...waiting, ...contentOf(message)];
      messages.push(content ? { ...(message as JsonObject), content } : message);
      waiting = [];
      continue;
    }
    const following = given[index + 1];
    const turns = turnsOf(contentOf(message));
    const answers = hasRole(following, "user") && hasType(contentOf(following)[0], "tool_result");
    for (const [at, { blocks, results }] of turns.entries()) {
      messages.push(
        at === 0 ? { ...message, content: blocks } : { role: "assistant", content: blocks },
      );
      if (answers && at === turns.length - 1) waiting = results;
      else if (results.length > 0) messages.push({ role: "user", content: results });
    }
    if (index === lastAnswer) followsResult = turns.at(-1)?.results.length !== 0;
  }
  const choice = body.get("tool_choice");
  return body.with({ messages, tool_choice: followsResult ? unforced(choice) : choice });
}

function isLoopMessage(message: unknown): message is JsonObject {
  return hasRole(message, "assistant") && listOf(message.content).some(isGatewayToolCall);
}

function contentOf(message: unknown): readonly unknown[] {
  return listOf(fieldsOf(message).content);
}

/** Splits a loop's content into turns. Each ends with its consecutive results. */
function turnsOf(content: readonly unknown[]): Turn[] {
  const ids = new Set<unknown>();
  let turn: Turn = { blocks: [], results: [] };
  const turns = [turn];
  let places: number[] | undefined;
  let ownCalls = 0;
  for (const block of content) {
    if (hasType(block, "mcp_tool_result") && ids.has(block.tool_use_id)) {
      turn.results.push(lowerResult(block));
      continue;
    }
    if (turns.length > 1 && hasType(block, "text") && block.text === BROKEN_TURN) {
      turns.pop();
      turn = turns.at(-1) as Turn;
      continue;
    }
    const isOwnCall = hasType(block, "tool_use");
    const place = isOwnCall ? places?.[ownCalls] : undefined;
    if (turn.results.length > 0 && place === undefined) {
      [turn, places, ownCalls] = [{ blocks: [], results: [] }, undefined, 0];
      turns.push(turn);
    }
    if (isOwnCall) ownCalls++;
    if (isGatewayToolCall(block)) {
      ids.add(block.id);
      places ??= placesIn(block);
      turn.blocks.push(lowerCall(block));
    } else turn.blocks.splice(place ?? turn.blocks.length, 0, block);
  }
  return turns;
}

/** A choice that forced a call after every result would never let the model answer. */
function unforced(choice: unknown): unknown {
  const isForced = hasType(choice, "any") || hasType(choice, "tool");
  return isForced ? { ...(choice as JsonObject), type: "auto", name: undefined } : choice;
}
