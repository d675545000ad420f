import { describeInBrowser, openConsole, PHONE } from "@zerolayer/testing/console";
import { expect, test } from "vitest";
import { delta, SSE, START, start } from "../support/harness.ts";
import { ROUND_PRICES, startLimited, upTo } from "../support/spend.ts";

const admin = { scopes: ["admin.read"] };
const TOTALS = '[aria-label^="Totals by"] tbody';

/** The share of the chart's pixels that have the first group's colour. */
const filledShare = (page) =>
  page.locator(".chart canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colour = getComputedStyle(canvas).getPropertyValue("--series-0");
    const wanted = colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
    const isMatch = (_, at) => at % 4 === 0 && wanted.every((value, n) => data[at + n] === value);
    return data.filter(isMatch).length / (data.length / 4);
  });

describeInBrowser("the Spend page", () => {
  test("it draws the ledger, with the same figures as a table, and every limit", async () => {
    const keys = { a: { account: "shop", limits: { dollars_per_day: 2 } }, b: {}, admin };
    const { gateway, issued, as } = await startLimited({}, { keys });
    await as("a").post(upTo(1705), { "x-context-profile": "other" });
    await as("b").post(upTo(20));
    const options = { hash: "#/spend", key: issued.admin.key };
    const { page, text, shows, expectAccessible } = await openConsole(gateway.url, options);

    await text(".figure").toEqual(["$1.73", "1,745", "$0.00", "0"]);
    await text(`${TOTALS} th`).toEqual(["shop", "b"]);
    await page.getByText("The figures of each day").click();
    await text("details td").toEqual(["$1.705", "$0.02"]);
    await shows(".holder", "key a nearly spent");
    await text('[aria-label="Dollar limits"] td.number').toEqual([
      "$2.00",
      "$1.705",
      "$0.00",
      "$0.295",
    ]);
    await expectAccessible();

    await page.getByLabel("Period").selectOption("Today");
    await page.getByRole("link", { name: "Profile", exact: true }).click();
    await page.getByRole("link", { name: "Tokens" }).click();
    await text("details td").toEqual(["1,715", "30"]);
    await expect.poll(() => filledShare(page)).toBeGreaterThan(0.02);
    await page.locator(".u-over").hover();
    await shows(".readout", "No profile");

    await page.goBack();
    await text("details td").toEqual(["$1.705", "$0.02"]);
    await page.getByLabel("Period").selectOption("Last month");
    await shows(".empty", "no requests in this period");
  });

  test("unpriced and estimated costs say so, and many groups fold, on a phone too", async () => {
    const ids = [..."abcdefghij"];
    const keys = { ...Object.fromEntries(ids.map((id) => [id, {}])), admin };
    const { gateway, issued, as, upstream } = await startLimited({}, { keys });
    for (const id of ids) await as(id).post(upTo(7, { model: "claude-novel-9" }));
    upstream.answer = (response) => response.writeHead(200, SSE).end(START + delta("Cut off"));
    await (await as("j").stream()).toArray();
    const options = { ...PHONE, hash: "#/spend?period=constructor", key: issued.admin.key };
    const { page, text, shows, expectAccessible } = await openConsole(gateway.url, options);

    await text(`${TOTALS} th`).toEqual([..."jabcdef", "3 others"]);
    await text(`${TOTALS} td:first-of-type`).toEqual([
      expect.stringMatching(/^~\$0\.00\d+ \+ unpriced$/),
      ...Array(7).fill("unpriced"),
    ]);
    await shows(".notice.warning", "Unpriced, and left out of the dollars: 10 of 11 attempts.");
    expect(await page.locator(".page").evaluate((all) => all.scrollWidth)).toBe(375);
    await expectAccessible();
  });

  test("the cache's savings and its waste are shown apart", async () => {
    const prices = { "claude-sonnet-4-6": { ...ROUND_PRICES["claude-sonnet-4-6"], input: 1000 } };
    const { gateway, issued, as, upstream } = await startLimited(
      {},
      { keys: { a: {}, b: {}, admin }, config: { prices } },
    );
    const report = (usage) => {
      const message = { content: [], usage: { input_tokens: 0, output_tokens: 0, ...usage } };
      upstream.answer = (response) => response.end(JSON.stringify(message));
    };
    report({ cache_creation_input_tokens: 4000 });
    await as("a").post();
    report({ cache_read_input_tokens: 10_000 });
    await as("b").post();
    const { text } = await openConsole(gateway.url, { hash: "#/spend", key: issued.admin.key });
    await text(".figure").toEqual(["$6.00", "14,000", "$8.00", "4,000"]);
    await text(`${TOTALS} td:nth-last-child(2)`).toEqual(["-$1.00", "$9.00"]);
  });

  test("it is hidden with no database", async () => {
    const { gateway, issued } = await start({ keys: { admin } });
    const { text } = await openConsole(gateway.url, { hash: "#/spend", key: issued.admin.key });
    await text('[aria-label="Pages"] a').toEqual(["Requests", "Profiles", "Upstreams"]);
  });
});
