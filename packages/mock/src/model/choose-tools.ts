// Which tools a default reply calls. Frameworks get structured output by declaring an "answer tool",
// whose arguments are the answer. The mock has to recognise that tool, or their loops never end.
//
// A `tool_choice` of `any` calls the first tool. After results, it calls the answer tool, or else
// the last tool that has not been called. An answer tool is called again if its result is an error.

import type { MessageCreateParams } from "@zerolayer/schema/beta";
import type { ToolCall } from "@zerolayer/schema/mock";
import { protectiveModelFacts } from "@zerolayer/wire/prompt";
import { serverToolsOf, unpromptedCall } from "../server-tools/declared.ts";
import { type Conversation, toolsCalledThisTurn } from "./conversation.ts";
import { forbidsAllTools, mentionsIn } from "./mentions.ts";
import { isCallable, isDeferred, namedTools } from "./tools.ts";

/** The names that pydantic-ai, LangChain, the AI SDK and agent libraries give an answer tool. */
const ANSWER_NAME =
  /^(final_?(result|answer|response|output)(_.+)?|structured_?(output|response)|extract(-\d+)?|json)$/i;
/** The descriptions that pydantic-ai, instructor and LangChain give one that has none of its own. */
const ANSWER_DESCRIPTION =
  /^(?:The final response which ends this conversation|Correctly extracted `|A function available to call\.$)/;
/** Python frameworks name an answer tool after its class. */
const CLASS_NAME = /^[A-Z][a-zA-Z\d]*$/;

/** The calls of a default reply. Their arguments are made later. */
export function chooseCalls(conversation: Conversation): ToolCall[] {
  const { params, userText, results } = conversation;
  const choice = params.tool_choice ?? { type: "auto" };
  if (!(params.tools || params.mcp_servers) || choice.type === "none") return [];
  const answerTool = answerToolOf(params);
  if (choice.type === "auto" && results.length > 0) {
    return answerTool && awaitsAnswer(conversation, answerTool) ? [{ name: answerTool }] : [];
  }
  if (choice.type === "auto" && forbidsAllTools(userText)) {
    return answerTool ? [{ name: answerTool }] : [];
  }

  const clientTools = namedTools(params).filter(isCallable);
  const tools: ToolCall[] = [
    ...clientTools.map(({ name }) => ({ name })),
    ...serverToolsOf(params),
  ];
  if (choice.type === "tool") return tools.filter(({ name }) => name === choice.name).slice(0, 1);
  const { wanted, forbidden } = mentionsIn(userText, tools);
  const called = toolsCalledThisTurn(conversation);
  const isFresh = ({ name }: ToolCall): boolean => !called.has(name) && name !== answerTool;
  const asked = wanted.filter(isFresh);
  if (asked.length > 0) {
    return withToolSearch(choice.disable_parallel_tool_use ? asked.slice(0, 1) : asked, params);
  }

  const allowed = tools.filter((tool) => !forbidden.includes(tool));
  const answer = allowed.find(({ name }) => name === answerTool);
  if (choice.type === "auto") {
    const server = unpromptedCall(allowed, conversation);
    return [server, answer].filter((call) => call !== undefined);
  }
  // Some call is required. Frameworks put the tool that ends their loop last.
  const fresh = allowed.filter(isFresh);
  const forced = results.length > 0 ? (answer ?? fresh.at(-1) ?? allowed.at(-1)) : allowed[0];
  return forced ? withToolSearch([forced], params) : tools.slice(0, 1);
}

function answerToolOf(params: MessageCreateParams): string | undefined {
  const custom = (params.tools ?? []).filter((tool) => "input_schema" in tool);
  const known = custom.find(
    ({ name, description = "" }) => ANSWER_NAME.test(name) || ANSWER_DESCRIPTION.test(description),
  );
  if (known) return known.name;
  // Where a call cannot be forced, a framework declares its one tool and hopes for the call.
  const sole = params.tools?.length === 1 ? custom[0]?.name : undefined;
  return sole && CLASS_NAME.test(sole) && !canForce(params) ? sole : undefined;
}

function canForce({ model, thinking }: MessageCreateParams): boolean {
  const thinks = thinking !== undefined && thinking.type !== "disabled";
  return !thinks && protectiveModelFacts(model)?.forced_tool !== false;
}

/** An answer is due unless the last one was accepted and the user has said nothing since. */
function awaitsAnswer({ results, isNewText }: Conversation, answerTool: string): boolean {
  return isNewText || !results.some(({ name, isError }) => name === answerTool && !isError);
}

/** The model can call a deferred tool only after it has searched for it. */
function withToolSearch(calls: ToolCall[], params: MessageCreateParams): ToolCall[] {
  const search = serverToolsOf(params).find(({ name }) => name.startsWith("tool_search_tool_"));
  if (!search) return calls;
  const deferred = namedTools(params)
    .filter((tool) => isDeferred(tool) && calls.some(({ name }) => name === tool.name))
    .map(({ name }) => name);
  if (deferred.length === 0) return calls;
  const input = search.name.endsWith("regex")
    ? { pattern: deferred.join("|") }
    : { query: deferred.join(" ") };
  return [{ ...search, input }, ...calls.filter(({ name }) => name !== search.name)];
}
