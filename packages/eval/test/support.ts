import { join } from "node:path";
import { createGateway, KeyManager } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { openTarget } from "@zerolayer/probe";
import { tempDir } from "@zerolayer/testing";
import { onTestFinished } from "vitest";
import { prepareEval, readSuite } from "../src/index.ts";

export const profile = (version, more = "", text = `Edition ${version}.`) =>
  `---\nname: support\nversion: ${version}\n${more}\n---\n${text}\n`;

export const PROFILES = { "profiles/1.md": profile(1), "profiles/2.md": profile(2) };
export const PAIR = { candidate: { profile: "support@2" }, baseline: { profile: "support@1" } };
export const LONE = { candidate: { profile: "support@2" }, baseline: undefined };

export const suiteText = (fields) =>
  JSON.stringify({ version: 1, model: "claude-haiku-4-5", max_tokens: 64, ...fields }, null, 1);

/** A suite of distinct cases, which an answer passes if it says "good". */
export const numbered = (count, more = {}) => ({
  checks: [{ contains: "good" }],
  cases: Array.from({ length: count }, (_, at) => ({ input: `Question ${at}.` })),
  ...more,
});

/** A gateway with a key, before a mock. `evaluate` runs a suite there, and always with one cache. */
export async function deploy({ files = {}, mock: settings = {}, config = {}, key = {} } = {}) {
  const mock = await createMock({ listen: false, ...settings });
  const yaml = JSON.stringify({ version: 1, keys: "keys.json", ...config });
  const dir = tempDir({ "zerolayer.yaml": yaml, ...PROFILES, ...files });
  const file = join(dir, "zerolayer.yaml");
  const issued = await (await KeyManager.open(file, {})).create({ id: "app", ...key });
  const seen = [];
  const upstream = (request) => {
    seen.push(request);
    return mock.handler(request);
  };
  const gateway = await createGateway({ config: file, upstream, env: {} });
  onTestFinished(() => gateway.close());

  const posted = (path) =>
    seen
      .filter(({ url, method }) => method === "POST" && url === path)
      .map(({ body }) => JSON.parse(Buffer.from(body)));
  const prepare = async (fields, { fetch, modules, timeout, ...options } = {}) => {
    const folder = tempDir({ "suite.json": suiteText(fields), ...modules });
    const suite = await readSuite(join(folder, "suite.json"));
    const target = await openTarget(gateway.url, {
      key: issued.key,
      fetch,
      timeout,
      buffered: true,
    });
    onTestFinished(() => target[Symbol.asyncDispose]());
    const cacheFolder = join(dir, "cache");
    return prepareEval(target, suite, { ...PAIR, origin: "test", cacheFolder, ...options });
  };
  const evaluate = async (fields, options = {}) => {
    using evaluation = await prepare(fields, options);
    return await evaluation.run(options);
  };
  const messages = () => posted("/v1/messages");
  const batches = () => posted("/v1/messages/batches");
  return { dir, gateway, key: issued.key, mock, messages, batches, prepare, evaluate };
}
