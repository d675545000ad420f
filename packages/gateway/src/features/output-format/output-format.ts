import { ZerolayerError } from "@zerolayer/wire";
import { isObject, objectsIn } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { hasType, textOf } from "@zerolayer/wire/prompt";
import { MAX_BODY_BYTES } from "@zerolayer/wire/protocol";
import { rewrite } from "../../core/answer.ts";
import { answerTooLarge } from "../../core/bytes.ts";
import { type Event, type EventStream, eventsIn } from "../../core/events.ts";
import { CONTEXT_EXHAUSTED } from "../../core/fields.ts";
import type { Feature } from "../../core/pipeline.ts";

/** With these stop reasons the message is not a final answer, so it is not checked. */
const NO_ANSWER = new Set<unknown>(["tool_use", "pause_turn", "refusal", "compaction"]);
/** The start of a Markdown code fence, perhaps with the name of a language. */
const FENCE_START = /^(?:`{3,}|~{3,})[ \t]*(?:[a-z][\w+-]{0,20}(?=[\s{[]))?/i;
/** A fence may end with more marks than it began with, or not at all. */
const FENCE_END = /(?:`{3,40}|~{3,40})$/;

/** Enforces `output_format: json` on the text that follows the message's last tool result. */
export const outputFormat: Feature = ({ selection }) => {
  const { format, profile = "" } = selection?.policy.outputFormat ?? {};
  if (format !== "json") return undefined;
  return async (call, next) => {
    const answer = await next(call);
    // A `max_tokens` of 0 only warms the cache.
    if (call.counting || call.body.get("max_tokens") === 0 || answer.status >= 300) return answer;
    if (answer.kind === "opaque") throw notJson(profile, undefined);
    return rewrite(answer, (events) => requireJson(events, profile, call.body));
  };
};

/**
 * Text flows as it comes, so an error can only take the ending's place. But text that opens with a
 * fence is held: the fence is removed only if that text turns out to be the answer, and valid.
 */
async function* requireJson(
  batches: EventStream,
  profile: string,
  body: JsonDocument,
): EventStream {
  let text = "";
  let followsResult = false;
  /** The first character of `text` that is not a space. */
  let opening: string | undefined;
  let held: Event[] = [];
  for await (const batch of batches) {
    let out: Event[] = [];
    const release = (events = held): void => {
      out = out.concat(events);
      held = [];
    };
    for (const event of eventsIn(batch)) {
      const { type, content_block: block, delta, message } = event;
      const startsText = hasType(block, "text");
      const isOfHeldText = startsText || (held.length > 0 && !block && "index" in event);
      if (isToolResult(block)) [text, opening, followsResult] = ["", undefined, true];
      const holds = isOfHeldText && (held.length > 0 || opening === undefined);
      let piece = isObject(message) ? textOf(objectsIn(message.content)) : "";
      if (startsText || hasType(delta, "text_delta"))
        piece = `${((block ?? delta) as Event).text ?? ""}`;
      text += piece;
      opening ??= /\S/.exec(piece)?.[0];

      if (holds) held.push(event);
      if (holds && (opening === undefined || "`~".includes(opening))) continue;
      if (type === "message_delta" && isObject(delta) && !NO_ANSWER.has(delta.stop_reason)) {
        const inner = held.length > 0 ? unfence(text.trim()) : undefined;
        if (inner && isJson(inner)) release(textBlock(held[0] as Event, inner));
        else if (!isJson(text) && (followsResult || !isJson(prefillOf(body) + text))) {
          yield [...out, ...held];
          throw notJson(profile, delta.stop_reason);
        }
      }
      if (type !== "ping") release();
      if (!holds) out.push(event);
    }
    if (text.length > MAX_BODY_BYTES) throw answerTooLarge();
    yield out;
  }
}

function unfence(text: string): string | undefined {
  const start = FENCE_START.exec(text)?.[0];
  return start && text.slice(start.length).replace(FENCE_END, "").trim();
}

/** The text that the answer continues, if the request ends with the assistant's own turn. */
function prefillOf(body: JsonDocument): string {
  const last = objectsIn(body.get("messages")).at(-1);
  if (last?.role !== "assistant") return "";
  if (typeof last.content === "string") return last.content;
  const blocks = objectsIn(last.content);
  return textOf(blocks.slice(blocks.findLastIndex(isToolResult) + 1));
}

function isToolResult(block: unknown): boolean {
  return isObject(block) && `${block.type}`.endsWith("tool_result");
}

/** The events of one text block, in the place of the block that `start` opens. */
function textBlock(start: Event, text: string): Event[] {
  const { index } = start;
  return [
    { ...start, content_block: { ...(start.content_block as Event), text: "" } },
    { type: "content_block_delta", index, delta: { type: "text_delta", text } },
    { type: "content_block_stop", index },
  ];
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The parser's own message quotes the text, and so is left out. */
function notJson(profile: string, stopReason: unknown): ZerolayerError {
  const isCut = stopReason === "max_tokens" || stopReason === CONTEXT_EXHAUSTED;
  const cure = isCut
    ? `It was cut off by ${stopReason}. Allow more tokens.`
    : "Give a schema in output_config.format.";
  const message = `\`${profile}\` requires JSON, and the model's answer does not parse. ${cure}`;
  return new ZerolayerError("invalid_output", message, { status: 502 });
}
