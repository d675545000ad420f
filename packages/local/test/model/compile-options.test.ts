// These need several compiles and no good answers, so they run on the model's first layer alone,
// with a short window.
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { encodeCompiled, readCompiled } from "../../src/compiled/file.ts";
import { ModelFiles } from "../../src/files.ts";
import { architectureOf } from "../../src/model/architecture.ts";
import { ENV, MODEL, post } from "./support.ts";

const FILE = "profiles/judge@1.safetensors";
const JUDGE = `---
name: judge
version: 1
gate: { short: 0.8, long: 0.3, long_from: 5 }
params: { properties: { tone: { enum: [formal] } } }
---
You answer questions on the rules of chess. Quote the article that you rely on, and say when an arbiter may decide otherwise.
{%- if tone %} Write formally.{% endif %}
`;

async function project() {
  const files = new ModelFiles(MODEL);
  const config = {
    ...(await files.json("config.json")),
    num_hidden_layers: 1,
    max_position_embeddings: 1024,
  };
  const cwd = tempDir({
    "profiles/judge.md": JUDGE,
    "fit.txt": "May I castle now?\nWhat is a draw?",
    "check.txt": "Who moves first?",
    "shallow/config.json": JSON.stringify(config),
  });
  for (const file of ["model.safetensors", "tokenizer.json", "tokenizer_config.json"]) {
    symlinkSync(await files.path(file), join(cwd, "shallow", file));
  }
  const command = "profiles compile judge --model shallow --questions fit.txt --check check.txt";
  const compile = (...flags) => runCli([...command.split(" "), ...flags], { cwd, env: ENV });
  return { cwd, compile, architecture: architectureOf(config) };
}

test("below the stated fidelity it writes nothing, and exits with 1", async () => {
  const { cwd, compile } = await project();
  const flags = ["--no-gate", "--rope-offset", "--min-fidelity", "1", "--format", "json"];
  const { status, stdout, stderr } = await compile(...flags);
  expect([status, stderr]).toEqual([1, expect.stringContaining("Nothing was written")]);
  expect(JSON.parse(stdout)).toMatchObject({ file: null, gate: false, rope_offset: true });
  expect(existsSync(join(cwd, FILE))).toBe(false);
}, 600_000);

test("a gated profile compiles to the same bytes twice, and is served with its vector", async () => {
  const { cwd, compile, architecture } = await project();
  const path = join(cwd, FILE);
  const { stdout } = await compile("--min-fidelity", "0.01");
  expect(stdout).toMatch(/tone = "formal" .*\(the vector keeps [\d.]+%\)/);
  const first = readFileSync(path);
  await compile("--min-fidelity", "0.01");
  expect(readFileSync(path).equals(first)).toBe(true);

  // Whether a fit carries the value depends on the model, so the file is given a dimension here.
  const compiled = await readCompiled(path);
  const [column] = compiled.gate;
  const gate = [column, column.map((layer) => layer.map((_, at) => Math.sin(at)))];
  const dimensions = [{ name: "tone=formal", text: "\nWrite formally." }];
  writeFileSync(path, encodeCompiled({ ...compiled, gate, dimensions }, architecture));

  const env = { ...ENV, ZEROLAYER_LOCAL_MODEL: "shallow" };
  const server = await startCli(["serve", "--upstream", "local"], { cwd, env });
  expect(server.stderr).toContain("judge@1 is served compiled.");
  const asked = { context_profile: "judge,debug-verbose", context_params: { tone: "formal" } };
  for (const [max_tokens, alpha] of [
    [4, 0.8],
    [5, 0.3],
  ]) {
    const answer = await (await post(server.url, { ...asked, max_tokens })).json();
    const trace = answer.context_trace.compiled;
    expect(trace).toMatchObject({ alpha, dimensions: ["judge@1", "tone=formal"], text: "" });
    expect(trace.vector.slice(0, 3)).toEqual([1, 1, 0]);
    expect(answer.usage.context_tokens).toBe(16);
    expect(answer.context_effect_map.tone).toBeGreaterThan(0);
  }

  // The text takes no room: this prompt leaves two tokens of the window, with the text's 16 in it.
  const ask = async (words) => {
    const messages = [{ role: "user", content: `a${" a".repeat(words)}` }];
    return (await post(server.url, { context_profile: "judge", messages })).json();
  };
  const { input_tokens } = (await ask(0)).usage;
  expect(await ask(architecture.window - 2 - input_tokens)).toMatchObject({
    usage: { input_tokens: architecture.window - 2, output_tokens: 2, context_tokens: 16 },
    stop_reason: "model_context_window_exceeded",
  });
}, 600_000);
