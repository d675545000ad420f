import { join } from "node:path";
import { testGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { client, question, start } from "../support/harness.ts";
import { deploy, FILES, rollout, sidesOf } from "./support.ts";

test("after a reload, nobody is served a withdrawn version", async () => {
  const database = { url: `sqlite:${join(tempDir(), "zerolayer.db")}` };
  const { startGateway, reconfigure, upstream } = await deploy({ database });
  const { say, as } = await startGateway();
  const named = { context_profile: "shop@2" };
  const own = { messages: [{ role: "user", content: "Hi", ...named }] };
  const ways = () => Promise.all([say("c", named), say("c", own), say("c", {}, "pinned")]);
  expect((await ways()).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await say("c")).used).toBe("shop@3");

  expect(await reconfigure({ withdrawn: ["shop@2", "shop@3"] })).toEqual([true]);
  upstream.seen.length = 0;
  const refused = await ways();
  const batch = { requests: [{ custom_id: "a", params: { ...question, ...named } }] };
  refused.push(await as("app").post(batch, {}, "/v1/messages/batches"));
  refused.push(await as("app").get("/v1/profiles/shop@2"));
  expect(refused.map(({ outcome }) => outcome)).toEqual(Array(5).fill("400 profile_withdrawn"));
  expect(refused[0].json.error.message).toContain("Use `shop@1`");
  expect(refused[2].json.error.message).not.toContain("shop@1");
  expect(upstream.seen).toEqual([]);

  expect((await say("c")).used).toBe("shop@1");
  const { data } = (await as("app").get("/v1/profiles")).json;
  expect(data.find(({ name }) => name === "shop")).toMatchObject({ version: "1", versions: ["1"] });
  expect((await as("pinned").get("/v1/profiles")).json.data).toEqual([]);

  await reconfigure({ withdrawn: [] });
  expect((await say("c", named)).used).toBe("shop@2");
});

test("a withdrawn canary gets no conversations, whatever its percent", async () => {
  const { startGateway } = await deploy({ ...rollout({ percent: 100 }), withdrawn: ["shop@2"] });
  expect(sidesOf(await (await startGateway()).open(5))).toEqual([5, 0]);
});

test.each([
  [{ withdrawn: ["shop"] }, "Name one version, such as `shop@3`"],
  [{ withdrawn: ["shop@9"] }, "Its versions are"],
  [{ withdrawn: ["shop@1"], ...rollout() }, "Make another one stable"],
])("the config %j is refused", async (config, message) => {
  await expect(start({ files: FILES, config })).rejects.toThrow(message);
});

test("a project's tests see what is withdrawn, and need no database for `rollback_on`", async () => {
  const config = {
    profiles: join(tempDir(FILES), "profiles"),
    database: { url: "sqlite:unused.db" },
    withdrawn: ["shop@3"],
    ...rollout({ rollback_on: ["errors"], percent: 100 }),
  };
  await using mock = await createMock({ gateway: testGateway({ config }) });
  const ask = (context_profile) => client(mock.url, "test").post({ ...question, context_profile });
  expect((await ask("shop")).headers["x-context-profile"]).toBe("shop@2");
  expect((await ask("shop@3")).outcome).toBe("400 profile_withdrawn");
});
