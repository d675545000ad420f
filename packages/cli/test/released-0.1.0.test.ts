// Files that version 0.1.0 wrote still work. Only the CLI and documented entry points are used.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@zerolayer/gateway";
import { createMock, createMockHandler } from "@zerolayer/mock";
import { loadProfiles, render } from "@zerolayer/profiles";
import { ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

const RELEASED = join(ROOT, "fixtures/released/0.1.0");
const read = (name) => JSON.parse(readFileSync(join(RELEASED, name), "utf8"));
const issued = read("issued.json");
const env = { ZEROLAYER_MASTER_SECRET: issued.master_secret };
const WITH_SECRET = ["--config", "master-secret.yaml"];

/** A copy, since a command may write to its folder. */
function copy() {
  const cwd = tempDir();
  cpSync(RELEASED, cwd, { recursive: true });
  return cwd;
}

const ask = (content, more) => ({
  model: "claude-sonnet-4-6",
  max_tokens: 100,
  messages: [{ role: "user", content }],
  ...more,
});

const post = ({ url }, key, body, version = "2023-06-01") =>
  fetch(`${url}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": key, "anthropic-version": version, "content-type": "application/json" },
    body: JSON.stringify(body),
  });

test("the config's rollout, the keys and a profile's guard still apply", async () => {
  await using mock = await createMock();
  const args = ["serve", ...WITH_SECRET, "--upstream", mock.url];
  const gateway = await startCli(args, { cwd: copy(), env });
  const request = ask("About MAT-123456.", { context_profile: "orders" });

  const answer = await post(gateway, issued.checkout.key, request);
  expect([answer.status, answer.headers.get("x-context-profile")]).toEqual([200, "orders@1"]);
  expect(mock.requests().at(-1).body).toContain("orders in EU");
  expect(mock.requests().at(-1).body).not.toContain("MAT-123456");

  const pinned = await post(gateway, issued.pinned.key, ask("Hello"));
  expect(pinned.headers.get("x-context-profile")).toBe("orders@1");
  expect((await post(gateway, issued.revoked.key, request)).status).toBe(401);
});

test("the config that `init` wrote opens in the library", async () => {
  const config = join(copy(), "zerolayer.yaml");
  await using gateway = await createGateway({ config, upstream: createMockHandler() });
  const request = ask("Hello", { context_profile: "support" });
  const answer = await post(gateway, issued.checkout.key, request);
  expect([answer.status, answer.headers.get("x-context-profile")]).toEqual([200, "support@1"]);
});

test("a key keeps its signing secret, and the key file can be added to", async () => {
  const options = { cwd: copy(), env };
  const keys = (...args) => runCli(["keys", ...args, ...WITH_SECRET], options);
  expect((await keys("create", "newer")).status).toBe(0);
  expect((await keys("secret", "checkout")).stdout.trim()).toBe(issued.checkout.signing_secret);
  const { keys: now } = JSON.parse(readFileSync(join(options.cwd, "zerolayer.keys.json"), "utf8"));
  expect(now.slice(0, -1)).toMatchObject(read("zerolayer.keys.json").keys);
});

test("the profiles match their lock, and render the same text", async () => {
  expect(await runCli(["profiles", "check"], { cwd: copy() })).toMatchObject({ status: 0 });
  const profiles = await loadProfiles(join(RELEASED, "profiles"));
  expect(render(profiles.get("orders@2"), { region: "US" }).text).toBe(
    "You answer questions about orders in US.\nGive 2 details.\n\nBe brief.",
  );
});

test("the mock script plays", async () => {
  const mock = await startCli(["mock", "--script", join(RELEASED, "script.yaml")]);
  expect((await post(mock, "test", ask("High tide?"))).status).toBe(529);
  const { content } = await (await post(mock, "test", ask("High tide?"))).json();
  expect(content).toMatchObject([{ text: "At noon." }]);
});

test("the recordings replay", async () => {
  await using mock = await createMock({ replay: join(RELEASED, "recordings") });
  const send = (request) => post(mock, "test", request);
  expect((await send(ask("High tide?"))).status).toBe(529);
  expect((await (await send(ask("High tide?"))).json()).content[0].text).toBe("At noon.");
  expect(await (await send(ask("High tide?", { stream: true }))).text()).toContain("message_stop");
  // This request lacks its beta, and the refusal is what was recorded.
  const { error } = await (await send(read("mcp-request.json"))).json();
  expect(error.message).toContain("mcp_servers");
  expect(error.details.error_code).not.toBe("no_recording");
});

test("the model table is read, and its limits hold", async () => {
  const check = (max_tokens) =>
    runCli(["check", "--models", join(RELEASED, "models.yaml"), "-"], {
      input: JSON.stringify(ask("Hello", { max_tokens })),
    });
  expect((await check(100)).status).toBe(0);
  expect((await check(500_000)).status).toBe(1);
});

test.each([
  ["no-key-file", "callers-own-key", [], tempDir],
  ["key-file", issued.checkout.key, [], copy],
  ["master-secret", issued.checkout.key, WITH_SECRET, copy],
])("a conversation with a signed tool id goes on (%s)", async (name, key, args, folder) => {
  await using mock = await createMock();
  const gateway = await startCli(["serve", ...args, "--upstream", mock.url], {
    cwd: folder(),
    env,
  });
  const request = read(`conversations/${name}.json`);
  const call = request.messages[1].content.at(-1);
  expect((await post(gateway, key, request, "20241022")).status).toBe(200);
  // The upstream gets the id that it gave, without the signature.
  expect(mock.requests().at(-1).request.messages[1].content.at(-1).id).toMatch(/^toolu_\w{24}$/);

  call.input.id = "A-1002";
  const { error } = await (await post(gateway, key, request, "20241022")).json();
  expect(error.details.error_code).toBe("invalid_tool_use_id");
});
