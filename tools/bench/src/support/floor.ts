import { join } from "node:path";
import { message, textBlock, usage } from "@zerolayer/mock/examples/beta";
import type { TlsConfig } from "@zerolayer/schema/gateway";
import { formatEvent, messageToEvents } from "@zerolayer/wire/stream";
import { PEERS } from "./paths.ts";
import { REPLY } from "./reply.ts";
import { CORE, type Server, startServer } from "./server.ts";

const ANSWER = message({
  content: [textBlock({ text: REPLY })],
  usage: usage({ input_tokens: 20, output_tokens: 250 }),
});
const FRAMES = messageToEvents(ANSWER).map(formatEvent);

/** The mock's floor: a bare server that parses the request and sends a fixed answer. */
export function startFloor(core: string): Promise<Server> {
  return startServer(core, [join(PEERS, "floor.js"), JSON.stringify(ANSWER), FRAMES.join("")]);
}

/** The gateways' upstream. A GET gives the number of paced deltas that it has sent. */
export function startUpstream(tls?: TlsConfig, used = ANSWER.usage): Promise<Server> {
  const answer = { ...ANSWER, usage: used };
  const frames = messageToEvents(answer).map(formatEvent);
  const [json, sse, opening] = [
    JSON.stringify(answer),
    frames.join(""),
    frames.slice(0, 2).join(""),
  ];
  const answers = JSON.stringify({ json, sse, opening, delta: frames[2], tls });
  return startServer(CORE.load, [join(PEERS, "upstream.js"), answers]);
}
