// Each cloud's library is sent to a token server on loopback, and its other sources are turned off.
// The gateway is the built CLI, so these also show that the libraries work once they are bundled.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { MESSAGE, startUpstream } from "../support/harness.ts";
import { PLATFORMS, serveOn, startProxy } from "./support.ts";

const IDENTITY = "the-workload's-own-token";
const JSON_TYPE = { "content-type": "application/json" };
const inAnHour = () => new Date(Date.now() + 3_600_000);
const setEnv = (env) => Object.entries(env).map(([name, value]) => vi.stubEnv(name, value));

beforeEach(() => {
  for (const name of Object.keys(process.env)) {
    if (/^(AWS|AZURE|GOOGLE|GCLOUD|GCE|IDENTITY|MSI|IMDS)_|_PROXY$/i.test(name))
      vi.stubEnv(name, undefined);
  }
  const home = tempDir();
  setEnv({
    HOME: home,
    AWS_CONFIG_FILE: join(home, "config"),
    AWS_SHARED_CREDENTIALS_FILE: join(home, "credentials"),
    AWS_EC2_METADATA_DISABLED: "true",
    METADATA_SERVER_DETECTION: "none",
  });
});
afterEach(() => vi.unstubAllEnvs());

const identityFile = () => join(tempDir({ token: IDENTITY }), "token");

function googleCredentials(url) {
  return JSON.stringify({
    type: "external_account",
    audience:
      "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p/providers/p",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    token_url: `${url}/token`,
    credential_source: { file: identityFile() },
  });
}
const googleToken = (response, token) =>
  response.writeHead(200, JSON_TYPE).end(JSON.stringify({ access_token: token, expires_in: 3600 }));

/** For each cloud: how to name the token server, how that answers, and where the token then stands. */
const CLOUDS = {
  "AWS's web identity": {
    settings: { ...PLATFORMS.bedrock, aws_keys: undefined },
    env: (url) => ({
      AWS_ENDPOINT_URL_STS: url,
      AWS_ROLE_ARN: "arn:aws:iam::123456789012:role/gateway",
      AWS_WEB_IDENTITY_TOKEN_FILE: identityFile(),
    }),
    grant: (response, token) =>
      response.end(
        `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials><AccessKeyId>ASIA1</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>${token}</SessionToken><Expiration>${inAnHour().toISOString()}</Expiration></Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`,
      ),
    header: "x-amz-security-token",
  },
  "Google's workload identity": {
    settings: { ...PLATFORMS.vertex, api_key_env: undefined },
    env: (url) => ({
      GOOGLE_APPLICATION_CREDENTIALS: join(tempDir({ "a.json": googleCredentials(url) }), "a.json"),
    }),
    grant: googleToken,
    header: "authorization",
  },
};

describe.each(Object.entries(CLOUDS))("%s", (_, { settings, env, grant, header }) => {
  async function start(answer) {
    const tokens = await startUpstream(
      answer ?? ((response) => grant(response, `token-${tokens.seen.length}`)),
    );
    setEnv(env(tokens.url));
    return { tokens, ...(await serveOn(settings)) };
  }

  test("one token serves many requests, and a refused one is replaced", async () => {
    const { tokens, post, upstream } = await start();
    expect(tokens.seen).toEqual([]);
    await Promise.all([post(), post(), post()]);
    upstream.answer = (response) => response.writeHead(401).end();
    expect((await post()).outcome).toBe("502 upstream_key_refused");
    upstream.answer = (response) => response.end(MESSAGE);
    expect((await post()).status).toBe(200);

    expect(upstream.seen.map(({ headers }) => headers[header].at(-1)).join("")).toBe("11112");
    expect(decodeURIComponent(tokens.seen[0].text)).toContain(IDENTITY);
  });

  test("a refusal by the token server leaks nothing, and is not remembered", async () => {
    const { tokens, post, upstream, output } = await start((response, { text }) =>
      response
        .writeHead(400, JSON_TYPE)
        .end(JSON.stringify({ error: "no", error_description: text })),
    );
    const answer = await post();
    expect(answer.outcome).toBe("502 upstream_credentials_missing");
    expect(answer.json.error.message).toContain("Nothing was sent.");
    expect(JSON.stringify([answer, output()])).not.toMatch(/own-token|123456789012/);
    expect(upstream.seen).toEqual([]);
    tokens.answer = (response) => grant(response, "token-later");
    expect((await post()).status).toBe(200);
  });
});

