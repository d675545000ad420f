import { startCli, tempDir } from "@zerolayer/testing";
import { describeInBrowser, openConsole, PHONE } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { PROFILES, profile, start } from "../support/harness.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const files = {
  ...PROFILES,
  "profiles/shop-1.md": profile(
    "shop",
    1,
    `Sell.\n${MARKUP}`,
    `description: "${MARKUP}"\nguards: [{ name: cards, detect: [card], action: block }]`,
  ),
  "profiles/shop-2.md": profile(
    "shop",
    2,
    "Sell.\nOrder {{ order }} is {{ tone }}.{% if gift %} Wrap it.{% endif %}\n{{ note }}",
    `params:
  type: object
  required: [order]
  properties:
    order: { type: integer, minimum: 1 }
    tone: { enum: [late, early], default: late }
    gift: { type: boolean, default: false, x-restricted: true }
    note: { type: string, maxLength: 500 }`,
  ),
};
const keys = { admin: { scopes: ["admin.read"] }, shop: {} };
const config = { rollouts: { shop: { stable: "1", canary: "2", percent: 12.5 } } };

async function open(hash, options = {}) {
  const started = await start({ files, keys, config });
  const key = started.issued.admin.key;
  return { ...started, ...(await openConsole(started.gateway.url, { hash, key, ...options })) };
}

describeInBrowser("the Profiles page", () => {
  test("it lists versions and rollouts, and compares two versions", async () => {
    const { page, text, shows, expectAccessible } = await open("#/profiles");
    await shows(".profile-cards li", MARKUP);
    await shows(".profile-cards li", "12.5% @2");
    await expectAccessible();

    await page.getByRole("link", { name: "shop", exact: true }).click();
    await text("h2").toEqual(["shop@1"]);
    await shows(".muted", "The bare name gets @1, or @2 in the rollout.");
    await shows(".rollout-sides p", "Stable @1 gets 87.5% of conversations");
    await text(".rendered").toEqual([`Sell.\n${MARKUP}`]);
    await page.getByLabel("Version to compare with").selectOption("@2");
    await shows(".profile-changes li", "The param order is gone.");

    await page.getByLabel("Versions").getByText("@2").click();
    await text(".profile-changes .badge").toEqual([
      "breaking",
      "weaker",
      "weaker",
      ...Array(4).fill("safe"),
    ]);
    await text(".text-diff .error [dir]").toEqual([MARKUP]);
    expect(await page.locator("img").count()).toBe(0);
    await expectAccessible();
  });

  test("the text follows the form, and an error stands beside its field, on a phone too", async () => {
    const { page, text, expectAccessible } = await open("#/profiles/shop/2", PHONE);
    const order = page.getByLabel("order");
    const problem = '.param-field:has([aria-invalid="true"]) .param-problem';
    await text(problem).toEqual(["This is required: an integer, at least 1."]);
    await order.pressSequentially("7, 8");
    await text(problem).toEqual(["This must be an integer, at least 1."]);
    expect(await page.getByRole("button", { name: "Send" }).isDisabled()).toBe(true);
    await expectAccessible();

    await order.fill("12345678901234567890");
    await page.getByLabel("tone").selectOption("early");
    await page.getByLabel("gift").selectOption("true");
    await page.getByLabel("note").fill('مرحبا "x"');
    await text(".rendered").toEqual([
      'Sell.\nOrder 12345678901234567890 is early. Wrap it.\nمرحبا "x"',
    ]);
    await text(problem).toEqual([]);
    expect(await page.getByLabel("note").evaluate((field) => field.matches(":dir(rtl)"))).toBe(
      true,
    );
    expect(await page.locator(".page").evaluate((all) => all.scrollWidth)).toBe(375);
  });

  test("a trial is an ordinary request, under the grants of its key", async () => {
    const { page, shows, issued, upstream, logs, expectAccessible } =
      await open("#/profiles/shop/2");
    const send = () => page.getByRole("button", { name: "Send" }).click();
    await shows("form", "costs money");
    await page.getByLabel("order").fill("7");
    await page.getByLabel("gift").selectOption("true");
    await page.getByLabel("Message").fill("Where is it?");
    await send();
    await shows(".trial-outcome", "403: This needs the scope messages.write.");
    await page.getByLabel("Key", { exact: true }).fill(issued.shop.key);
    await send();
    await shows(".trial-outcome", "restricts this param");
    expect(upstream.seen).toEqual([]);

    await page.getByLabel("gift").selectOption("Default: false");
    await send();
    await shows(".trial-outcome", "Hello");
    expect(upstream.seen.map(({ json }) => json())).toMatchObject([
      {
        system: [{ text: expect.stringContaining("Order 7 is late.") }],
        messages: [{ content: "Where is it?" }],
      },
    ]);
    expect(logs.at(-1)).toMatchObject({ key: "shop", status: 200 });
    expect(await page.evaluate("JSON.stringify(sessionStorage)")).not.toContain(issued.shop.key);
    await expectAccessible();
  });

  test("on the mock a trial needs no key, and is called free", async () => {
    const { url } = await startCli(["serve"], { cwd: tempDir() });
    const { page, shows } = await openConsole(url, { hash: "#/profiles/nothing" });
    await shows("h2", "There is no profile nothing");
    await page.getByRole("link", { name: "All profiles" }).click();
    await page.getByRole("link", { name: "precise-qa" }).click();
    await shows("form", "This upstream is free.");
    await page.getByLabel("Message").fill("Hi");
    await page.getByRole("button", { name: "Send" }).click();
    await shows(".trial-outcome", "end_turn");
  });
});
