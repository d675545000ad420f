import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandsOf, freePort, ROOT, shell, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

const PAGE = "docs/tutorials/run-the-gateway.md";

test(`the commands of ${PAGE} print what it shows`, async () => {
  // The console lists the request for the tutorial's key, while the gateway is still running.
  const readConsole = `curl -fsS -H "x-api-key: $KEY" http://127.0.0.1:4000/_zerolayer/console/requests`;
  const script = commandsOf(PAGE)
    .replace("$(mktemp -d)", tempDir())
    .replace(/^kill /m, () => `${readConsole}\nkill `)
    .replaceAll(/\b4000\b/g, String(await freePort()));
  const output = await shell(script, ROOT);

  const shown = [...readFileSync(join(ROOT, PAGE), "utf8").matchAll(/```text\n(.*?)```/gs)];
  expect(shown).toHaveLength(2);
  for (const [, block] of shown) expect(output).toContain(block);
  expect(output).toContain('"support@1"');
}, 60_000);
