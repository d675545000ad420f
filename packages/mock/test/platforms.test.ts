// Anthropic's platform SDKs are large, so the tests that use them are in ../clients.
import { EventStreamCodec } from "@smithy/eventstream-codec";
import { expect, test } from "vitest";
import { ask, codeOf, start } from "./support.ts";

const BEDROCK = "/model/global.anthropic.claude-sonnet-4-6";
const VERTEX = "/v1/projects/p/locations/global/publishers/anthropic/models/claude-sonnet-4-6";
const body = (more) =>
  ask("Hi", { model: undefined, anthropic_version: "bedrock-2023-05-31", ...more });

async function framesOf(response) {
  const codec = new EventStreamCodec((bytes) => Buffer.from(bytes).toString(), Buffer.from);
  const frames = [];
  for (
    let rest = Buffer.from(await response.arrayBuffer());
    rest.length > 0;
    rest = rest.subarray(rest.readUInt32BE())
  ) {
    const { headers, body } = codec.decode(rest.subarray(0, rest.readUInt32BE()));
    const { bytes } = JSON.parse(Buffer.from(body));
    frames.push(bytes ? JSON.parse(atob(bytes)).type : headers[":exception-type"].value);
  }
  return frames;
}

test("Bedrock streams binary frames with no pings, and an error as an exception", async () => {
  const { mock, post } = await start();
  mock.when().reply("Hi").fault("pings").fault("split_chunks").reply().fault("error_event");
  const stream = () => post(body(), {}, `${BEDROCK}/invoke-with-response-stream`).then(framesOf);
  expect((await stream()).join(" ")).toBe(
    "message_start content_block_start content_block_delta content_block_stop message_delta message_stop",
  );
  expect(mock.requests()[0].response.json.content[0].text).toBe("Hi");
  expect((await stream()).at(-1)).toBe("serviceUnavailableException");
});

test("Bedrock takes betas from the body, and not from the header", async () => {
  const { send } = await start();
  const beta = "context-management-2025-06-27";
  const request = body({ context_management: { edits: [] } });
  const answer = await send({ ...request, anthropic_beta: [beta] }, {}, `${BEDROCK}/invoke`);
  expect(answer).toMatchObject({
    model: "claude-sonnet-4-6",
    context_management: { applied_edits: [] },
  });
  expect((await send(request, { "anthropic-beta": beta }, `${BEDROCK}/invoke`)).type).toBe("error");
});

test.for([
  [`${BEDROCK}/invoke`, body({ stream: true }), "platform-body"],
  [`${BEDROCK}/invoke`, ask("Hi", { model: BEDROCK.slice(7) }), "invalid_platform_body"],
  [
    `${BEDROCK}/invoke`,
    body({ tools: [{ type: "web_search_20250305", name: "web_search" }] }),
    /^platform-/,
  ],
  [`${BEDROCK}/count-tokens`, body(), "invalid_platform_body"],
  ["/model/anthropic.claude-sonnet-4-6/invoke", body(), "platform-model-id"],
  [`${VERTEX}:rawPredict`, body(), "platform-body"],
  [`${VERTEX}:rawPredict`, "[]", /./],
  ["/anthropic/v1/messages/batches", {}, "route_not_found"],
])("%s refuses %j", async ([path, request, code]) => {
  const { post } = await start();
  const response = await post(request, {}, path);
  expect(response.status).toBeLessThan(500);
  expect(codeOf(await response.json())).toMatch(code);
});

test("a file that is uploaded to Foundry can be used in a message there", async () => {
  const { mock, send } = await start();
  const body = new FormData();
  body.set(
    "file",
    new File(["High tide is at noon. ".repeat(5000)], "tides.txt", { type: "text/plain" }),
  );
  const headers = { "api-key": "test-key", "anthropic-version": "2023-06-01" };
  const uploaded = await fetch(`${mock.url}/anthropic/v1/files`, { method: "POST", headers, body });
  const source = { type: "file", file_id: (await uploaded.json()).id };
  const answer = await send(ask([{ type: "document", source }]), {}, "/anthropic/v1/messages");
  expect(answer.stop_reason).toBe("end_turn");
});
