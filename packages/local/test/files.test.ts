import { createHash } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { ModelFiles } from "../src/files.ts";
import { PINNED } from "../src/pinned.ts";

const [FIRST, SECOND] = ["1".repeat(40), "2".repeat(40)];
const FILES = { "config.json": '{"a":1}', "large.json": '{"b":2}' };
const hash = (kind, text) => createHash(kind).update(text).digest("hex");
const LISTING = [
  { type: "file", path: "config.json", oid: hash("sha1", `blob 7\0${FILES["config.json"]}`) },
  {
    type: "file",
    path: "large.json",
    oid: FIRST,
    lfs: { oid: hash("sha256", FILES["large.json"]) },
  },
];

/** A hub with the model `a/b`. It serves the same files for any other, but for `a/gated`. */
async function startHub() {
  const hub = { asked: [], main: FIRST, fault: "", folder: "" };
  async function* bodyOf(text) {
    yield text.slice(0, 5);
    if (hub.fault === "cut") throw new Error("cut");
    yield hub.fault === "altered" ? "9}" : text.slice(5);
  }
  const json = (value) => ({ status: 200, headers: {}, body: JSON.stringify(value) });
  const server = await listen(({ url }) => {
    const [path] = url.split("?");
    hub.asked.push(path);
    if (path.includes("gated")) return { status: 403, headers: {}, body: "" };
    if (path.endsWith("/revision/main")) return json({ sha: hub.main });
    if (path.includes("/revision/")) return json({ sha: path.split("/").at(-1) });
    if (path.includes("/tree/")) return json(LISTING.map((entry) => ({ ...entry, size: 7 })));
    return { status: 200, headers: {}, body: bodyOf(FILES[path.split("/").at(-1)]) };
  });
  const cache = tempDir();
  vi.stubEnv("HF_ENDPOINT", server.url).stubEnv("HF_TOKEN", "").stubEnv("XDG_CACHE_HOME", cache);
  onTestFinished(() => vi.unstubAllEnvs() && server.close());
  return Object.assign(hub, { folder: join(cache, "zerolayer/models/a/b") });
}

test("a model that was fetched needs no network, not even for a file that it lacks", async () => {
  const hub = await startHub();
  const seen = [];
  for (const _ of [1, 2]) {
    hub.asked = [];
    const files = new ModelFiles("a/b", (download) => seen.push(download));
    expect(await files.json("config.json")).toEqual({ a: 1 });
    expect(await files.optionalJson("other.json")).toBeUndefined();
  }
  expect(hub.asked).toEqual([]);
  expect(seen.at(-1)).toEqual({ model: "a/b", file: "config.json", loaded: 7, total: 7 });
});

test("all files come from the commit that the name first meant, or from the one it gives", async () => {
  const hub = await startHub();
  await new ModelFiles("a/b").path("config.json");
  hub.main = SECOND;
  await new ModelFiles("a/b").path("large.json");
  expect(hub.asked.at(-1)).toBe(`/a/b/resolve/${FIRST}/large.json`);
  await new ModelFiles(`a/b@${SECOND}`).path("large.json");
  expect(hub.asked.at(-1)).toBe(`/a/b/resolve/${SECOND}/large.json`);
});

test("a built-in model is held to its pinned commit and hashes, whatever the hub lists", async () => {
  const hub = await startHub();
  const [[name, { commit, files }]] = PINNED;
  await expect(new ModelFiles(name).path("config.json")).rejects.toThrow(
    `its hash is not ${files["config.json"].hash}`,
  );
  expect(new Set(hub.asked)).toEqual(new Set([`/${name}/resolve/${commit}/config.json`]));
});

test.for([
  ["cut", "config.json"],
  ["altered", "config.json"],
  ["altered", "large.json"],
])("a download that is %s leaves nothing behind, and the next works: %s", async ([fault, file]) => {
  const hub = await startHub();
  hub.fault = fault;
  await expect(new ModelFiles("a/b").json(file)).rejects.toThrow(`The download of ${file} failed`);
  expect(readdirSync(hub.folder)).toEqual([".revision.json"]);
  hub.fault = "";
  writeFileSync(join(hub.folder, `${file}.part_of_a_killed_process`), "");
  expect(await new ModelFiles("a/b").text(file)).toBe(FILES[file]);
  expect(readdirSync(hub.folder)).toEqual([".revision.json", file]);
});

test("a copy that was damaged later is fetched again", async () => {
  await startHub();
  writeFileSync(await new ModelFiles("a/b").path("large.json"), '{"b":3}');
  expect(await new ModelFiles("a/b").json("large.json")).toEqual({ b: 2 });
});

test("a model's hash follows its files, wherever they are", async () => {
  await startHub();
  const hashOf = async (model) => {
    const files = new ModelFiles(model);
    await files.path("config.json");
    return files.hash();
  };
  expect(await hashOf(tempDir(FILES))).toBe(await hashOf("a/b"));
  expect(await hashOf(tempDir({ "config.json": "{}" }))).not.toBe(await hashOf("a/b"));
});

test("a refusal names its cure, and no file is outside the model's folder", async () => {
  await startHub();
  await expect(new ModelFiles("a/gated").path("x")).rejects.toThrow("needs HF_TOKEN");
  await expect(new ModelFiles("a/b").path("../x")).rejects.toThrow("outside its folder");
});
