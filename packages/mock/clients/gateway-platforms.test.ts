// Anthropic's platform SDKs are the reference for what the gateway sends to each cloud.
import { AnthropicAws } from "@anthropic-ai/aws-sdk";
import { AnthropicBedrock, AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk";
import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
import { AnthropicGoogleCloud } from "@anthropic-ai/google-cloud-sdk";
import Anthropic from "@anthropic-ai/sdk";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { openPlatform } from "../../gateway/src/upstream/platforms/open.ts";
import { AWS_ENV, PLATFORMS, startOn } from "../../gateway/test/platforms/support.ts";
import { HELD_KEY, MESSAGE, startUpstream } from "../../gateway/test/support/harness.ts";
import { JsonDocument } from "../../wire/src/json/editing.ts";

const { KEY_ID, SECRET, SESSION } = AWS_ENV;
const signing = { awsAccessKey: KEY_ID, awsSessionToken: SESSION, apiKey: null };
/** With this, the Google SDKs do not search for default credentials. */
const authClient = {
  getRequestHeaders: async () => new Headers({ authorization: `Bearer ${HELD_KEY}` }),
  getAccessToken: async () => ({ token: HELD_KEY }),
};
const withKey = { aws_keys: undefined, api_key_env: "UPSTREAM_KEY" };

/** For each platform: a model's id there, what its SDK's base URL ends in, and that SDK for some settings. */
const SDKS = {
  bedrock: [
    "us.anthropic.claude-haiku-4-5-20251001-v1:0",
    "",
    ({ region, aws_keys }, options) =>
      new AnthropicBedrock({
        ...options,
        awsRegion: region,
        ...(aws_keys ? { ...signing, awsSecretKey: SECRET } : { apiKey: HELD_KEY }),
      }),
  ],
  "bedrock-mantle": [
    "anthropic.claude-haiku-4-5",
    "/anthropic",
    ({ region, aws_keys }, options) =>
      new AnthropicBedrockMantle({
        ...options,
        awsRegion: region,
        ...(aws_keys ? { ...signing, awsSecretAccessKey: SECRET } : { apiKey: HELD_KEY }),
      }),
  ],
  aws: [
    "claude-haiku-4-5",
    "",
    ({ region, workspace, aws_keys }, options) =>
      new AnthropicAws({
        ...options,
        awsRegion: region,
        workspaceId: workspace,
        ...(aws_keys ? { ...signing, awsSecretAccessKey: SECRET } : { apiKey: HELD_KEY }),
      }),
  ],
  vertex: [
    "claude-haiku-4-5@20251001",
    "/v1",
    ({ region, project }, options) =>
      new AnthropicVertex({ ...options, region, projectId: project, authClient }),
  ],
  "google-cloud": [
    "claude-haiku-4-5",
    "",
    ({ project, workspace }, options) =>
      new AnthropicGoogleCloud({ ...options, project, workspaceId: workspace, authClient }),
  ],
  foundry: [
    "claude-haiku-4-5",
    "/anthropic",
    ({ resource }, options) =>
      new AnthropicFoundry({
        ...options,
        resource: options.baseURL ? null : resource,
        apiKey: HELD_KEY,
      }),
  ],
};

const UPSTREAMS = [
  ...Object.values(PLATFORMS),
  ...["bedrock", "bedrock-mantle", "aws"].map((name) => ({ ...PLATFORMS[name], ...withKey })),
  ...["us", "eu", "europe-west1"].map((region) => ({ ...PLATFORMS.vertex, region })),
];

const messages = [{ role: "user", content: 'Tide "tables" 🌊\n' }];
const ask = (model) => ({ model, max_tokens: 100, messages });
const betas = ["context-1m-2025-08-07", "interleaved-thinking-2025-05-14"];
const thinking = { type: "enabled", budget_tokens: 2000 };
const headers = { "anthropic-user-profile-id": "uprof_1", traceparent: "00-1-2-01" };
const ARN = "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1";

const CALLS = {
  "a message": (client, model) => client.messages.create(ask(model)),
  "a stream": (client, model) => client.messages.create({ stream: true, ...ask(model) }),
  "betas and a user profile": (client, model) =>
    client.beta.messages.create({ ...ask(model), betas }, { headers }),
  "a count": (client, model) => client.messages.countTokens({ model, messages }),
  "a count with thinking": (client, model) =>
    client.beta.messages.countTokens({ model, messages, thinking, betas }, { headers }),
  "a large message": (client, model) =>
    client.messages.create({ ...ask(model), system: "tide ".repeat(100_000) }),
  "an ARN": (client) => client.messages.create(ask(ARN)),
};

/** Each client has its own name, and the rest are the connection's. None of them is signed. */
const IGNORED =
  /^(user-agent|accept-(encoding|language)|sec-fetch-mode|connection|idempotency-key)$/;
const comparable = ({ url, text, headers }) => ({
  url,
  text,
  headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !IGNORED.test(name))),
});

beforeEach(
  () => void vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-01-04T12:00:00Z") }),
);
afterEach(() => void vi.useRealTimers());

describe.each(UPSTREAMS)("$platform in $region, with the key $api_key_env", (settings) => {
  const [id, path, openSdk] = SDKS[settings.platform];

  test.each(Object.entries(CALLS))(
    "%s has the SDK's path, body, headers and signature",
    async (_, call) => {
      const upstream = await startUpstream((response) =>
        response.writeHead(200, { "content-type": "application/json" }).end(MESSAGE),
      );
      const { url, key } = await startOn(settings, { upstream });
      await call(openSdk(settings, { baseURL: upstream.url + path, maxRetries: 0 }), id);
      await call(new Anthropic({ baseURL: url, apiKey: key, maxRetries: 0 }), "claude-haiku-4-5");
      const [theirs, ours] = upstream.seen.map(comparable);
      expect(ours).toEqual(theirs);
      expect(ours.headers.authorization ?? ours.headers["x-api-key"]).toMatch(
        settings.aws_keys ? /Signature=/ : HELD_KEY,
      );
    },
  );

  // Neither side opens a connection: each is given a function that only notes the address.
  test("the address is the SDK's", async () => {
    const urls = [];
    const fetch = async (url) => urls.push(`${url}`) && Response.json({});
    await openSdk(settings, { fetch, maxRetries: 0 }).messages.create(ask(id));
    const platform = await openPlatform({
      settings,
      apiKey: settings.api_key_env && HELD_KEY,
      env: {},
      readSecret: (_, name) => AWS_ENV[name],
      connect: (address) => ({
        send: async ({ url }) =>
          urls.push(address + url) && { status: 200, headers: {}, body: "{}" },
      }),
    });
    const body = JsonDocument.parse(Buffer.from(JSON.stringify(ask(id))));
    await platform.send({ method: "POST", url: "/v1/messages", headers: {}, body });
    expect(urls).toEqual([expect.stringMatching(/^https:/), urls[0]]);
  });
});
