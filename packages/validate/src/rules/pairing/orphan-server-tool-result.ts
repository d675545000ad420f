import { exchange, searchCall, searchResult, text } from "../../examples.ts";
import { jsonOf, setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

/** What only the API can read is of no use as text. */
const readable = (key: string, value: unknown): unknown =>
  key.startsWith("encrypted_") ? undefined : value;

export const orphanServerToolResult: RuleDefinition = {
  id: "orphan-server-tool-result",
  summary: "A server tool's result follows its call.",
  explanation:
    "Code that keeps only the block types it knows drops `server_tool_use` and keeps the result.",
  cure: "Keep the call and its result together, or drop both.",
  repairable: true,
  failing: exchange([searchResult(), text("Noon.")], ["Thanks."]),
  passing: exchange([searchCall(), searchResult(), text("Noon.")], ["Thanks."]),
  check({ serverPairing, continues }, report) {
    if (continues) return;
    for (const result of serverPairing.orphans) {
      const { type, tool_use_id, content = "" } = result.value;
      const callType = type === "mcp_tool_result" ? "mcp_tool_use" : "server_tool_use";
      const words = `[Result of tool call ${tool_use_id}]\n${jsonOf(content, readable)}`;
      report({
        at: locate(result),
        message: `unexpected \`tool_use_id\` found in \`${type}\` blocks: ${tool_use_id}. Each \`${type}\` block must have a corresponding \`${callType}\` block before it.`,
        fix: setTo(
          locate(result),
          { type: "text", text: words },
          `Turned the result for ${tool_use_id} into text.`,
        ),
      });
    }
  },
};
