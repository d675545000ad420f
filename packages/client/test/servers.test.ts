import { createClient } from "@zerolayer/client";
import { envelope } from "@zerolayer/client/envelope";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { describe, expect, onTestFinished, test } from "vitest";
import { collect, KEY, request } from "./server.ts";

const tools = [{ name: "f", input_schema: { type: "object" } }];
const turn = { text: "Grüße, 世界 👋", tool_calls: [{ name: "f", input: { a: "bcdefgh" } }] };

async function start(options = {}) {
  const mock = await createMock();
  const gateway = await createGateway({ upstream: mock.url });
  onTestFinished(() => Promise.all([gateway.close(), mock.close()]));
  const [direct, client] = [mock, gateway].map(({ url }) =>
    createClient({ baseURL: url, apiKey: KEY, ...options }),
  );
  return { mock, direct, client };
}

describe("the mock's stream faults", () => {
  async function streamWith(fault) {
    const { mock, direct } = await start();
    mock.when().reply(turn).fault(fault);
    return direct.messages.stream({ ...request, tools }, { idleTimeout: 1000 });
  }

  test.each([
    ["error_event", "overloaded_error"],
    ["close", "incomplete_stream"],
    ["cut", "connection_failed"],
    ["stall", "idle_timeout"],
  ])("%s is %s", async (fault, code) => {
    await expect(collect(await streamWith(fault))).rejects.toMatchObject({ code });
  });

  const whole = [{ text: turn.text }, { input: { a: "bcdefgh" } }];
  const harmless = "pings unknown_event unknown_delta split_chunks crlf no_space double_stop";

  test.each([
    ...harmless.split(" ").map((fault) => [fault, { content: whole }]),
    ["unknown_block", { content: [{}, {}, {}] }],
    ["no_content", { content: [] }],
    ["empty_tool_input", { content: [whole[0], { input: {} }] }],
    ["truncated_tool_input", { stop_reason: "max_tokens" }],
    [
      "signature_only",
      { content: [{ thinking: "", signature: expect.stringMatching(/./) }, ...whole] },
    ],
  ])("%s still gives the message", async (fault, expected) => {
    expect(await (await streamWith(fault)).finalMessage()).toMatchObject(expected);
  });
});

test("a signed tool loop in the context version, through a retry", async () => {
  const { mock, client } = await start({ envelope: envelope(), apiVersion: "20241022" });
  mock.when().reply(turn).fail(529).reply("Done.");
  const { message, request: next } = await client.messages.runTools({
    ...request,
    context_profile: "financial-eu-gdpr",
    tools: [{ ...tools[0], run: ({ a }) => a }],
  });
  expect(message.content).toBe("Done.");
  expect(next.context_profile).toMatch(/^financial-eu-gdpr@/);
  expect(next.messages[2].content).toMatchObject([{ content: "bcdefgh" }]);
});

test("a signed count includes the profile", async () => {
  const { client } = await start({ envelope: envelope() });
  const { max_tokens: _, ...prompt } = request;
  const bare = await client.messages.countTokens(prompt);
  const profiled = await client.messages.countTokens({ ...prompt, context_profile: "default" });
  expect(profiled.input_tokens).toBeGreaterThan(bare.input_tokens);
});

test("small pages of profiles and models add up to a large one", async () => {
  const { client } = await start();
  for (const resource of [client.profiles, client.models]) {
    const { data } = await resource.list({ limit: 1000 });
    expect(data.length).toBeGreaterThan(4);
    expect(await collect(resource.list({ limit: 4 }))).toEqual(data);
  }
  expect(await client.profiles.retrieve("default@1")).toMatchObject({ name: "default" });
});
