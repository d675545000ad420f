import { commandsOf, freePort, ROOT, shell, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

test("the commands of docs/guides/migration-guide.md do what it says", async () => {
  const ports = { 4000: await freePort(), 4010: await freePort() };
  const script = commandsOf("docs/guides/migration-guide.md")
    .replace(/\b(4000|4010)\b/g, (port) => ports[port])
    .replace("$(mktemp -d)", tempDir())
    // The sample's packages are here already.
    .replace(/npm install.*/, `ln -s "${ROOT}/node_modules" .; export npm_config_offline=true`);
  const output = await shell(script, ROOT);

  expect(output.match(/\d passed, 0 failed/g)).toHaveLength(2);
  expect(output).toContain("You are talking to Zoë.");
  expect(output.match(/^Your order left our warehouse today\.$/gm)).toHaveLength(3);
  expect(output).toMatch(/{"text":"Your order.*"context_tokens":\d+}\n/);
  expect(output).toMatch(/x-context-profile: support@1\s+{"content":"Your order/);
  expect(output.match(/"event":"reloaded"/g)).toHaveLength(3);
  expect(output).toContain("no_difference: support@2 and support@1");
  expect(output).toMatch(/^{"type":"feedback".*"score":1}$/m);
  expect(output.match(/^support@2 against support@1: .*/gm)).toEqual([
    "support@2 against support@1: no evidence yet",
    "support@2 against support@1: worse",
  ]);
  expect(output).toMatch(/Rolled back at .* Worse on feedback.*\n.*\nThe rollout needs attention/);
  expect(output).toContain("`support@2` has been withdrawn. Use `support@1`");
  expect(output).toMatch(/^zerolayer_requests_total.*version="2"/m);

  const served = [...output.matchAll(/Profiles served\n(.*?)\n\n/gs)].map(([, rows]) =>
    rows.trim().replace(/\s+/g, " "),
  );
  expect(served).toEqual([expect.stringMatching(/^9\d support@1 \d support@2$/), "100 support@1"]);
}, 180_000);
