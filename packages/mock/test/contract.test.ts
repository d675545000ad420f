import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { ChatAnthropic } from "@langchain/anthropic";
import { HumanMessage, ToolMessage } from "@langchain/core/messages";
import { generateText, jsonSchema, stepCountIs, streamText, tool } from "ai";
import { describe, expect } from "vitest";
import { test } from "../src/vitest/index.ts";
import { ask, TIDE } from "./support.ts";

// LangChain would send traces to its own service if the developer's shell told it to.
for (const name of Object.keys(process.env)) {
  if (/^LANG(CHAIN|SMITH)_/.test(name)) delete process.env[name];
}

const MODEL = "claude-fable-5-2";
const thinking = { type: "adaptive" };
const tide = async ({ port }) => `4.2 m at ${port}`;

/** Each runs a tool loop to its end, with one retry, and gives the last text. */
const AGENTS = {
  async "the official SDK"(baseURL, prompt, stream, run = tide) {
    const client = new Anthropic({ baseURL, apiKey: "test-key", maxRetries: 1 });
    const { name, description, input_schema: inputSchema } = TIDE;
    const tools = [betaTool({ name, description, inputSchema, run })];
    const request = ask(prompt, { model: MODEL, thinking, tools, stream });
    const { content } = await client.beta.messages.toolRunner(request).runUntilDone();
    return content.findLast(({ type }) => type === "text").text;
  },

  async "the Vercel AI SDK"(url, prompt, stream) {
    const options = {
      model: createAnthropic({ baseURL: `${url}/v1`, apiKey: "test-key" })(MODEL),
      tools: { [TIDE.name]: tool({ inputSchema: jsonSchema(TIDE.input_schema), execute: tide }) },
      providerOptions: { anthropic: { thinking } },
      stopWhen: stepCountIs(5),
      maxOutputTokens: 2048,
      maxRetries: 1,
      prompt,
    };
    if (!stream) return (await generateText(options)).text;
    const result = streamText({ ...options, onError() {} });
    for await (const part of result.fullStream) if (part.type === "error") throw part.error;
    return result.text;
  },

  async LangChain(anthropicApiUrl, prompt, streaming) {
    const options = { model: MODEL, maxTokens: 2048, thinking, streaming, maxRetries: 1 };

    const model = new ChatAnthropic({
      ...options,
      anthropicApiUrl,
      apiKey: "test-key",
    });
    const messages = [new HumanMessage(prompt)];
    for (;;) {
      const answer = await model
        .bindTools([TIDE])

        .invoke(messages);
      if (answer.tool_calls.length === 0) return answer.text;
      messages.push(answer);
      for (const { id, args } of answer.tool_calls)
        messages.push(new ToolMessage(await tide(args), id));
    }
  },
};

describe.each(Object.entries(AGENTS))("%s", (_, agent) => {
  test.for([false, true])(
    "runs a tool loop with no script, with stream: %s",
    async (stream, { mock }) => {
      const text = await agent(mock.url, "Use tide_height", stream);
      expect(text).toBe("tide_height returned: 4.2 m at example port");
      expect(mock).toHaveReceivedTimes(2);
    },
  );

  test.for([false, true])(
    "runs parallel and later calls, with stream: %s",
    async (stream, { mock }) => {
      const tool_calls = ["Brest", "Cork"].map((port) => ({ name: TIDE.name, input: { port } }));
      mock
        .when("tides")
        .reply({ text: "Looking.", tool_calls })
        .callTool(TIDE.name, { port: "Vigo" })
        .reply("Done");
      expect(await agent(mock.url, "The tides?", stream)).toBe("Done");
      for (const port of ["Brest", "Cork", "Vigo"])
        expect(mock).toHaveReceivedResult(TIDE.name, port);
    },
  );

  test.for([429, 529])("retries a %i", async (status, { mock }) => {
    mock.when().fail(status, { retry_after: 0.01 }).reply("Done");
    expect(await agent(mock.url, "Hi", false)).toBe("Done");
  });

  test.for(["error_event", "cut"])("fails on %s", async (fault, { mock }) => {
    mock.when().fault(fault);
    await expect(agent(mock.url, "Hi", true)).rejects.toBeDefined();
  });

  test.for(["pings", "split_chunks", "crlf", "no_space", "signature_only"])(
    "bears %s",
    async (fault, { mock }) => {
      mock.when().reply("Marée 🌊").fault(fault);
      expect(await agent(mock.url, "Hi", true)).toBe("Marée 🌊");
    },
  );
});

describe("the official tool runner", () => {
  const agent = AGENTS["the official SDK"];
  const threadsOf = (mock) =>
    mock.requests().map(({ request, response }) => `${request.thread.type} ${response.status}`);

  test("continues its thread", async ({ mock }) => {
    await agent(mock.url, "Use tide_height", false);
    expect(threadsOf(mock)).toEqual(["create 200", "continue 200"]);
  });

  test("replays a thread that expired while a tool ran", async ({ mock }) => {
    const slow = async () => mock.advance(301) ?? "late";
    expect(await agent(mock.url, "Use tide_height", true, slow)).toBe("tide_height returned: late");
    expect(threadsOf(mock)).toEqual(["create 200", "continue 404", "create 200"]);
  });

  test("resumes a paused turn", async ({ mock }) => {
    mock.when().reply({ text: "Searching", stop_reason: "pause_turn" }).reply("Done");
    expect(await agent(mock.url, "Hi", false)).toBe("Done");
  });
});
