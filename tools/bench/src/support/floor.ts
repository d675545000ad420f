import { join } from "node:path";
import { EventStreamCodec } from "@smithy/core/event-streams";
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
  const bedrock = Buffer.concat(messageToEvents(answer).map(bedrockFrameOf)).toString("base64");
  const answers = JSON.stringify({ json, sse, opening, delta: frames[2], bedrock, tls });
  return startServer(CORE.load, [join(PEERS, "upstream.js"), answers]);
}

/** Bedrock pads each payload with letters, whose number varies. */
function bedrockFrameOf(event: object, index: number): Uint8Array {
  const bytes = Buffer.from(JSON.stringify(event)).toString("base64");
  return new EventStreamCodec(String, (text: string) => Buffer.from(text)).encode({
    headers: {
      ":event-type": { type: "string", value: "chunk" },
      ":content-type": { type: "string", value: "application/json" },
      ":message-type": { type: "string", value: "event" },
    },
    body: Buffer.from(JSON.stringify({ bytes, p: "p".repeat(index % 60) })),
  });
}
