import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { ModelFiles } from "../src/files.ts";

async function startHub() {
  const hub = { asked: [], cut: false, folder: "" };
  async function* body() {
    yield '{"a":';
    if (hub.cut) throw new Error("cut");
    yield "1}";
  }
  const server = await listen(({ url }) => {
    hub.asked.push(url);
    const status = { "/a/b/resolve/main/config.json": 200, "/a/gated/resolve/main/x": 403 }[url];
    return { status: status ?? 404, headers: {}, body: status === 200 ? body() : "" };
  });
  const cache = tempDir();
  vi.stubEnv("HF_ENDPOINT", server.url).stubEnv("HF_TOKEN", "").stubEnv("XDG_CACHE_HOME", cache);
  onTestFinished(() => vi.unstubAllEnvs() && server.close());
  return Object.assign(hub, { folder: join(cache, "zerolayer/models/a/b") });
}

test("files are fetched once, with progress, and so is the news that one is absent", async () => {
  const hub = await startHub();
  const seen = [];
  for (const _ of [1, 2]) {
    const files = new ModelFiles("a/b", (download) => seen.push(download));
    expect(await files.json("config.json")).toEqual({ a: 1 });
    expect(await files.optionalJson("other.json")).toBeUndefined();
  }
  expect(hub.asked).toHaveLength(2);
  expect(seen.at(-1)).toEqual({ model: "a/b", file: "config.json", loaded: 7, total: 7 });
});

test("a broken download leaves nothing behind, and the next one works", async () => {
  const hub = await startHub();
  hub.cut = true;
  await expect(new ModelFiles("a/b").json("config.json")).rejects.toThrow("Try again");
  expect(readdirSync(hub.folder)).toEqual([]);
  hub.cut = false;
  writeFileSync(join(hub.folder, "config.json.part_of_a_killed_process"), "");
  expect(await new ModelFiles("a/b").json("config.json")).toEqual({ a: 1 });
  expect(readdirSync(hub.folder)).toEqual(["config.json"]);
});

test("a refusal names its cure, and no file is outside the model's folder", async () => {
  await startHub();
  await expect(new ModelFiles("a/gated").path("x")).rejects.toThrow("needs HF_TOKEN");
  await expect(new ModelFiles("a/b").path("../x")).rejects.toThrow("outside its folder");
});