test("a token server that never answers does not hold the request", async () => {
  const { settings, env, grant } = CLOUDS["AWS's web identity"];
  const tokens = await startUpstream(() => {});
  setEnv(env(tokens.url));
  const { post } = await serveOn(settings);
  expect((await post()).outcome).toBe("502 upstream_credentials_missing");
  tokens.answer = (response) => grant(response, "token-later");
  expect((await post()).status).toBe(200);
});

test("with no credentials anywhere, the error says so", async () => {
  const { post } = await serveOn({ ...PLATFORMS.bedrock, aws_keys: undefined });
  expect((await post()).json.error.message).toMatch(
    /^The gateway could not get credentials for Amazon Bedrock \(CredentialsProviderError\)\. Nothing was sent\./,
  );
});

test("`aws_profile` names a profile of the shared file", async () => {
  const profile = "[gateway]\naws_access_key_id = AKIAPROFILE\naws_secret_access_key = s\n";
  setEnv({ AWS_SHARED_CREDENTIALS_FILE: join(tempDir({ credentials: profile }), "credentials") });
  const { post, upstream } = await serveOn({
    ...PLATFORMS.aws,
    aws_keys: undefined,
    aws_profile: "gateway",
  });
  await post();
  expect(upstream.seen[0].headers.authorization).toMatch(
    /=AKIAPROFILE\/\d+\/us-east-1\/aws-external-anthropic\//,
  );
});

test("`credentials_file` is read as Windows saves it, and again once its token is refused", async () => {
  const old = await startUpstream((response) => googleToken(response, "token-1"));
  const next = await startUpstream((response) => googleToken(response, "token-2"));
  const file = join(tempDir({ file: `\ufeff${googleCredentials(old.url)}\r\n` }), "file");
  const { post, upstream } = await serveOn(
    { ...PLATFORMS["google-cloud"], api_key_env: undefined, credentials_file: file },
    { answer: (response) => response.writeHead(401).end() },
  );
  await post();
  writeFileSync(file, googleCredentials(next.url));
  await post();
  expect(upstream.seen.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer token-1",
    "Bearer token-2",
  ]);
});

test("Azure's managed identity gives Foundry its token", async () => {
  const token = { access_token: "token-1", expires_on: `${Math.floor(inAnHour() / 1000)}` };
  const tokens = await startUpstream((response) =>
    response.writeHead(200, JSON_TYPE).end(JSON.stringify(token)),
  );
  setEnv({
    AZURE_TOKEN_CREDENTIALS: "ManagedIdentityCredential",
    IDENTITY_ENDPOINT: `${tokens.url}/token`,
    IDENTITY_HEADER: "dummy",
  });
  const { post, upstream } = await serveOn({ ...PLATFORMS.foundry, api_key_env: undefined });
  await post();
  await post();
  expect(upstream.seen.map(({ headers }) => headers.authorization)).toEqual(
    Array(2).fill("Bearer token-1"),
  );
  expect(tokens.seen.map(({ url }) => decodeURIComponent(url))).toEqual([
    expect.stringContaining("https://ai.azure.com"),
  ]);
});

test.each(Object.entries(CLOUDS))(
  "%s: the environment's proxy carries the token request, and `proxy` the upstream's",
  async (_, { settings, env, grant }) => {
    const tokens = await startUpstream((response) => grant(response, "token-1"));
    setEnv(env(tokens.url));
    const { address, tunnels } = await startProxy();
    const { post, upstream } = await serveOn(
      { ...settings, proxy: { env: "OWN_PROXY" } },
      { env: { HTTP_PROXY: `http://${address}`, OWN_PROXY: `http://me:password@${address}` } },
    );
    expect((await post()).status).toBe(200);
    expect(tunnels).toEqual([
      [new URL(tokens.url).host, undefined],
      [new URL(upstream.url).host, `Basic ${btoa("me:password")}`],
    ]);
  },
);
