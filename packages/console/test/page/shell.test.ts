import { gzipSync } from "node:zlib";
import { startCli } from "@zerolayer/testing";
import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { DOCUMENT } from "../../src/server/document.ts";

test("the first load is under 150 kB gzipped, with its libraries' notices", () => {
  expect(gzipSync(DOCUMENT).length).toBeLessThan(150_000);
  expect(DOCUMENT).toMatch(/preact [\d.]+ \(MIT\)\s+The MIT License/);
});

describeInBrowser("the frame", () => {
  test("a server with one page has no navigation, and says when it is lost", async () => {
    const mock = await startCli(["mock"]);
    const { page, text, shows, expectAccessible } = await openConsole(mock.url);
    await text(".server").toEqual(["mock"]);
    expect(await page.getByRole("navigation", { name: "Pages" }).count()).toBe(0);
    await expectAccessible();
    mock.child.kill("SIGKILL");
    await text(".connection").toEqual(["Offline"]);
    await shows("[role=alert]", "does not answer");
  });
});
