import type { ContentBlock, IncompleteContentBlock } from "@zerolayer/schema/beta";

/** What `incomplete_content` says of a block that was cut short. Not every kind has such a form. */
export function toIncomplete(block: ContentBlock, partialJson: string): IncompleteContentBlock[] {
  switch (block.type) {
    case "text": {
      const citations = block.citations?.length ? block.citations : null;
      return [{ ...block, type: "incomplete_text", citations }];
    }
    case "thinking":
      return [{ type: "incomplete_thinking", thinking: block.thinking }];
    case "tool_use":
    case "server_tool_use":
    case "mcp_tool_use": {
      const { type, id, input: _, ...call } = block;
      const toolset = type === "tool_use" ? { toolset_name: null } : {};
      const rest = { ...toolset, ...call, tool_use_id: id, partial_json: partialJson };
      return [{ type: `incomplete_${type}`, ...rest } as IncompleteContentBlock];
    }
    default:
      return [];
  }
}
