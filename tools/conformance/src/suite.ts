import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import { readCases, readRecordings, tempDir } from "@zerolayer/testing";
import { open } from "@zerolayer/wire/envelope";
import { isObject } from "@zerolayer/wire/json";
import { platformsOf } from "@zerolayer/wire/prompt";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Argv, type Driver, startDriver } from "./driver.ts";
import { expectToMatch } from "./pattern.ts";
import type { Upload } from "./protocol.ts";
import { readScenarios, type Scenario, type Step, type Target } from "./scenario.ts";
import { setStage } from "./stage.ts";

const KEY = "sk-test-0123456789";
const PROMPT = { model: "claude-sonnet-5-5", messages: [{ role: "user", content: "Hello" }] };
const REQUEST = { ...PROMPT, max_tokens: 256 };
/** What a step's `params` are laid over. */
const BASES: Record<string, object> = {
  createMessage: REQUEST,
  streamMessage: REQUEST,
  parse: REQUEST,
  toolRunner: REQUEST,
  runTools: REQUEST,
  countTokens: PROMPT,
};

/** The dummy key that the stage holds stands for every credential, so no library looks for one. */
const aws_keys = { access_key_id_env: "UPSTREAM_KEY", secret_access_key_env: "UPSTREAM_KEY" };
const PLATFORMS: UpstreamConfig[] = [
  { platform: "bedrock", region: "us-east-1", aws_keys },
  { platform: "bedrock-mantle", region: "us-east-1", aws_keys },
  { platform: "aws", region: "us-east-1", workspace: "wrkspc_01", aws_keys },
  { platform: "vertex", region: "global", project: "dummy" },
  { platform: "google-cloud" },
  { platform: "foundry" },
];
/** Most platforms lack these routes, and a gateway key opens only the models. */
const OTHER_ROUTES = /Batch|File|Skill|Model/i;

interface Vector {
  name?: string;
  json: string;
  gzip: boolean;
  body?: string;
  secret: string;
}

const VECTORS = new URL("../../../fixtures/envelope/vectors.json", import.meta.url);

/** Declares every test for one SDK. `prepare` builds its driver if need be, and says how to run it. */
export function conformance(prepare: () => Argv | Promise<Argv>): void {
  let driver: Driver;
  beforeAll(async () => {
    driver = startDriver(await prepare());
  }, 300_000);
  afterAll(() => driver?.stop());

  describe.each(readScenarios())("%s", (_topic, scenarios) => {
    for (const scenario of scenarios) {
      for (const target of scenario.via ?? (["mock", "gateway"] as const)) {
        test(`${scenario.name} (${target})`, () => play(driver, scenario, target));
      }
    }
  });

  const vectors: Vector[] = JSON.parse(readFileSync(VECTORS, "utf8")).vectors;
  test.each(vectors)("envelope vector: $name", (vector) => checkSeal(driver, vector));

  test("the envelope carries every case and recording", async () => {
    for (const { request } of [...readCases(), ...readRecordings()]) {
      const json = JSON.stringify(request);
      // Protobuf cannot carry a lone surrogate, which is the only kind that is escaped.
      if (!/\\ud[89a-f]/.test(json)) await checkSeal(driver, { json, secret: KEY, gzip: false });
    }
  });
}

/** Declares the gateway's scenarios once more for each platform, which the mock then plays. */
export function conformanceOnPlatforms(argv: Argv): void {
  let driver: Driver;
  beforeAll(() => {
    driver = startDriver(argv);
  });
  afterAll(() => driver?.stop());

  const scenarios = readScenarios()
    .flatMap(([, scenarios]) => scenarios)
    .filter(({ via }) => via?.includes("gateway") ?? true)
    .filter(({ steps }) => !steps.some(({ op }) => OTHER_ROUTES.test(op)));
  describe.each(PLATFORMS)("$platform", (platform) => {
    const { lacks = [] } = platformsOf().find(({ id }) => id === platform.platform) ?? {};
    for (const scenario of scenarios) {
      if (scenario.needs && lacks.includes(scenario.needs)) continue;
      test(scenario.name, () => play(driver, scenario, "gateway", platform));
    }
  });
}

async function play(
  driver: Driver,
  scenario: Scenario,
  target: Target,
  platform?: UpstreamConfig,
): Promise<void> {
  const { url, sent, requestIds, strayed, issued } = await setStage(scenario, target, platform);
  const client = { base_url: url, api_key: issued?.key ?? KEY, ...scenario.client };
  if (issued && client.envelope)
    client.envelope = { secret: issued.signing_secret, ...client.envelope };
  // `$id` is the `id` of the last result that had one, and likewise for any other key.
  const latest: Record<string, unknown> = {};
  for (const { expect: pattern, without, ...step } of scenario.steps) {
    const params: Record<string, unknown> = { ...BASES[step.op], ...step.params };
    if (without) delete params[without];
    if (params.request_id === "$request_id") params.request_id = requestIds[0];
    const id = step.id?.startsWith("$") ? (latest[step.id.slice(1)] as string) : step.id;
    const upload = step.upload && onDisk(step.upload);
    const outcome = await driver.ask({ ...step, id, params, upload, client });
    if (!pattern.error) expect(outcome.error).toBeUndefined();
    expectToMatch(outcome, pattern);
    expect(JSON.stringify(outcome)).not.toContain(client.api_key);
    if (isObject(outcome.result)) Object.assign(latest, outcome.result);
  }
  if (scenario.sent) {
    expectToMatch(sent, JSON.parse(JSON.stringify(scenario.sent).replaceAll(KEY, client.api_key)));
  }
  if (scenario.waits_ms) {
    const [first = 0, second = 0] = sent.map(({ time }) => time);
    expect(second - first).toBeGreaterThanOrEqual(scenario.waits_ms);
  }
  expect(strayed).toEqual([]);
}

function onDisk({ files, ...upload }: NonNullable<Step["upload"]>): Upload {
  const { from, name, text } = upload;
  const inFolder = Object.entries(files ?? {}).map(([path, each]) => [join(name, path), each]);
  const isFile = from === "path" && text !== undefined;
  return {
    ...upload,
    path: join(tempDir(isFile ? { [name]: text } : Object.fromEntries(inFolder)), name),
  };
}

async function checkSeal(driver: Driver, vector: Vector): Promise<void> {
  const { json, secret, gzip } = vector;
  const client = { base_url: "http://127.0.0.1", api_key: KEY, envelope: { secret, gzip } };
  const { result, error } = await driver.ask({ op: "seal", json, client });
  expect(error).toBeUndefined();
  const { body, headers } = result as { body: string; headers: Record<string, string> };
  expect(headers["content-type"]).toBe("application/x-protobuf");
  expect(headers["content-encoding"]).toBe(gzip ? "gzip" : undefined);

  const signature = headers["x-request-signature"];
  const opened = await open(Buffer.from(body, "hex"), { signature, secret });
  const stamp = { issued_at: expect.closeTo(Date.now() / 1000, -2), nonce: expect.any(String) };
  expect(JSON.parse(opened)).toEqual({ ...JSON.parse(json), ...stamp });
  for (const [digits] of json.matchAll(/\d{16,}/g)) expect(opened).toContain(digits);
  // An encoder that made everything a leftover would decode too. A 20-character nonce is assumed.
  if (vector.body && !gzip) expect(body.length).toBeLessThanOrEqual(vector.body.length);
}
