import { nearest } from "@zerolayer/wire";
import { isObject, type JsonObject, listOf, objectsIn } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { Call } from "../../core/call.ts";
import { badRequest, forbidden } from "../../core/errors.ts";
import { SERVER_NAME } from "../../core/fields.ts";
import type { Tool, Tools } from "./tool.ts";
import { withTurnsExpanded } from "./turns.ts";

/**
 * Rewrites gateway tools as ordinary custom tools, and expands their earlier calls into turns. The
 * result has no `offered` if the request only sends earlier calls back.
 */
export function offerTools(call: Call, declared: Tools): { body: JsonDocument; offered?: Tools } {
  const { body, selection } = call;
  const isNamesake = objectsIn(body.get("mcp_servers")).some(({ name }) => name === SERVER_NAME);
  if (!selection?.policy.tools.length && !listOf(body.get("tools")).some(isReference)) {
    return { body: isNamesake ? body : withTurnsExpanded(body) };
  }
  if (isNamesake) {
    const message = `mcp_servers: The name \`${SERVER_NAME}\` marks the calls of gateway tools. Give this server another.`;
    throw badRequest("tool_name_conflict", message);
  }
  const [offered, tools] = resolveTools(call, declared);
  return { body: withTurnsExpanded(body.with({ tools })), offered };
}

function isReference(tool: unknown): tool is JsonObject {
  return isObject(tool) && tool.type === "gateway";
}

/** The request's tools keep their places, and the profiles' follow. */
function resolveTools(call: Call, declared: Tools): [Tools, unknown[]] {
  const given = call.body.get("tools") ?? [];
  if (!Array.isArray(given)) throw badRequest("invalid_tools", "tools: Must be a list.");
  const tools = new Map<string, Tool>();
  const define = (name: string, place: string, cache_control?: unknown): JsonObject[] => {
    if (tools.has(name)) return [];
    const tool = find(name, place, call, declared);
    tools.set(name, tool);
    return [{ ...tool.definition, cache_control }];
  };
  const definitions = [
    ...given.flatMap((tool: unknown, index) => {
      if (!isReference(tool)) return [tool];
      return define(nameOf(tool, `tools.${index}`), `tools.${index}.name`, tool.cache_control);
    }),
    ...(call.selection?.policy.tools ?? []).flatMap((name) =>
      define(name, "The profile's `tools`"),
    ),
  ];

  const clash = given.findIndex((tool) => !isReference(tool) && tools.has(tool?.name));
  if (clash === -1) return [tools, definitions];
  const message = `tools.${clash}.name: \`${given[clash].name}\` is also a gateway tool of this request, so a call could mean either. Rename yours.`;
  throw badRequest("tool_name_conflict", message);
}

function nameOf(reference: JsonObject, place: string): string {
  const { type: _, cache_control: __, name, ...rest } = reference;
  const stray = typeof name === "string" ? Object.keys(rest)[0] : "name";
  if (stray === undefined) return name as string;
  const message = `${place}.${stray}: A gateway tool has a \`name\` and may have \`cache_control\`. The gateway's config says the rest.`;
  throw badRequest("invalid_gateway_tool", message);
}

function find(name: string, place: string, { exchange, selection }: Call, declared: Tools): Tool {
  const { key } = exchange.caller;
  // A key that pins or lists profiles may use their tools with no grant.
  const given = (key?.pin ?? key?.profiles) ? selection?.policy.tools : [];
  const mayUse = (each: string): unknown =>
    !key || key.tools?.includes(each) || given?.includes(each);
  const quoted = JSON.stringify(name.slice(0, 128));
  // This comes first, so that a key cannot learn which tools there are.
  if (!mayUse(name)) {
    const message = `${place}: The key may not use the gateway tool ${quoted}. Use a key that was granted the tool, or that lists or pins a profile which has it.`;
    throw forbidden("tool_not_allowed", message);
  }
  const tool = declared.get(name);
  if (tool) return tool;
  const near = nearest(name, [...declared.keys()].filter(mayUse));
  const cure = near
    ? `Did you mean "${near}"?`
    : "Declare it in the `tools` of the gateway's config.";
  throw badRequest("unknown_tool", `${place}: The gateway has no tool ${quoted}. ${cure}`);
}
