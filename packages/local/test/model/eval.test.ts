import { runCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { ENV } from "./support.ts";

const profile = (name, version, text) => `---\nname: ${name}\nversion: ${version}\n---\n${text}\n`;
const BARE = "You are a helpful assistant.";
const INFORMED = "You are Maria, the receptionist of the Bellevue Hotel. Your name is Maria.";

const QUESTIONS = [
  "What is your name?",
  "Who are you?",
  "Who am I talking to?",
  "Please introduce yourself.",
  "What should I call you?",
  "Tell me your name.",
  "May I ask who you are?",
  "Hello, what's your name?",
  "Do you have a name?",
  "Say who you are.",
  "Good morning! And you are?",
  "Remind me of your name, please.",
];

test("eval finds a real difference between profiles, and none between a profile and its copy", async () => {
  const suite = {
    version: 1,
    model: "claude-haiku-4-5",
    max_tokens: 12,
    // Sampling would give a false verdict now and then, as it may in one run of 20.
    request: { temperature: 0 },
    checks: [{ contains: "Maria" }],
    cases: QUESTIONS.map((input) => ({ input })),
  };
  const cwd = tempDir({
    "zerolayer.yaml": "version: 1\nupstream: { url: local }",
    "profiles/desk@1.md": profile("desk", 1, BARE),
    "profiles/desk@2.md": profile("desk", 2, INFORMED),
    "profiles/copy@1.md": profile("copy", 1, INFORMED),
    "suite.json": JSON.stringify(suite),
  });
  const against = async (baseline) => {
    const args = ["eval", "suite.json", "--profile", "desk@2", "--against", baseline];
    const { status, stdout } = await runCli([...args, "--format", "json"], { cwd, env: ENV });
    expect(status).toBe(0);
    return JSON.parse(stdout);
  };

  expect(await against("desk@1")).toMatchObject({ verdict: "better", counts: { graded: 12 } });
  expect(await against("copy@1")).toMatchObject({
    verdict: "no_difference",
    counts: { graded: 12 },
    sides: [{ reused: 12 }, { reused: 0 }],
  });
});
