import { describeInBrowser, openConsole, PHONE } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { HELD_KEY, MESSAGE, start } from "../support/harness.ts";
import { refuse, startChain } from "../support/upstreams.ts";

const keys = { shop: {}, admin: { scopes: ["admin.read"] } };
const LIMITS = {
  "anthropic-ratelimit-tokens-limit": 1000,
  "anthropic-ratelimit-tokens-remaining": 405,
};

describeInBrowser("the Upstreams page", () => {
  test("it follows an outage as it happens, and says why each upstream rests", async () => {
    const answers = [
      refuse(401),
      refuse(529),
      (response) => response.writeHead(200, LIMITS).end(MESSAGE),
    ];
    const { gateway, issued, post } = await startChain(answers, {
      keys,
      failover: { rest_seconds: 600 },
    });
    const options = { hash: "#/upstreams", key: issued.admin.key };
    const { page, text, shows, expectAccessible } = await openConsole(gateway.url, options);
    await text(".upstream .badge").toEqual(Array(3).fill("not called yet"));

    for (let count = 0; count < 4; count++) await post();
    await text(".upstream .badge").toEqual(["resting", "partly resting", "healthy"]);
    await shows('[aria-label="a"] .notice', "refused the gateway's key");
    await shows('[aria-label="b"] .notice', "it turned a request away (529)");
    await text('[aria-label="b"] dd').toEqual(["1", "1", "3", "3 (100%)", "All"]);
    await shows('[aria-label="c"] tr', "Answered here on a retry\t3");
    await shows('[aria-label="c"] .headroom', "40.5%");
    expect(await page.content()).not.toContain(HELD_KEY);
    await expectAccessible();
  });

  test("a lone upstream is not called healthy, since nothing follows that", async () => {
    const { gateway, issued, as } = await start({ keys });
    await as("shop").post();
    const options = { ...PHONE, hash: "#/upstreams", key: issued.admin.key };
    const { text, shows, expectAccessible } = await openConsole(gateway.url, options);
    await shows(".notice", "failover: {}");
    await text(".upstream tr").toEqual(["Answered (200)\t1"]);
    await text(".upstream .badge").toEqual([]);
    await expectAccessible();
  });
});
