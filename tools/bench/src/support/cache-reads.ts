// Runs the same agent conversations against one mock, against three behind two gateways that share
// nothing, and against three in turn. Each mock has a prompt cache of its own.

import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import type { Message } from "@zerolayer/schema";
import { seededRandom } from "./random.ts";
import { HEADERS } from "./wrk.ts";

const SYSTEM = "You are a coding agent. Read before you write, and run the tests. ".repeat(150);
const TOOLS = [{ name: "read_file", input_schema: { type: "object" } }];

/** The tokens that were read from the cache, by set-up. The first is one upstream. */
export async function cacheReads(
  conversations: number,
  turns: number,
): Promise<Record<string, number>> {
  const run = async (mockCount: number, gatewayCount: number): Promise<number> => {
    const mocks = await Promise.all(Array.from({ length: mockCount }, () => createMock()));
    const upstreams = mocks.map(({ url }, index) => ({ name: `upstream-${index}`, url }));
    const gateways = await Promise.all(
      Array.from({ length: gatewayCount }, () => createGateway({ config: { upstreams }, env: {} })),
    );
    const urls = (gatewayCount > 0 ? gateways : mocks).map(({ url }) => url);
    const tokens = await converse(urls, conversations, turns);
    await Promise.all([...gateways, ...mocks].map((server) => server.close()));
    return tokens;
  };
  return {
    "One upstream": await run(1, 0),
    "Three, behind two gateways": await run(3, 2),
    "Three, round-robin": await run(3, 0),
  };
}

/** The conversations take their turns in a seeded order, and each request goes to the next URL. */
async function converse(urls: string[], conversations: number, turns: number): Promise<number> {
  const random = seededRandom(1);
  const open = Array.from({ length: conversations }, (_, index): unknown[] => [
    { role: "user", content: `Fix the failing test number ${index}.` },
  ]);
  let tokens = 0;
  for (let sent = 0; open.length > 0; sent++) {
    const at = Math.floor(random() * open.length);
    const messages = open[at] as unknown[];
    const request = { model: "claude-sonnet-4-6", max_tokens: 64, system: SYSTEM, tools: TOOLS };
    const response = await fetch(`${urls[sent % urls.length]}/v1/messages`, {
      method: "POST",
      headers: HEADERS,
      body: JSON.stringify({ ...request, messages, cache_control: { type: "ephemeral" } }),
    });
    tokens += ((await response.json()) as Message).usage.cache_read_input_tokens ?? 0;
    const id = `toolu_${sent}`;
    const content = `const value${sent} = compute(${sent});\n`.repeat(
      20 + Math.floor(random() * 200),
    );
    messages.push(
      { role: "assistant", content: [{ type: "tool_use", id, name: "read_file", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
    );
    if (messages.length > 2 * turns) open.splice(at, 1);
  }
  return tokens;
}
