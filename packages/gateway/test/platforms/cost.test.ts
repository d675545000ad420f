import { expect, test } from "vitest";
import { PLATFORMS, startOn } from "./support.ts";

const usage = { input_tokens: 1000, output_tokens: 100 };
const answer = (response) => response.end(JSON.stringify({ model: "claude-sonnet-4-6", usage }));

test.each([
  ["bedrock", {}, "0.00495"],
  ["bedrock", { inference_profile: "global" }, "0.0045"],
  ["bedrock-mantle", {}, "0.00495"],
  ["vertex", {}, "0.0045"],
  ["vertex", { region: "europe-west1" }, "0.00495"],
  ["aws", {}, "0.0045"],
  ["foundry", { models: { "claude-*": "my-deployment" } }, "0.0045"],
])("an answer from %s with %j costs %s", async (platform, settings, cost_usd) => {
  const { post, logs } = await startOn({ ...PLATFORMS[platform], ...settings }, { answer });
  await post();
  expect(logs.at(-1)).toMatchObject({ model: "claude-sonnet-4-6", cost_usd });
});
