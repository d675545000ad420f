import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { SERVER_NAME } from "../../core/fields.ts";

// The two forms of a gateway tool's call and result: MCP blocks for the caller, and ordinary ones
// for the upstream, which therefore never sees more than an MCP block can carry.

const MAX_PLACES = 256;

/**
 * In a turn that also calls the caller's tools, each gateway call's id ends in `--own-` and the
 * block indexes of the caller's calls. The Vercel AI SDK moves those calls behind the results when
 * it sends them back, and without the indexes they would seem to belong to the next turn.
 */
const PLACES = new RegExp(`--own((?:-\\d{1,6}){1,${MAX_PLACES}})$`);

/**
 * Ends a streamed turn in which the upstream failed. That turn is dropped when the content comes
 * back.
 */
export const BROKEN_TURN = "[This turn broke off.]";

/** `places` are the indexes of the caller's own calls in the same turn. */
export function showCall({ id, name, input }: JsonObject, places: number[]): JsonObject {
  return {
    type: "mcp_tool_use",
    id: places.length > 0 ? `${id}--own-${places.slice(0, MAX_PLACES).join("-")}` : id,
    name,
    server_name: SERVER_NAME,
    input: fieldsOf(input),
  };
}

export function placesIn({ id }: JsonObject): number[] {
  return PLACES.exec(String(id))?.[1]?.slice(1).split("-").map(Number) ?? [];
}

export function lowerCall(call: JsonObject): JsonObject {
  return { ...call, type: "tool_use", id: upstreamId(call.id), server_name: undefined };
}

export function lowerResult(result: JsonObject): JsonObject {
  const tool_use_id = upstreamId(result.tool_use_id);
  return { ...result, type: "tool_result", tool_use_id, is_error: result.is_error || undefined };
}

function upstreamId(id: unknown): unknown {
  return typeof id === "string" ? id.replace(PLACES, "") : id;
}
