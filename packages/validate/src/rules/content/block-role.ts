import type { MessageParam } from "@zerolayer/schema/beta";
import { exchange, text, toolResult, toolUse } from "../../examples.ts";
import { splitAtResults } from "../../repair/split.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isTopLevel } from "../../view/blocks.ts";
import { type Item, locate, roleOf, rootOf } from "../../view/item.ts";

const HOMES = [
  ["tool_use", "assistant"],
  ["server_tool_use", "assistant"],
  ["thinking", "assistant"],
  ["redacted_thinking", "assistant"],
  ["tool_result", "user"],
  ["search_result", "user"],
  ["mcp_tool_use", "assistant"],
  ["web_search_tool_result", "assistant"],
  ["web_fetch_tool_result", "assistant"],
  ["code_execution_tool_result", "assistant"],
  ["bash_code_execution_tool_result", "assistant"],
  ["text_editor_code_execution_tool_result", "assistant"],
  ["tool_search_tool_result", "assistant"],
  ["advisor_tool_result", "assistant"],
  ["tool_addition", "system"],
  ["tool_removal", "system"],
] as const;

export const blockRole: RuleDefinition = {
  id: "block-role",
  summary: "Each block stands in a message of the role that may hold it.",
  explanation:
    "Calls, thinking and the results of server tools are the assistant's. Tool results and search results are the user's, and tool changes stand in system messages. Some frameworks store a call and its result in one assistant message. `repair` moves such a result to a user turn.",
  cure: "Move the block to a message of the right role.",
  repairable: true,
  failing: exchange([toolUse(), toolResult(), text("Noon.")], ["Thanks."]),
  passing: exchange([toolUse()], [toolResult()]),
  check({ blocks }, report) {
    const split = new Set<Item | undefined>();
    for (const [type, home] of HOMES) {
      for (const item of blocks.of(type)) {
        if (roleOf(item) === home || !isTopLevel(item)) continue;
        const splits = type === "tool_result" && !split.has(item.parent);
        split.add(item.parent);
        report({
          at: locate(item),
          message: `\`${type}\` blocks can only be in \`${home}\` messages`,
          fix: splits ? splitAtResults(rootOf(item) as Item<MessageParam>) : undefined,
        });
      }
    }
  },
};
