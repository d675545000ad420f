import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { deploy, failOnCanary, rollout } from "./support.ts";

describeInBrowser("a rollout on the Profiles page", () => {
  test("it shows the comparison, the rollback and what is withdrawn", async () => {
    const database = { url: `sqlite:${join(tempDir(), "zerolayer.db")}` };
    const config = { database, withdrawn: ["shop@3"], ...rollout({ rollback_on: ["errors"] }) };
    const { startGateway, issued } = await deploy(config, failOnCanary);
    const { url, open, status } = await startGateway();
    await open(40);
    await expect.poll(async () => (await status()).state, { timeout: 15_000 }).toBe("rolled_back");

    const options = { hash: "#/profiles", key: issued.admin.key };
    const { page, shows, expectAccessible } = await openConsole(url, options);
    await shows(".profile-cards li", "rolled back @2");
    await page.getByRole("link", { name: "shop", exact: true }).click();
    await shows(".notice.error", "Worse on errors: 100.0% of the canary's conversations");
    await shows(".rollout-sides p", "Canary @2 gets 0% of conversations");
    await shows("tbody .badge.error", "worse");
    await expectAccessible();
    await page.getByLabel("Versions").getByText("@3").click();
    await shows(".toolbar .badge", "withdrawn");
  }, 60_000);
});
