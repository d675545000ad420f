import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { MAX_READ_BYTES } from "../tool.ts";

export type McpTarget =
  | { command: string; args?: string[]; env: Record<string, string>; cwd: string }
  | { url: URL; headers: Record<string, string> };

/** A message cannot be read in part, so one over this ends the connection. */
const MAX_MESSAGE_BYTES = 4 * MAX_READ_BYTES;

/** `onLog` gets what a command writes to standard error. */
export function transportTo(target: McpTarget, onLog: (text: string) => void): Transport {
  if ("command" in target) {
    // Of the gateway's environment, the SDK passes on only PATH, HOME, USER and the like.
    const stdio = new StdioClientTransport({
      ...target,
      stderr: "pipe",
      maxBufferSize: MAX_MESSAGE_BYTES,
    });
    stdio.stderr?.on("data", (chunk: Buffer) => onLog(chunk.toString()));
    return stdio;
  }
  const http: Transport = new StreamableHTTPClientTransport(target.url, {
    requestInit: { headers: target.headers },
    fetch: async (url, init) =>
      bounded(await fetch(url, { ...init, redirect: "error" }), () => void http.close()),
  });
  return http;
}

function bounded(response: Response, onExcess: () => void): Response {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size <= MAX_MESSAGE_BYTES) return out.enqueue(chunk);
      out.terminate();
      onExcess();
    },
  });
  return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
}
