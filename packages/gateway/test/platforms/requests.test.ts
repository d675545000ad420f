import { createMock } from "@zerolayer/mock";
import { modelTable } from "@zerolayer/schema";
import { check } from "@zerolayer/validate";
import { describe, expect, onTestFinished, test } from "vitest";
import { question } from "../support/harness.ts";
import { PLATFORMS, startOn } from "./support.ts";

const { bedrock, vertex } = PLATFORMS;
const COUNT = "/v1/messages/count_tokens";

async function startMock() {
  const mock = await createMock();
  onTestFinished(() => mock.close());
  return mock;
}

describe.each(Object.entries(PLATFORMS))("on %s", (_, settings) => {
  test("a message, a stream and a count are those of the API", async () => {
    const { post } = await startOn(settings, { upstream: await startMock() });
    const whole = await post();
    expect([whole.status, whole.json.type]).toEqual([200, "message"]);
    expect(whole.headers["request-id"]).toMatch(/^req_/);
    expect(Object.keys(whole.headers).join()).not.toMatch(/amz|apim/);

    const streamed = await post({ ...question, stream: true });
    expect(streamed.headers["content-type"]).toMatch(/^text\/event-stream/);
    expect(streamed.text).toMatch(/^event: message_start\n.*event: message_stop\n.*\n\n$/s);

    const count = await post({ ...question, max_tokens: undefined }, {}, COUNT);
    expect(count.json).toEqual({ input_tokens: whole.json.usage.input_tokens });
  });

  test("what is not translated keeps its bytes, and the caller's key stays behind", async () => {
    const { post, upstream, key } = await startOn(settings);
    const kept =
      '"messages" : [ {"role":"user","content":"\\u00e9 é"} ], "n":{"2":1.0,"1":12345678901234567890}';
    await post(`{"model":"claude-sonnet-4-6","max_tokens":1,${kept}}`);
    expect(upstream.seen[0].text).toContain(kept);
    expect(JSON.stringify(upstream.seen[0].headers)).not.toContain(key);
  });
});

test("Bedrock gets the version, the betas and the user profile in the body", async () => {
  const { post, upstream } = await startOn({ ...bedrock, drop_betas: ["mine-2027-01-01"] });
  const betas = "advanced-tool-use-2025-11-20, oauth-2025-04-20,mine-2027-01-01,new-2027-01-01";
  const headers = { "anthropic-beta": betas, "anthropic-user-profile-id": "uprof_1" };
  await post({ ...question, stream: false }, headers, "/v1/messages?beta=true");
  await post(question, { "anthropic-version": "2026-10-21", "anthropic-beta": "oauth-2025-04-20" });

  const { model: _, ...rest } = question;
  const [first, second] = upstream.seen;
  expect(first.url).toBe("/model/us.anthropic.claude-sonnet-4-6/invoke");
  expect(first.json()).toEqual({
    ...rest,
    anthropic_version: "bedrock-2023-05-31",
    anthropic_beta: ["tool-search-tool-2025-10-19", "new-2027-01-01"],
    user_profile_id: "uprof_1",
  });
  expect(second.json()).toEqual({ ...rest, anthropic_version: "2026-10-21" });
  expect(Object.keys(second.headers).join()).not.toContain("anthropic-");
});

test("a large body is signed as it is sent, and a header that is not ASCII is not", async () => {
  const { post, upstream } = await startOn(bedrock);
  const messages = [{ role: "user", content: "tide ".repeat(100_000) }];
  await post(Buffer.from(JSON.stringify({ ...question, messages })), { "x-app": "caf\xe9" });
  const [{ headers, bytes }] = upstream.seen;
  const hash = Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
  expect([headers["x-amz-content-sha256"], headers["x-app"]]).toEqual([hash, "caf\xe9"]);
  expect(headers.authorization).not.toContain("x-app");
});

const ARN = "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1";
test.each([
  [{ region: "eu-west-1" }, "claude-haiku-4-5", "eu.anthropic.claude-haiku-4-5-20251001-v1:0"],
  [{ region: "ap-northeast-1" }, "claude-opus-4-6", "jp.anthropic.claude-opus-4-6-v1"],
  [{ region: "us-gov-west-1" }, "claude-opus-9", "us-gov.anthropic.claude-opus-9"],
  [{ region: "ca-central-1" }, "claude-opus-5", "anthropic.claude-opus-5"],
  [{ inference_profile: "global" }, "claude-opus-5", "global.anthropic.claude-opus-5"],
  [{ inference_profile: "none" }, "claude-opus-5", "anthropic.claude-opus-5"],
  [{}, "eu.anthropic.claude-opus-5", "eu.anthropic.claude-opus-5"],
  [{}, ARN, ARN.replace("/", "%2F")],
  [{}, "../x?y#z;%é", "..%2Fx%3Fy%23z%3B%25%C3%A9"],
])("on Bedrock with %j, %s is %s", async (settings, model, id) => {
  const { post, upstream } = await startOn({ ...bedrock, ...settings });
  await post({ ...question, model });
  expect(upstream.seen[0].url).toBe(`/model/${id}/invoke`);
});

