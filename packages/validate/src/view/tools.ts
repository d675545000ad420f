// Questions about a request's tools that several rules ask.
import type {
  BrowserToolset20260801,
  ComputerToolset20260801,
  ToolUnion,
} from "@zerolayer/schema/beta";
import { isToolset as hasToolsetType, isCalledFromCode, isWebTool } from "@zerolayer/wire/prompt";
import type { View } from "./view.ts";

export { isCalledFromCode, isWebTool };

export function isToolset(
  tool: ToolUnion,
): tool is BrowserToolset20260801 | ComputerToolset20260801 {
  return hasToolsetType(tool);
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
  const inline = blocks
    .of("tool_addition")
    .flatMap(({ value: { tool } }) => (tool.type === "tool_definition" ? tool.definition : []));
  return [...(params.tools ?? []), ...inline];
}
