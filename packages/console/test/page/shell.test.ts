import { gzipSync } from "node:zlib";
import { startCli } from "@zerolayer/testing";
import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { DOCUMENT } from "../../src/server/document.ts";
import { ask, startMock } from "./support.ts";

test("the first load is under 150 kB gzipped, with its libraries' notices", () => {
  expect(gzipSync(DOCUMENT).length).toBeLessThan(150_000);
  expect(DOCUMENT).toMatch(/diff [\d.]+ \(BSD-3-Clause\)\s+BSD 3-Clause License/);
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

  test("each page that a server offers has an entry in the history", async () => {
    const gateway = await startCli(["serve"]);
    const { page, text } = await openConsole(gateway.url);
    await text(".top nav a").toEqual(["Requests", "Profiles", "Upstreams"]);
    await page.getByRole("link", { name: "Upstreams" }).click();
    await text(".top [aria-current]").toEqual(["Upstreams"]);
    await page.goBack();
    await text(".top [aria-current]").toEqual(["Requests"]);
  });

  test("a hidden tab stops polling, and goes on when it is shown", async () => {
    const { mock, post } = await startMock();
    const { page, text } = await openConsole(mock.url);
    await text(".count").toEqual(["0 requests"]);
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    // One poll may already be on its way.
    const nextPoll = () => page.waitForRequest(/console\/requests/, { timeout: 1500 });
    await expect(nextPoll().then(nextPoll)).rejects.toThrow("Timeout");
    await post(ask());
    await setHidden(false);
    await text(".count").toEqual(["1 request"]);
  });
});