test.each(["", "/v1", "/v1/"])("Vertex is reached at a url that ends in %j", async (path) => {
  const { post, upstream } = await startOn(vertex, { path });
  await post({ ...question, model: "claude-haiku-4-5" });
  expect(upstream.seen[0].url).toBe(
    "/v1/projects/dummy/locations/global/publishers/anthropic/models/claude-haiku-4-5@20251001:rawPredict",
  );
});

test.each([undefined, 5, "", "..", "\ud800", "a".repeat(3000)])(
  "a model that cannot stand in a URL is refused (%#)",
  async (model) => {
    const { post, upstream } = await startOn(bedrock);
    expect((await post({ ...question, model })).outcome).toBe("400 invalid_model_id");
    expect(upstream.seen).toEqual([]);
  },
);

const withBlock = (block) => ({ messages: [{ role: "user", content: [block] }] });
const image = (source) => withBlock({ type: "image", source });
const tool = { name: "f", input_schema: { type: "object" } };
const USES = {
  "URL sources": image({ type: "url", url: "https://example.com/a.png" }),
  "file sources": withBlock({ type: "container_upload", file_id: "file_1" }),
  "web search": { tools: [tool, { type: "web_search_20250305", name: "web_search" }] },
  "programmatic tool calling": {
    tools: [{ ...tool, allowed_callers: ["code_execution_20250825"] }],
  },
  skills: { container: { skills: [{ type: "anthropic", skill_id: "pdf" }] } },
  "the MCP connector": { mcp_servers: [{ type: "url", name: "a", url: "https://example.com" }] },
  "a top-level `cache_control`": { cache_control: { type: "ephemeral" } },
  "fast mode": { speed: "fast" },
  // These only look like uses.
  none: {
    speed: "standard",
    mcp_servers: [],
    tools: [{ name: "f", input_schema: { type: "object", default: { source: { type: "url" } } } }],
    ...withBlock({ type: "text", text: "container_upload" }),
  },
};

test.each(modelTable.platforms.map(({ id }) => id))(
  "%s is sent nothing that the checker says it lacks",
  async (platform) => {
    const { post, upstream } = await startOn(PLATFORMS[platform]);
    let served = 0;
    for (const [name, use] of Object.entries(USES)) {
      const request = { ...question, ...use };
      const isLacked = check(request, { platform }).diagnostics.some(
        ({ rule, severity }) => rule === "platform-limits" && severity === "error",
      );
      expect(isLacked || platform !== "bedrock" || name === "none").toBe(true);
      const { status, json } = await post(request);
      expect([name, status]).toEqual([name, isLacked ? 400 : 200]);
      if (isLacked) expect(json.error.message).toContain(`lacks ${name}`);
      else served++;
    }
    expect(upstream.seen.length).toBe(served);
  },
);

test("a route, a model or a size that the platform lacks is named", async () => {
  const { get, post, upstream } = await startOn(PLATFORMS["bedrock-mantle"]);
  const runtime = await startOn(bedrock);
  const data = "A".repeat(5 * 2 ** 20 + 4);
  const answers = [
    await get("/v1/models"),
    await post({ ...question, model: "claude-fable-5-2" }),
    await post({ ...question, ...image({ type: "base64", media_type: "image/png", data }) }),
    await runtime.post({ ...question, system: data.repeat(4) }),
  ];
  expect(answers.map(({ json }) => json.error.message.split("lacks ")[1])).toEqual([
    "the Models API.",
    'the model "claude-fable-5-2".',
    "room for an image over 5 MB.",
    "room for a request over 20 MB.",
  ]);
  expect([...upstream.seen, ...runtime.upstream.seen]).toEqual([]);
});

test("Claude Platform on AWS lists models, in the config's workspace", async () => {
  const { get, upstream } = await startOn(PLATFORMS.aws);
  await get("/v1/models?after_id=a+b%zz");
  expect(upstream.seen[0]).toMatchObject({
    url: "/v1/models?after_id=a%20b%25zz",
    headers: { "anthropic-workspace-id": "wrkspc_01" },
  });
});

test.each([
  [{ ...bedrock, region: undefined }, /needs a `region`/],
  [{ ...bedrock, region: "evil.example.com/" }, /region/],
  [{ ...bedrock, project: "p" }, /only for an upstream whose `platform` is vertex or google-cloud/],
  [{ region: "us-east-1" }, /only for an upstream whose `platform`/],
  [{ ...bedrock, aws_profile: "p" }, /`aws_keys` names the credentials already/],
  [
    { ...bedrock, aws_keys: { access_key_id_env: "NO", secret_access_key_env: "NO" } },
    /NO is not set/,
  ],
  [{ ...vertex, project: undefined }, /needs a `project`/],
  [
    { ...vertex, api_key_env: undefined, credentials_file: "keys.json" },
    /not a JSON file of Google/,
  ],
])("a wrong config is refused (%#)", async (settings, message) => {
  await expect(startOn(settings)).rejects.toThrow(message);
});
