// Each part is rounded up on its own, so that the parts add up to the whole.
import { fieldsOf, isObject, type JsonObject, listOf } from "../../json/values.ts";
import { MAX_DEPTH } from "../../protocol/limits.ts";
import { isThinking } from "../blocks.ts";
import { sizeOfBuiltIn } from "./built-in-tools.ts";
import { sinceCompaction } from "./compaction.ts";
import type { TokenCosts } from "./costs.ts";
import { weighImage, weighPdf } from "./media.ts";
import { weighJson, weighText } from "./text.ts";
import { firstWithThinking, weighThinking } from "./thinking.ts";

export function countRequest(request: unknown, costs: TokenCosts): number {
  const { tools, system, messages, context_management } = fieldsOf(request);
  let count = countOverhead(request, costs) + countContent(system, costs);
  for (const tool of listOf(tools)) count += countTool(tool, costs);
  const read = sinceCompaction(listOf(messages));
  const thinksFrom = firstWithThinking(read, context_management, costs);
  for (let at = 0; at < read.length; at++) {
    count += countMessage(at < thinksFrom ? withoutThinking(read[at]) : read[at], costs);
  }
  return count;
}

function withoutThinking(message: unknown): unknown {
  const blocks = listOf(fieldsOf(message).content);
  if (!blocks.some(isThinking)) return message;
  return { content: blocks.filter((block) => !isThinking(block)) };
}

export function countOverhead(request: unknown, costs: TokenCosts): number {
  const { tools, tool_choice, thinking, output_config, output_format, messages } =
    fieldsOf(request);
  let cost = costs.request;
  if (listOf(tools).length > 0) {
    const { type } = fieldsOf(tool_choice);
    cost += costs.toolPrompt[type === "any" || type === "tool" ? "forced" : "unforced"];
  }
  let instructions = 0;
  if (fieldsOf(thinking).type === "enabled") instructions += costs.thinking;
  if (fieldsOf(output_config).task_budget) instructions += costs.taskBudget;
  if (asksForCitations(messages, 0)) instructions += costs.citations;
  const format = fieldsOf(output_config).format ?? output_format;
  if (isObject(format)) {
    instructions += costs.outputFormat;
    cost += costs.formatGrowth * weighJson(format.schema, costs);
  }
  return Math.ceil(cost + instructions * costs.instructionGrowth);
}

/** Looks through messages, their blocks, and the blocks inside tool results. */
function asksForCitations(items: unknown, depth: number): boolean {
  if (!Array.isArray(items)) return false;
  for (const item of items) {
    if (!isObject(item)) continue;
    if (isObject(item.citations) && item.citations.enabled === true) return true;
    if (depth < 2 && asksForCitations(item.content, depth + 1)) return true;
  }
  return false;
}

export function countTool(tool: unknown, costs: TokenCosts): number {
  if (!isObject(tool) || tool.defer_loading === true) return 0;
  if ((tool.type ?? "custom") !== "custom") {
    return Math.ceil(sizeOfBuiltIn(tool.type) * costs.instructionGrowth);
  }
  const prose = weighString(tool.name, costs) + weighString(tool.description, costs);
  const schema = weighJson(tool.input_schema, costs) + weighJson(tool.input_examples, costs);
  return Math.ceil(costs.tool + prose + schema);
}

export function countMessage(message: unknown, costs: TokenCosts): number {
  return Math.round(costs.message) + countContent(fieldsOf(message).content, costs);
}

/** Counts a string, a block, or an array of blocks. */
export function countContent(content: unknown, costs: TokenCosts, depth = 0): number {
  if (typeof content === "string") return Math.ceil(weighText(content, costs));
  if (depth > MAX_DEPTH) return 0;
  if (isObject(content)) return Math.ceil(weighBlock(content, costs, depth + 1));
  let count = 0;
  for (const block of listOf(content)) count += countContent(block, costs, depth + 1);
  return count;
}

function weighBlock(block: JsonObject, costs: TokenCosts, depth: number): number {
  switch (block.type) {
    case "text":
      return weighString(block.text, costs) + listOf(block.citations).length * costs.citation;
    case "thinking":
    case "redacted_thinking":
      return weighThinking(block, costs);
    case "compaction":
      return countContent(block.content, costs, depth);
    case "tool_use":
    case "server_tool_use":
    case "mcp_tool_use":
      return costs.toolUse + weighString(block.name, costs) + weighArguments(block.input, costs);
    case "tool_result":
    case "mcp_tool_result":
    case "web_search_tool_result":
    case "web_fetch_tool_result":
      return costs.toolResult + countContent(block.content, costs, depth);
    case "tool_reference":
    case "tool_addition":
      return costs.toolReference;
    case "image":
      return weighImage(fieldsOf(block.source), costs);
    case "document":
      return weighLabels(block, costs) + weighDocument(fieldsOf(block.source), costs, depth);
    case "search_result":
    case "web_fetch_result":
      return weighLabels(block, costs) + countContent(block.content, costs, depth);
    case "web_search_result": {
      const { encrypted_content: page } = block;
      return (
        weighLabels(block, costs) + (typeof page === "string" ? page.length : 0) * costs.encrypted
      );
    }
    default:
      // Moving a cache marker must not change a count.
      return weighJson({ ...block, cache_control: undefined }, costs);
  }
}

function weighString(value: unknown, costs: TokenCosts): number {
  return typeof value === "string" ? weighText(value, costs) : 0;
}

/** The model writes each argument between tags of its own: a string as it is, all else as JSON. */
function weighArguments(input: unknown, costs: TokenCosts): number {
  if (!isObject(input)) return weighJson(input, costs);
  let cost = 0;
  for (const name in input) {
    const value = input[name];
    cost += costs.argument + name.length * costs.keyCharacter;
    cost += typeof value === "string" ? weighText(value, costs) : weighJson(value, costs);
  }
  return cost;
}

/** The framing of a document or a search result, with the fields that tell the model what it is. */
function weighLabels({ title, context, url, source }: JsonObject, costs: TokenCosts): number {
  let cost = costs.document;
  for (const label of [title, context, url, source]) cost += weighString(label, costs);
  return cost;
}

function weighDocument(source: JsonObject, costs: TokenCosts, depth: number): number {
  const isText = source.type === "text" || source.type === "content";
  return isText ? countContent(source.data ?? source.content, costs, depth) : weighPdf(source);
}
