// A real MCP server. With the argument `stdio` it runs as a command.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const say = (text) => ({ content: [{ type: "text", text }] });

export function createMcpServer() {
  const server = new McpServer({ name: "test", version: "1" });
  const inputSchema = { a: z.number(), b: z.number() };
  server.registerTool("add", { description: "Adds.", inputSchema }, ({ a, b }) => say(`${a + b}`));
  server.registerTool("self", {}, () =>
    say(JSON.stringify({ pid: process.pid, env: process.env })),
  );
  server.registerTool("meta", {}, ({ _meta }) => say(JSON.stringify(_meta)));
  let count = 0;
  server.registerTool("count", { inputSchema: { ms: z.number().optional() } }, async ({ ms }) => {
    const answer = say(`${++count}`);
    await new Promise((resolve) => setTimeout(resolve, ms));
    return answer;
  });
  server.registerTool("refuse", {}, () => ({ ...say("No."), isError: true }));
  server.registerTool("crash", {}, () => process.exit(1));
  server.registerTool("freeze", {}, () =>
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30_000),
  );
  return server;
}

if (process.argv[2] === "stdio") await createMcpServer().connect(new StdioServerTransport());
