// Estimates of token counts (docs/reference/tokens.md). None of these throws, whatever it is given.
import { isObject } from "../../json/values.ts";
import { costsOfModel, type TokenCosts } from "./costs.ts";
import { countAtLeast } from "./lower-bound.ts";
import { countContent, countMessage, countOverhead, countRequest, countTool } from "./prompt.ts";
import { cutText, weighBytes } from "./text.ts";

function costsOfRequest(request: unknown): TokenCosts {
  return costsOfModel(isObject(request) ? request.model : undefined);
}

/**
 * A request's input tokens: exactly the sum of its overhead, tools, system blocks and messages.
 * Like the API, it leaves out what stands before the last compaction block, and on an older model
 * the thinking of finished turns.
 */
export function estimateTokens(request: unknown): number {
  return countRequest(request, costsOfRequest(request));
}

/**
 * A number of input tokens that the request has beyond doubt. Use this, and never `estimateTokens`,
 * to refuse a request for good. It reads all of the text, so ask only once the estimate is too high.
 */
export function minimumTokens(request: unknown): number {
  return countAtLeast(request, costsOfRequest(request));
}

/** What the API adds to a prompt: its instructions for tools, thinking, citations and output. */
export function estimateOverheadTokens(request: unknown): number {
  return countOverhead(request, costsOfRequest(request));
}

/** One entry of `tools`. A deferred tool costs nothing. */
export function estimateToolTokens(tool: unknown, model: string): number {
  return countTool(tool, costsOfModel(model));
}

/** A message: the sum of its blocks, and of the framing that an empty message would cost. */
export function estimateMessageTokens(message: unknown, model: string): number {
  return countMessage(message, costsOfModel(model));
}

/** A block of `content` or `system`, or a whole `content` or `system`. */
export function estimateBlockTokens(block: unknown, model: string): number {
  return countContent(block, costsOfModel(model));
}

/** A text, which costs the same bare as in a text block. */
export function estimateTextTokens(text: string, model: string): number {
  return countContent(text, costsOfModel(model));
}

/** Any part of a request as the UTF-8 bytes of its JSON. This is rougher, and needs no parsing. */
export function estimateJsonTokens(bytes: Uint8Array, model: string): number {
  return Math.ceil(weighBytes(bytes, costsOfModel(model)));
}

/** The longest prefix whose estimate is at most `max`. It never splits a code point. */
export function cutToTokens(text: string, max: number, model: string): string {
  return cutText(text, Math.floor(max), costsOfModel(model));
}
