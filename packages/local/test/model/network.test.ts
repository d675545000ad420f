import { cpSync, mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { promptOf, SavedStates } from "../../src/engine/prompts.ts";
import { ModelFiles } from "../../src/files.ts";
import { loadNetwork } from "../../src/model/network.ts";
import { stepsOf, Workspace } from "../../src/model/workspace.ts";
import expected from "./reference/expected.json" with { type: "json" };

const folderOf = (family) => fileURLToPath(new URL(`reference/${family}`, import.meta.url));
const workspaceOf = (network) => new Workspace(network, new AbortController().signal);
const near = (logits) => logits.map((logit) => expect.closeTo(logit, 3));

test.for(Object.entries(expected.families))(
  "%s gives the logits that Transformers does, beside another sequence",
  async ([family, { tokens, logits }]) => {
    const workspace = workspaceOf(await loadNetwork(new ModelFiles(folderOf(family)), 1));
    const [own, other] = [[], []];
    const steps = tokens.flatMap((token) => [...stepsOf(other, [1]), ...stepsOf(own, [token])]);
    const [found] = await workspace.run(steps, 1);
    expect([...found]).toEqual(near(logits));
  },
);

test("a folder of links, as in Hugging Face's cache, loads", async () => {
  const folder = join(tempDir(), "snapshot");
  mkdirSync(folder);
  for (const file of ["config.json", "model.safetensors"]) {
    symlinkSync(join(folderOf("qwen2"), file), join(folder, file));
  }
  expect((await loadNetwork(new ModelFiles(folder), 1)).architecture.layers).toBe(2);
});

test.for([0, 100, 9000])("weights that are cut to %i bytes say so", async (size) => {
  const folder = tempDir();
  cpSync(folderOf("qwen2"), folder, { recursive: true });
  truncateSync(join(folder, "model.safetensors"), size);
  await expect(loadNetwork(new ModelFiles(folder), 1)).rejects.toThrow("is cut short");
});

test("a saved prefix runs through the model once, and leads to the same logits", async () => {
  const { tokens, logits } = expected.families.llama;
  const network = await loadNetwork(new ModelFiles(folderOf("llama")), 1);
  let read = 0;
  const run = (pass) => {
    read += pass.tokens.length;
    return network.run(pass);
  };
  const saved = new SavedStates(1e6);
  for (const total of [150, 160]) {
    const workspace = workspaceOf({ ...network, run });
    const { sequence } = await saved.restore(workspace, promptOf(tokens), 140);
    const [found] = await workspace.run(stepsOf(sequence, tokens.slice(140)), 1);
    expect([read, [...found]]).toEqual([total, near(logits)]);
  }
});
