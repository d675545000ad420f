import type { ContentBlockParam, ToolResultContentBlock } from "@zerolayer/schema/beta";
import { isObject, type JsonObject } from "@zerolayer/wire/json";

// What guards can read. Whatever is not listed here as known counts as unreadable.

/**
 * - `text`: its strings are read, and may be rewritten.
 * - `call`, `signed`: its input, or its content, is read and never rewritten.
 * - `thought`: it is the upstream's own, and is not read on the way in.
 */
export type BlockKind = "text" | "call" | "signed" | "thought" | "unreadable";

type Nested = "web_search_result" | "code_execution_output" | "bash_code_execution_output";
export type BlockType = (ContentBlockParam | ToolResultContentBlock)["type"] | Nested;

/** The compiler asks for a line here when the schema gains a block. */
export const BLOCK_KINDS: Record<BlockType, BlockKind> = {
  text: "text",
  document: "text",
  search_result: "text",
  tool_result: "text",
  tool_reference: "text",
  browser_state: "text",
  mcp_tool_result: "text",
  mcp_tool_listing: "text",
  web_search_tool_result: "text",
  web_search_result: "text",
  web_fetch_tool_result: "text",
  code_execution_tool_result: "text",
  code_execution_output: "text",
  bash_code_execution_tool_result: "text",
  bash_code_execution_output: "text",
  text_editor_code_execution_tool_result: "text",
  tool_search_tool_result: "text",
  advisor_tool_result: "text",
  tool_addition: "text",
  tool_removal: "text",
  fallback: "text",
  tool_use: "call",
  server_tool_use: "call",
  mcp_tool_use: "call",
  compaction: "signed",
  thinking: "thought",
  redacted_thinking: "thought",
  image: "unreadable",
  container_upload: "unreadable",
};

export function kindOfBlock({ type }: JsonObject): BlockKind | undefined {
  return typeof type === "string" && Object.hasOwn(BLOCK_KINDS, type)
    ? BLOCK_KINDS[type as BlockType]
    : undefined;
}

const OPAQUE =
  /^(type|id|name|model|status|signature|media_type|error_code|cache_control|input_schema|encrypted_.*|.*_(id|name))$/;

/** Ids, names, signatures and settings. Any other field is read, whether it is known or not. */
export function isOpaqueField(key: string): boolean {
  return OPAQUE.test(key);
}

/** Base64, a URL or a file. A search result's `source` is a string, and is read. */
export function isUnreadableSource(source: unknown): boolean {
  return isObject(source) && source.type !== "text" && source.type !== "content";
}
