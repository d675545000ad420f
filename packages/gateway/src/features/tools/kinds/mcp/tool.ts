import {
  type Client,
  type Tool as Listed,
  ProtocolError,
  SdkError,
  SdkErrorCode,
} from "@modelcontextprotocol/client";
import { messageOf, nearest } from "@zerolayer/wire";
import { exactly } from "../../../../core/exact.ts";
import type { Definition, Invoke } from "../../tool.ts";
import { markIntegers } from "./integers.ts";
import { toOutput } from "./output.ts";
import { GATEWAY, type McpServer } from "./server.ts";

const LIST_TIMEOUT_MS = 60_000;
/** The signal carries the time limit, so the SDK's own is as long as a timer can be. */
const NO_TIMEOUT = 2 ** 31 - 1;

/**
 * Opens one tool of a server. Unless the config has described the tool, the server's description
 * is read now and never again, because a prompt that changes loses its cache.
 */
export async function mcpTool(
  server: McpServer,
  name: string,
  isDescribed: boolean,
): Promise<Partial<Definition> & { invoke: Invoke }> {
  const listed = isDescribed ? undefined : await findTool(server, name);
  // The input schema tells the SDK which arguments to repeat in headers. The output schema is left
  // out, since a result that misses it is still the only record of a call that has run.
  const toolDefinition = listed && { name, inputSchema: listed.inputSchema };
  const invoke: Invoke = async (input, { signal, account, trace }) => {
    // MCP carries the trace in `_meta` on any transport. The headers are for proxies and HTTP servers.
    const params = { name, arguments: markIntegers(exactly(input)), _meta: trace };
    const call = (client: Client) =>
      client.callTool(params, { signal, timeout: NO_TIMEOUT, toolDefinition, headers: trace });
    return toOutput(await server.use(account, call, signal).catch(explain));
  };
  return { invoke, description: listed?.description, input_schema: listed?.inputSchema };
}

async function findTool(server: McpServer, name: string): Promise<Listed> {
  const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
  const { tools } = await server
    .use(GATEWAY, (client) => client.listTools(undefined, { signal }), signal)
    .catch((error) => {
      throw new Error(
        `Its MCP server does not list its tools: ${messageOf(error)}\n${server.log}`.trim(),
      );
    });
  const found = tools.find((tool) => tool.name === name);
  if (found) return found;
  const names = tools.map((tool) => tool.name);
  const near = nearest(name, names);
  const cure = near ? `Did you mean \`${near}\`?` : `It has: ${names.join(", ") || "none"}.`;
  throw new Error(`Its MCP server has no tool \`${name}\`. ${cure}`);
}

/** Only what the server itself said is passed on. Other messages may name paths and addresses. */
function explain(error: unknown): never {
  if (error instanceof ProtocolError) throw new Error(`MCP error ${error.code}: ${error.message}`);
  const code = error instanceof SdkError ? error.code : undefined;
  if (code === SdkErrorCode.CapabilityNotSupported) {
    throw new Error("The tool asked for more input, which the gateway cannot give.");
  }
  if (code === SdkErrorCode.InvalidResult) {
    throw new Error(
      "The tool's server sent a result that is not valid MCP. The call may have run.",
    );
  }
  throw new Error("The connection to the tool's server failed. The call may or may not have run.");
}
