import Anthropic from "@anthropic-ai/sdk";
import { onTestFinished } from "vitest";
import { createMock } from "../src/index.ts";

export const HEADERS = { "x-api-key": "test-key", "anthropic-version": "2023-06-01" };

export const TIDE = {
  name: "tide_height",
  description: "Gives the tide height at a port.",
  input_schema: { type: "object", properties: { port: { type: "string" } }, required: ["port"] },
};

export const WIND = { name: "wind", input_schema: { type: "object", properties: {} } };

export const ask = (text = "Hello", fields = {}) => ({
  model: "claude-sonnet-4-6",
  max_tokens: 2048,
  messages: [{ role: "user", content: text }],
  ...fields,
});

/** The request that follows an answer: the results of its calls, or more text. */
export function follow(request, answer, text = "Go on") {
  const results = answer.content
    .filter(({ type }) => type === "tool_use")
    .map(({ id }) => ({ type: "tool_result", tool_use_id: id, content: "4.2 m" }));
  const next = [
    { role: "assistant", content: structuredClone(answer.content) },
    { role: "user", content: results.length > 0 ? results : text },
  ];
  return { ...request, messages: [...request.messages, ...next] };
}

/** A mock for one test, with the official SDK and a raw client on it. */
export async function start(options = {}) {
  const mock = await createMock(options);
  onTestFinished(() => mock.close());
  const fetcher = options.listen === false ? mock.fetch : fetch;
  const client = new Anthropic({
    baseURL: mock.url,
    apiKey: "test-key",
    maxRetries: 0,
    fetch: fetcher,
  });
  const post = (body, headers = {}, path = "/v1/messages") =>
    fetcher(mock.url + path, {
      method: "POST",
      headers: { ...HEADERS, ...headers },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
  const send = async (...request) => (await post(...request)).json();
  return { mock, client, post, send };
}

export const codeOf = (answer) => answer.error?.details.error_code;
