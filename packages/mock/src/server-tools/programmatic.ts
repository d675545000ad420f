// Programmatic tool calling: the model writes code, and the code calls the caller's tools. The answer
// stops at those calls with the code still open, and the next answer opens with the code's output.
import type { ContentBlock, MessageCreateParams, ToolUseBlock } from "@zerolayer/schema/beta";
import { stringifyExact } from "@zerolayer/wire/json";
import { blocksOf } from "@zerolayer/wire/prompt";
import type { Conversation } from "../model/conversation.ts";
import { namedTools } from "../model/tools.ts";
import { digest } from "../text.ts";
import { runCode } from "./code.ts";
import { declarationOf } from "./declared.ts";

/** The blocks for calls to the caller's tools. Code makes those that the model may not make itself. */
export function withCallingCode(
  calls: ToolUseBlock[],
  params: MessageCreateParams,
): ContentBlock[] {
  const fromCode = calls.filter(({ name }) => isOnlyForCode(name, params));
  if (fromCode.length === 0) return calls;
  const id = `srvtoolu_${digest(fromCode[0]?.id)}`;
  const code = fromCode
    .map(({ name, input }) => `print(await ${name}(${stringifyExact(input)}))`)
    .join("\n");
  const isFirstVersion =
    declarationOf("code_execution", params)?.type === "code_execution_20250825";
  const type = isFirstVersion ? "code_execution_20250825" : "code_execution_20260120";
  return [
    {
      type: "server_tool_use",
      id,
      name: "code_execution",
      input: { code },
      caller: { type: "direct" },
    },
    ...calls.map(
      (call): ToolUseBlock =>
        fromCode.includes(call) ? { ...call, caller: { type, tool_id: id } } : call,
    ),
  ];
}

function isOnlyForCode(name: string, params: MessageCreateParams): boolean {
  const tool = namedTools(params).find((each) => each.name === name);
  const callers = tool && "allowed_callers" in tool ? tool.allowed_callers : undefined;
  return (
    callers?.includes("direct") === false && declarationOf("code_execution", params) !== undefined
  );
}

/** The output of the code that waited for the request's results, unless the answer has it already. */
export function resumeCode(
  { params, results }: Conversation,
  answer: ContentBlock[],
): ContentBlock[] {
  if (!params.container || results.length === 0) return [];
  const last = params.messages.findLast(({ role }) => role === "assistant");
  const printed = new Map<string, string>();
  for (const call of blocksOf(last?.content)) {
    if (call.type !== "tool_use" || !call.caller || call.caller.type === "direct") continue;
    const { tool_id } = call.caller;
    const text = results.find(({ id }) => id === call.id)?.text ?? "";
    printed.set(tool_id, `${printed.get(tool_id) ?? ""}${text}\n`);
  }
  // A script may end the code itself, or have it make further calls.
  for (const block of answer) {
    if ("tool_use_id" in block) printed.delete(block.tool_use_id);
    if (block.type === "tool_use" && block.caller && "tool_id" in block.caller)
      printed.delete(block.caller.tool_id);
  }
  return [...printed].map(([tool_use_id, text]) => ({
    type: "code_execution_tool_result",
    tool_use_id,
    content: runCode({ text }),
  }));
}
