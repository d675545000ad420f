// Questions about a request's tools that several rules ask.

import type {
  BrowserToolset20260801,
  ComputerToolset20260801,
  ToolUnion,
} from "@zerolayer/schema/beta";
import { isToolset as hasToolsetType, isCalledFromCode, isWebTool } from "@zerolayer/wire/prompt";
import type { BlockIndex } from "./blocks.ts";
import type { BlockOf, Item } from "./item.ts";
import { childOf } from "./item.ts";
import type { View } from "./view.ts";

export { isCalledFromCode, isWebTool };

export type Toolset = BrowserToolset20260801 | ComputerToolset20260801;

export function isToolset(tool: ToolUnion): tool is Toolset {
  return hasToolsetType(tool);
}

export function isToolSearch({ type }: ToolUnion): boolean {
  return type?.startsWith("tool_search_") === true;
}

export function isDeferred(tool: ToolUnion): boolean {
  return childOf(tool, "defer_loading") === true;
}

/** The request declares code execution, or a web tool for which the API adds it. */
export function runsCode(tools: readonly ToolUnion[]): boolean {
  return tools.some(
    (tool) =>
      tool.type?.startsWith("code_execution") || (isWebTool(tool) && isCalledFromCode(tool)),
  );
}

/**
 * Every tool that the request declares, in `tools` or inline in a message. It is undefined if there
 * may be others: a thread or a compaction block holds them, or a fault hides them.
 */
export function declaredToolsOf({
  request,
  params,
  blocks,
  continues,
}: View): ToolUnion[] | undefined {
  const isHidden = request.tools !== params.tools || !params.messages;
  if (
    continues ||
    isHidden ||
    blocks.of("compaction").some(({ value }) => value.tool_changes?.length)
  )
    return undefined;
  return [...(params.tools ?? []), ...inlineToolsOf(blocks).map(({ tool }) => tool)];
}

/** The tools that system messages define, each with its `tool_addition` block. */
export function inlineToolsOf(
  blocks: BlockIndex,
): { item: Item<BlockOf<"tool_addition">>; tool: ToolUnion }[] {
  return blocks.of("tool_addition").flatMap((item) => {
    const { tool } = item.value;
    return tool.type === "tool_definition" ? { item, tool: tool.definition } : [];
  });
}
