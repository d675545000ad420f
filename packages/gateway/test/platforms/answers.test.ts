import { once } from "node:events";
import { expect, test } from "vitest";
import { HELD_KEY, question } from "../support/harness.ts";
import { chunkFrame, EVENT_STREAM, exceptionFrame } from "./frames.ts";
import { AWS_ENV, PLATFORMS, startOn } from "./support.ts";

const ACCOUNT = "123456789012";
const DENIED = `User: arn:aws:sts::${ACCOUNT}:assumed-role/gateway/a is not authorized to perform: bedrock:InvokeModel`;
const START = chunkFrame('{"type":"message_start","message":{"usage":{"input_tokens":9}}}');

const aws = (status, name, message) => ({
  status,
  headers: { "x-amzn-errortype": `${name}:http://example.com/`, "x-amzn-requestid": "id-1" },
  body: { message },
});
const google = (code, message) => ({ status: code, body: { error: { code, message } } });
const api = (status, type, message) => ({
  status,
  body: { type: "error", error: { type, message } },
});

async function answerTo(platform, { status, headers, body }) {
  const { post, logs } = await startOn(PLATFORMS[platform], {
    answer: (response, request) => {
      const text = typeof body === "string" ? body : JSON.stringify(body);
      const quoted = JSON.stringify(JSON.stringify(request.headers)).slice(1, -1);
      response
        .writeHead(status, { "retry-after": "7", ...headers })
        .end(text.replace("$headers", quoted));
    },
  });
  const answer = await post();
  const shown = JSON.stringify([answer, logs]);
  for (const secret of [...Object.values(AWS_ENV), HELD_KEY, ACCOUNT, "arn:aws", "secret-project"])
    expect(shown).not.toContain(secret);
  return answer;
}

test.each([
  [
    "bedrock",
    aws(400, "ValidationException", "max_tokens: Too big"),
    "400 invalid_request_error",
    /^max_tokens: Too big$/,
  ],
  ["bedrock", aws(429, "ThrottlingException", "Slow down"), "429 rate_limit_error", /Slow down/],
  ["bedrock", aws(400, "ServiceQuotaExceededException", "Quota"), "429 rate_limit_error", /Quota/],
  ["bedrock", aws(503, "ServiceUnavailableException", "Busy"), "529 overloaded_error", /Busy/],
  ["bedrock", aws(408, "ModelTimeoutException", "Slow"), "504 timeout_error", /Slow/],
  ["bedrock", aws(424, "ModelErrorException", "$headers"), "500 api_error", /redacted/],
  [
    "bedrock",
    aws(403, "AccessDeniedException", DENIED),
    "403 permission_error",
    /denied the gateway/,
  ],
  [
    "bedrock",
    aws(404, "ResourceNotFoundException", DENIED),
    "404 not_found_error",
    /^User: \[redacted\] is/,
  ],
  ["bedrock", { status: 502, body: "<h1>Bad Gateway</h1>" }, "502 api_error", /status 502/],
  [
    "bedrock-mantle",
    api(403, "permission_error", DENIED),
    "403 permission_error",
    /User: \[redacted\] is/,
  ],
  [
    "vertex",
    google(404, "Model `projects/secret-project/locations/x` not found"),
    "404 not_found_error",
    /not found/,
  ],
  ["vertex", { status: 429, body: [google(429, "Quota").body] }, "429 rate_limit_error", /^Quota$/],
  [
    "vertex",
    google(403, "API is not enabled in secret-project"),
    "403 permission_error",
    /denied the gateway/,
  ],
  ["vertex", api(529, "overloaded_error", "Overloaded"), "529 overloaded_error", /^Overloaded$/],
  [
    "foundry",
    { status: 429, body: { statusCode: 429, message: "Wait" } },
    "429 rate_limit_error",
    /Wait/,
  ],
])(
  "%s: an error has the API's shape and status (%#)",
  async (platform, given, outcome, message) => {
    const { status, json, headers } = await answerTo(platform, given);
    expect([`${status} ${json.error.type}`, json.type]).toEqual([outcome, "error"]);
    expect(json.error.message).toMatch(message);
    expect(headers).toMatchObject({ "retry-after": "7", "content-type": "application/json" });
    expect(headers["request-id"]).toMatch(given.headers ? "id-1" : /^req_/);
  },
);

test.each([
  ["bedrock", aws(403, "InvalidSignatureException", "It should have been $headers")],
  ["bedrock", aws(403, "ExpiredTokenException", "Expired")],
  ["bedrock", aws(403, "UnrecognizedClientException", "Who?")],
  ["bedrock", aws(403, "AccessDeniedException", "Bearer Token has expired")],
  [
    "aws",
    { ...aws(403, "Forbidden"), ...api(403, "permission_error", "The security token is invalid") },
  ],
  ["vertex", google(401, "$headers")],
  ["foundry", google(401, "Invalid subscription key")],
])("%s: refused credentials are the gateway's fault (%#)", async (platform, given) => {
  expect((await answerTo(platform, given)).outcome).toBe("502 upstream_key_refused");
});

test("an error in the API's shape keeps its bytes", async () => {
  const body =
    '{"type": "error", "error": {"type": "invalid_request_error", "message": "\\u0060a` is 200000000000 > 1"}}';
  expect((await answerTo("vertex", { status: 400, body })).text).toBe(body);
});

test("an exception in Bedrock's stream is an error event, with no ARN", async () => {
  const { post } = await startOn(PLATFORMS.bedrock, {
    answer: (response) =>
      response
        .writeHead(200, EVENT_STREAM)
        .end(Buffer.concat([START, exceptionFrame("throttlingException", DENIED)])),
  });
  expect((await post({ ...question, stream: true })).text).toMatch(
    /event: error\ndata: {"type":"error","error":{"type":"rate_limit_error","message":"User: \[redacted\] is .*\n\n$/,
  );
});

test("Bedrock's silence is filled with pings, and a caller who leaves hangs up on it", async () => {
  const closings = [];
  const { stream } = await startOn(PLATFORMS.bedrock, {
    answer(response) {
      closings.push(once(response, "close"));
      response.writeHead(200, EVENT_STREAM).write(START);
    },
  });
  let text = "";
  for await (const chunk of await stream()) {
    text += chunk;
    if (text.includes("ping")) break;
  }
  expect(text.match(/^event: .*/gm)).toEqual(["event: message_start", "event: ping"]);
  await closings[0];
});
