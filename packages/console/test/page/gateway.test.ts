import { startCli } from "@zerolayer/testing";
import { describeInBrowser, openConsole, PHONE } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { profile, start } from "../../../gateway/test/support/harness.ts";
import { ask, CLIPBOARD, copied, HEADERS, PANEL, pasted, startMock } from "./support.ts";

const SUPPORT = { "x-context-profile": "support" };
const SETTINGS = `tools: [orders]
allow_unscanned: true
guards: [{ name: people, detect: [email], action: redact, direction: input, replacement: "(hidden*)" }]`;

/** A gateway with keys and a ledger, before a mock. It captures the profile `support`. */
async function startGateway() {
  const { mock } = await startMock();
  const gateway = await start({
    upstream: { url: mock.url },
    keys: { shop: { account: "shop", tools: ["orders"] }, admin: { scopes: ["admin.read"] } },
    files: {
      "profiles/support.md": profile("support", 1, "You help our customers.", SETTINGS),
      "orders.mjs": 'export default () => "Refunded.";',
    },
    config: {
      database: { url: "sqlite:ledger.db" },
      tools: { orders: { description: "Finds an order.", module: { path: "orders.mjs" } } },
      failover: { backoff_seconds: 0.01 },
      console: { capture: { profiles: ["support"] } },
    },
  });
  const { url } = gateway.gateway;
  const open = (options) => openConsole(url, { key: gateway.issued.admin.key, ...options });
  return { ...gateway, mock, url, open, shop: gateway.as("shop") };
}

describeInBrowser("a gateway's requests", () => {
  test("the first screen is the README's request, and refused ones are listed", async () => {
    const gateway = await startCli(["serve"]);
    const post = (name) =>
      fetch(`${gateway.url}/v1/messages`, {
        method: "POST",
        headers: { ...HEADERS, "x-context-profile": name },
        body: JSON.stringify(ask("What is Article 17?")),
      });
    await post("financial-eu-gdpr");
    const { page, text, shows, expectAccessible } = await openConsole(gateway.url);
    await text(".row .title").toEqual(["What is Article 17?"]);
    await page.getByRole("button", { name: "Show all" }).first().click();
    await shows(".comparison .after ins", "GDPR");
    await expectAccessible();
    await post("missing");
    await text(".row .status").toEqual(["400", "200"]);
    await page.keyboard.press("k");
    await shows(".failure", "The gateway refused the request with a 400");
  });

  test("it asks for a key with admin.read, and keeps that in the tab alone", async () => {
    const { url, issued } = await startGateway();
    const view = await openConsole(url, { key: issued.shop.key, ...CLIPBOARD });
    const { page, text, shows, expectAccessible } = view;
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    await shows("[role=alert]", "admin.read");
    await expectAccessible();
    await page.getByLabel("Key").fill(` ${issued.admin.key} `);
    await page.getByRole("button", { name: "Sign in" }).click();
    await shows(".first-run", "a key of this gateway");
    await page.reload();
    const command = await copied(page, "Copy the command");
    expect(JSON.parse(await pasted(command, issued.shop.key)).type).toBe("message");
    await shows(".visibility", "does not capture this profile or key");
    await page.keyboard.press("3");
    await shows(PANEL, "does not capture this profile or key");
    expect([command, ...addresses, await page.content()].join()).not.toContain(issued.admin.key);
    expect(await page.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);

    await page.getByRole("button", { name: "Sign out" }).click();
    await text(".row").toEqual([]);
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });

  test("one timeline has the profile, guard, attempts and tool, above what was changed", async () => {
    const { mock, shop, open, issued } = await startGateway();
    mock.when("refund").fail(529).callTool("orders", {});
    mock.when().reply("It is on its way.");
    await shop.post(ask("I am ada@example.com, where's my refund?"), SUPPORT);
    const { page, text, shows, expectAccessible } = await open(CLIPBOARD);
    await text(".timeline .kind").toEqual([
      "Profile",
      "Guard",
      "Attempt 1",
      "Attempt 2",
      "Tool",
      "Attempt 3",
    ]);
    await shows(".timeline tr", "support@1");
    // The guard reads the prompt again for the turn after the tool.
    await shows(".timeline tr", "redacted 2 matches in the input");
    await shows(".timeline tr.error", "529 refused");
    await shows(".timeline tr.ok", "200 answered");
    await shows(".timeline tfoot", "$0.00");
    await shows("[data-kind=added] .after", "You help our customers.");
    await shows("[data-kind=removed] .before", "support");
    await text("[data-kind=redacted] .after .redaction").toEqual(["(hidden*)"]);
    await shows(".visibility", "after redaction");
    await expectAccessible();
    await page.keyboard.press("3");
    await text(`${PANEL} .first-line`).toEqual(["POST /v1/messages", "POST /v1/messages"]);
    await expectAccessible();
    expect(await page.content()).not.toContain("ada@");

    const answer = JSON.parse(await pasted(await copied(page, "Copy as curl"), issued.shop.key));
    expect(answer.type).toBe("message");
    await text(".row .origin").toEqual(["shop · support@1", "shop · support@1"]);

    const phone = await open({ ...PHONE, hash: "#1" });
    await phone.shows(".timeline", "support@1");
    expect(await phone.page.locator(PANEL).evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
    await phone.expectAccessible();
  });

  test("an image that is left out is not called broken", async () => {
    const { shop, open } = await startGateway();
    const source = { type: "base64", media_type: "image/png", data: "iVBORw0KGgo".repeat(8) };
    await shop.post(ask([{ type: "image", source }]), SUPPORT);
    const { text, shows } = await open();
    await shows(".summary .redaction", "[not shown]");
    await text("figure").toEqual([]);
  });

  test("a stream that failed after its 200 is not green, and the side is named", async () => {
    const { mock, shop, open } = await startGateway();
    mock.when("Count").reply({ text: "One two three four five six", faults: ["cut"] });
    await shop.post(ask("Count", { stream: true }), SUPPORT);
    await shop.post(ask("Hello"), { "x-context-profile": "missing" });
    const { page, text, shows } = await open();
    await text(".row .status.error").toEqual(["400", "fail"]);
    await shows(".visibility", "are not shown");
    await page.keyboard.press("j");
    await shows(".failure", "The upstream ended the answer early");
  });

  test("the history pages through the ledger, and filters it", async () => {
    const { shop, open } = await startGateway();
    await shop.post(ask("Hello", { tool_choice: { type: "none" } }), SUPPORT);
    for (let sent = 0; sent < 110; sent++) await shop.post(ask());
    const { page, text, shows, expectAccessible } = await open();
    await page.getByRole("button", { name: "History" }).click();
    await text(".count").toEqual(["100 requests"]);
    await shows(".visibility", "comes from the ledger");
    await shows(".timeline", "200 answered");
    await expectAccessible();
    await page.getByRole("button", { name: "Load older" }).click();
    await text(".count").toEqual(["111 requests"]);
    expect(await page.getByRole("button", { name: "Load older" }).count()).toBe(0);
    await page.getByRole("searchbox").fill("support");
    await text(".count").toEqual(["1 matching request"]);
  });
});
