import { countTokensFields } from "@zerolayer/schema";
import { objectsIn } from "@zerolayer/wire/json";
import { JsonDocument, stringify } from "@zerolayer/wire/json/document";
import { estimateOverheadTokens } from "@zerolayer/wire/prompt";
import type { Answer } from "./answer.ts";
import type { Call } from "./call.ts";
import { findFields, mentions } from "./fields.ts";
import type { Send } from "./pipeline.ts";

const NO_SUCH_ROUTE = [404, 405, 501];
const IMAGE_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"];
/** The fields that bear on what the API adds to a prompt, apart from the messages. */
const OVERHEAD_FIELDS = [
  "model",
  "tools",
  "tool_choice",
  "thinking",
  "output_config",
  "output_format",
];

/**
 * More than a request's input can be, where an estimate might be less: no token is shorter than a
 * byte, and what the API adds is taken twice. Media and the tools that Anthropic defines have no such
 * bound, but for inline images if `perImage` gives one.
 */
export function inputCeiling(body: JsonDocument, perImage = Infinity): number {
  const { outline } = body;
  const hasOwnTools = objectsIn(body.get("tools")).every(
    ({ type }) => (type ?? "custom") === "custom",
  );
  if (!hasOwnTools) return Infinity;
  let size = body.byteLength;
  for (const { value: source } of findFields(body, "source")) {
    if (outline.kindOf(source) !== "object") continue;
    const type = outline.member(source, "type");
    if (outline.is(type, "text") || outline.is(type, "content")) continue;
    const [mediaType, data] = [
      outline.member(source, "media_type"),
      outline.member(source, "data"),
    ];
    if (!data || !IMAGE_TYPES.some((each) => outline.is(mediaType, each))) return Infinity;
    // Messages that have been read may have been changed, and may no longer hold the image's bytes.
    size += perImage - (body.unparsedItems("messages") ? outline.bytesOf(data).length : 0);
  }
  const needsMessages = mentions(body, "citations");
  const fields = needsMessages ? [...OVERHEAD_FIELDS, "messages"] : OVERHEAD_FIELDS;
  const request = Object.fromEntries(fields.map((field) => [field, body.get(field)]));
  return size + 2 * estimateOverheadTokens(request);
}

/** The upstream's count of a call's input. Else its refusal, or nothing if it has no way to count. */
export async function countInput(call: Call, send: Send): Promise<number | Answer | undefined> {
  const fields = Object.entries(call.body.value).filter(([key]) => countTokensFields.includes(key));
  const body = JsonDocument.parse(Buffer.from(stringify(Object.fromEntries(fields))));
  const answer = await send({ ...call, body, counting: true });
  if (answer.kind === "opaque") {
    return answer.status < 400 || NO_SUCH_ROUTE.includes(answer.status) ? undefined : answer;
  }
  const count = answer.kind === "whole" && answer.body.get("input_tokens");
  return Number.isSafeInteger(count) ? (count as number) : undefined;
}
