import type { JsonDocument } from "@zerolayer/wire/json/document";
import {
  estimateBlockTokens,
  estimateJsonTokens,
  estimateOverheadTokens,
} from "@zerolayer/wire/prompt";
import { findFields, mentions, modelOf } from "../../core/fields.ts";

/** The share of bytes that may be line breaks or may start a `\u` escape. */
const MAX_SPELT_OUT = 1 / 200;
const NEWLINE = 0x0a;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;
const SAMPLES = 1000;

/**
 * Estimates a request's input from its bytes, with no parsing. Returns nothing where the bytes would
 * mislead, and where the messages are parsed already, so that the full estimate costs little.
 */
export function roughInput(body: JsonDocument): number | undefined {
  const { outline } = body;
  const tools = body.has("tools") ? body.unparsedItems("tools") : [];
  if (!tools || !body.unparsedItems("messages") || isSpeltOut(outline.bytes)) return undefined;
  // The definitions of Anthropic's own tools are not in the request.
  const types = tools.flatMap((tool) => outline.member(tool, "type") ?? []);
  if (types.some((type) => !outline.is(type, "custom"))) return undefined;
  // Media, deferred tools and what precedes a compaction cost far less than their bytes suggest.
  const has = (field: string): boolean => findFields(body, field).length > 0;
  if (has("source") || has("defer_loading") || mentions(body, "compaction")) return undefined;

  const model = modelOf(body);
  const [tool_choice, thinking] = [body.get("tool_choice"), body.get("thinking")];
  let tokens = estimateOverheadTokens({ model, tools, tool_choice, thinking });
  for (const part of body.toParts()) tokens += estimateJsonTokens(part, model);
  // A thinking block's signature is not prompt text, but it encodes the full thinking. That is
  // counted if it is longer than the thinking that is shown.
  let unshown = 0;
  for (const { value } of findFields(body, "signature")) {
    const signature = outline.bytesOf(value);
    tokens -= estimateJsonTokens(signature, model);
    unshown += estimateBlockTokens({ type: "thinking", signature: signature.toString() }, model);
  }
  for (const { value } of unshown > 0 ? findFields(body, "thinking") : []) {
    unshown -= estimateJsonTokens(outline.bytesOf(value), model);
  }
  return Math.max(tokens, 0) + Math.max(unshown, 0);
}

/** Whether a JSON text is indented, or spells many characters as `\u` escapes. */
function isSpeltOut(bytes: Buffer): boolean {
  const step = Math.ceil(bytes.length / SAMPLES);
  let found = 0;
  for (let at = 0; at < bytes.length; at += step) {
    if (bytes[at] === NEWLINE || (bytes[at] === BACKSLASH && bytes[at + 1] === LETTER_U)) found++;
  }
  return found * step > bytes.length * MAX_SPELT_OUT;
}
