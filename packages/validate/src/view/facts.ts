// Questions about a request that several rules ask.

import type { SystemMessageParam, Tool, ToolUnion } from "@zerolayer/schema/beta";
import type { ModelSpec } from "@zerolayer/schema/models";
import type { JsonObject } from "@zerolayer/wire/json";
import { severityWithout } from "../options.ts";
import type { Key } from "../shape/fault.ts";
import type { BlockOf, Item } from "./item.ts";
import { itemOf, rootOf } from "./item.ts";
import type { View } from "./view.ts";

export function forcesTool({ params }: View): boolean {
  return params.tool_choice?.type === "any" || params.tool_choice?.type === "tool";
}

/** Thinking is on, for a model that would otherwise take sampling parameters. */
export function thinkingLimitsSampling({ params: { thinking }, model }: View): boolean {
  return (
    (thinking?.type === "enabled" || thinking?.type === "adaptive") &&
    model?.sampling !== "defaults_only"
  );
}

/** The schema that the answer must follow, under either of its names. */
export function outputFormatOf({ params }: View): { at: Key[]; schema: JsonObject } | undefined {
  const format = params.output_config?.format;
  if (format) return { at: ["output_config", "format", "schema"], schema: format.schema };
  return params.output_format
    ? { at: ["output_format", "schema"], schema: params.output_format.schema }
    : undefined;
}

export function isCustom(tool: ToolUnion): tool is Tool {
  return (tool.type ?? "custom") === "custom";
}

/** The names of the request's tools. Undefined if there may be others, which it does not name. */
export function toolNamesOf({ request, params, blocks, continues }: View): Set<string> | undefined {
  const addsTools = blocks.of("tool_addition").length > 0 || blocks.of("compaction").length > 0;
  if (addsTools || continues || request.mcp_servers || request.tools !== params.tools)
    return undefined;
  const names = (params.tools ?? []).map((each) => ("name" in each ? each.name : undefined));
  return names.includes(undefined) ? undefined : new Set(names as string[]);
}

export function isCited({ value }: Item<BlockOf<"document" | "search_result">>): boolean {
  return value.citations?.enabled === true;
}

/** A model's limit, as raised by the betas that the request has, or may have if it states none. */
export function limitOf(
  { model, options }: View,
  name: "context_window" | "max_output_tokens",
): { limit: number; ifBeta?: { beta: string; limit: number } } | undefined {
  const limit = model?.[name];
  if (limit === undefined) return undefined;
  const raised = model?.raised_limits?.find(
    (each) => each[name] && (options.inBatch || !each.batch_only),
  );
  if (!raised) return { limit };
  const ifBeta = { beta: raised.beta, limit: raised[name] as number };
  const severity = severityWithout([raised.beta], options);
  if (!severity) return { limit: ifBeta.limit };
  return severity === "warning" ? { limit, ifBeta } : { limit };
}

export function hasThinking({ blocks }: View): boolean {
  return blocks.of("thinking").length + blocks.of("redacted_thinking").length > 0;
}

/** Whether a model is known to be older than a month or a day, such as `2026-09`. */
export function isReleasedBefore(model: ModelSpec | undefined, date: string): boolean {
  return model?.released !== undefined && model.released < date;
}

/** The system messages that have their declared shape, with those that only set the effort. */
export function systemMessagesOf({ params }: View): Item<SystemMessageParam>[] {
  const found: Item<SystemMessageParam>[] = [];
  params.messages?.forEach((message, index) => {
    if (message.role === "system") found.push(itemOf(message, undefined, ["messages"], index));
  });
  return found;
}

/** The blocks that add or remove a tool, in the order of the conversation. */
export function toolChangesOf({ blocks }: View): Item<BlockOf<"tool_addition" | "tool_removal">>[] {
  return [...blocks.of("tool_addition"), ...blocks.of("tool_removal")].sort(
    (one, other) => rootOf(one).index - rootOf(other).index || one.index - other.index,
  );
}
