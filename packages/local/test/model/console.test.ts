import { startCli, tempDir } from "@zerolayer/testing";
import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { ENV, MODEL, PROFILES, post } from "./support.ts";

describeInBrowser("the console on the local engine", () => {
  test("shades a reply by its weights, and draws the effect map", async () => {
    const cwd = tempDir({ "profiles/guide.md": PROFILES["guide.md"] });
    const server = await startCli(["serve", "--upstream", "local"], { cwd, env: ENV });
    const asked = { context_profile: "guide,debug-verbose", max_tokens: 6 };
    const answer = await (await post(server.url, asked)).json();

    const { page, shows, expectAccessible } = await openConsole(server.url);
    await shows(".weights", `Measured on ${MODEL}`);
    const pieces = await page.locator("[data-role=reply] mark").allTextContents();
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join("")).toBe(answer.content[0].text);
    await shows(".weights dl > div", answer.context_weight_avg.toFixed(3));
    await shows(".weights dt", "language");
    await shows(".comparison .after", "You are a travel guide.");
    await expectAccessible();
  });
});
