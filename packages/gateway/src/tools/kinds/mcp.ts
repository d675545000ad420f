import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import {
  type CallToolResult,
  type ContentBlock,
  ErrorCode,
  type Tool as Listed,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { messageOf, nearest } from "@zerolayer/wire";
import { hasBigInteger } from "../../json/exact.ts";
import { describeBytes } from "../results/media.ts";
import type { Definition, Invoke, Output } from "../tool.ts";
import type { McpServer } from "./mcp-server.ts";

const LIST_TIMEOUT_MS = 60_000;
/** The signal carries the time limit, so the SDK's own is as long as a timer can be. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** Unless the config has described the tool, its server does, once: a prompt must not shift. */
export async function mcpTool(
  server: McpServer,
  name: string,
  isDescribed: boolean,
): Promise<Partial<Definition> & { invoke: Invoke }> {
  const invoke: Invoke = async (input, { signal }) => {
    if (hasBigInteger(input)) {
      throw new Error("An integer beyond 2^53 would reach this tool rounded. Give it as a string.");
    }
    const call = (client: Client) =>
      client.callTool({ name, arguments: input }, undefined, { signal, timeout: NO_TIMEOUT });
    return toOutput((await server.use(call, signal).catch(explain)) as CallToolResult);
  };
  if (isDescribed) return { invoke };

  const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
  const listed = await server
    .use((client) => listTools(client, signal), signal)
    .catch((error) => {
      throw new Error(
        `Its MCP server does not list its tools: ${messageOf(error)}\n${server.log}`.trim(),
      );
    });
  const found = listed.find((tool) => tool.name === name);
  if (found) return { invoke, description: found.description, input_schema: found.inputSchema };
  const names = listed.map((tool) => tool.name);
  const near = nearest(name, names);
  const cure = near ? `Did you mean \`${near}\`?` : `It has: ${names.join(", ")}.`;
  throw new Error(`Its MCP server has no tool \`${name}\`. ${cure}`);
}

async function listTools(client: Client, signal: AbortSignal, cursor?: string): Promise<Listed[]> {
  const { tools, nextCursor } = await client.listTools({ cursor }, { signal });
  return nextCursor ? [...tools, ...(await listTools(client, signal, nextCursor))] : tools;
}

/** Only what the server itself said is passed on. Other messages may name paths and addresses. */
function explain(error: unknown): never {
  if (error instanceof McpError && error.code !== ErrorCode.ConnectionClosed) throw error;
  throw new Error("The connection to the tool's server failed. The call may or may not have run.");
}

function toOutput({ content, structuredContent, isError }: CallToolResult): Output {
  const isBare = content.length === 0 && structuredContent;
  return { texts: isBare ? [JSON.stringify(structuredContent)] : content.map(toText), isError };
}

function toText(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return JSON.stringify(block);
  if (block.type !== "resource") {
    return describeBytes(Buffer.from(block.data, "base64"), { type: block.mimeType });
  }
  const { resource } = block;
  if ("text" in resource) return resource.text;
  const facts = { type: resource.mimeType, address: resource.uri };
  return describeBytes(Buffer.from(resource.blob, "base64"), facts);
}
