import { join } from "node:path";
import { startCli } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { PLATFORMS, startOn } from "../../gateway/test/platforms/support.ts";
import { start } from "../test/support.ts";
import { isolated } from "./support.ts";

const CLAUDE = join(import.meta.dirname, "node_modules/@anthropic-ai/claude-code/cli-wrapper.cjs");

test.for(["the mock", "the gateway"])(
  "Claude Code runs a tool loop and /compact through %s",
  async (way) => {
    const { mock } = await start({ unmatched: "default" });
    const { url } = way === "the mock" ? mock : await startCli(["serve", "--upstream", mock.url]);
    const { home, run } = isolated(url, { "tides.txt": "High tide is at noon." });
    const claude = async (...args) =>
      JSON.parse(
        await run(process.execPath, CLAUDE, "--output-format", "json", "--print", ...args),
      );
    const answers = () =>
      mock
        .requests()
        .filter(({ url }) => /^\/v1\/messages(\?|$)/.test(url))
        .map(({ response }) => response.json);
    mock
      .when("When is high tide?")
      .callTool("Read", { file_path: join(home, "tides.txt") })
      .times(1);

    expect((await claude("When is high tide?")).result).toMatch(
      /^Read returned: .*High tide is at noon/s,
    );
    expect(answers().at(-1).usage.cache_read_input_tokens).toBeGreaterThan(0);

    const before = answers().length;
    await claude("/compact", "--continue");
    expect(
      answers()
        .slice(before)
        .map(({ stop_reason }) => stop_reason),
    ).toEqual(["end_turn"]);

    expect((await claude("And low tide?", "--continue")).is_error).toBe(false);
    expect(JSON.stringify(mock.requests().at(-1).request.messages)).toContain(
      "previous conversation",
    );
    const refused = mock
      .requests()
      .filter(({ method, response }) => method === "POST" && response.status !== 200);
    expect(refused.map(({ response }) => response.body)).toEqual([]);
  },
);

test.for(["bedrock", "bedrock-mantle", "vertex"])(
  "Claude Code runs a tool loop through the gateway on %s",
  async (platform) => {
    const { mock } = await start({ unmatched: "default" });
    const { url, key, logs } = await startOn(PLATFORMS[platform], { upstream: mock });
    const { home, run } = isolated(url, { "tides.txt": "High tide is at noon." }, key);
    mock
      .when("When is high tide?")
      .callTool("Read", { file_path: join(home, "tides.txt") })
      .times(1);

    expect(await run(process.execPath, CLAUDE, "--print", "When is high tide?")).toMatch(
      /^Read returned: .*High tide is at noon/s,
    );
    expect(
      logs.filter(({ route }) => route === "messages.create").map(({ status }) => status),
    ).toEqual([200, 200]);
  },
);
