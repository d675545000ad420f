import { once } from "node:events";
import { createServer, request } from "node:http";
import { describeInBrowser, openConsole, PHONE } from "@zerolayer/testing/console";
import { expect, onTestFinished, test } from "vitest";
import { ask, CLIPBOARD, copied, HEADERS, PANEL, pasted, startMock, TIDE } from "./support.ts";

async function sendMany(mock, from, to) {
  for (let at = from; at <= to; at++) {
    const body = JSON.stringify(ask(`Question ${at}?`));
    await mock.fetch(`${mock.url}/v1/messages`, { method: "POST", headers: HEADERS, body });
  }
}

/** A proxy that serves `target` under `/prefix`, or answers 502 while `target` is unset. */
async function startProxy(target) {
  const proxy = { target, url: "" };
  const server = createServer((incoming, response) => {
    const { method, url, headers } = incoming;
    if (!proxy.target || !url.startsWith("/prefix/")) return response.writeHead(502).end("Down");
    const address = proxy.target + url.slice("/prefix".length);
    const outgoing = request(address, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(outgoing.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${server.address().port}/prefix`;
  return proxy;
}

describeInBrowser("the list of requests", () => {
  test("of 1,000 it draws only those in view, and holds still as more arrive", async () => {
    const { mock } = await startMock();
    await sendMany(mock, 1, 1010);
    const { page, text, shows, expectAccessible } = await openConsole(mock.url);
    await text(".count").toEqual(["1,000 requests"]);
    expect(await page.locator(".row").count()).toBeLessThan(40);
    await expectAccessible();

    await page.keyboard.press("End");
    await shows("[data-role=reply]", "Question 11?");
    await page.keyboard.press("PageUp");
    await page.keyboard.press("PageUp");
    await page.keyboard.press("k");
    await shows("[data-role=reply]", "Question 32?");

    const before = await page.locator("#row-32").boundingBox();
    const answers = [];
    page.on("response", (response) => answers.push(response.json().catch(() => ({}))));
    await sendMany(mock, 1011, 1015);
    await expect
      .poll(() => page.locator("#row-32").getAttribute("aria-posinset"), { timeout: 20_000 })
      .toBe("984");
    expect(await page.locator("#row-32").boundingBox()).toEqual(before);
    const sizes = (await Promise.all(answers)).map(({ data = [] }) => data.length);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(5);
  });

  test("a click opens the row that was pressed, though another arrives meanwhile", async () => {
    const { mock } = await startMock();
    await sendMany(mock, 1, 2);
    const { page, text, shows } = await openConsole(mock.url);
    await page.locator("#row-1").hover();
    await page.mouse.down();
    await sendMany(mock, 3, 3);
    await text(".count").toEqual(["3 requests"]);
    await page.mouse.up();
    await shows(".meta", "#1");
  });

  test("the filter reads whole prompts, request ids and tool names, and Enter opens", async () => {
    const { mock, post } = await startMock();
    await post(ask(`${"Padding. ".repeat(100)}Marmalade`));
    await post(ask("With a tool", { tools: [TIDE] }));
    const requestId = (await post(ask("By its id"))).headers.get("request-id");
    await post(ask("Too hot", { temperature: 9 }));
    const { page, text, shows } = await openConsole(mock.url);
    await text(".count").toEqual(["4 requests"]);
    for (const [at, word] of ["marmalade", TIDE.name, requestId].entries()) {
      await page.keyboard.press("/");
      await page.getByRole("searchbox").fill(word);
      await page.keyboard.press("Enter");
      await shows(".meta", `#${at + 1}`);
      await text(".count").toEqual(["1 matching request"]);
      await expect.poll(() => page.locator(`${PANEL}:focus`).count()).toBe(1);
    }
    await page.getByRole("searchbox").fill("nothing has this");
    await shows(".empty", "No request matches");
    await page.getByRole("searchbox").clear();
    await page.getByRole("button", { name: "Problems" }).click();
    await text(".row .title").toEqual(["Too hot"]);
    await page.reload();
    await text(".row .title").toEqual(["Too hot"]);
  });

  test("after a reset, the pane drops the old request and shows the next", async () => {
    const { mock, post } = await startMock();
    await post(ask("Before"));
    const linked = await openConsole(mock.url, { hash: "#1" });
    const plain = await openConsole(mock.url);
    for (const { shows } of [linked, plain]) await shows("[data-role=user]", "Before");
    mock.reset();
    await linked.shows(".pane", "Cannot show this request");
    await plain.shows(".pane", "Waiting for the first request");
    await post(ask("After"));
    await linked.page.getByRole("link", { name: "Show the latest" }).click();
    for (const { text } of [linked, plain]) await text("[data-role=user] .text").toEqual(["After"]);
  });

  test("behind a proxy's prefix, it reports a lost server and catches up", async () => {
    const [first, second] = [await startMock(), await startMock()];
    await first.post(ask("To the first"));
    await second.post(ask("To the second"));
    const proxy = await startProxy(first.mock.url);
    const { page, text, shows } = await openConsole(proxy.url, { hash: "#1", ...CLIPBOARD });
    await shows("[data-role=user]", "To the first");
    expect(await copied(page, "Copy as curl")).toContain(`${proxy.url}/v1/messages`);
    proxy.target = undefined;
    await shows("[role=alert]", "does not answer");
    proxy.target = second.mock.url;
    await shows("[data-role=user]", "To the second");
    await text(".row .title").toEqual(["To the second"]);
    await text(".connection").toEqual(["Live"]);
  });

  test("on a phone, the first-run command shows and works, and Back returns to the list", async () => {
    const { mock } = await startMock();
    const view = await openConsole(mock.url, { ...PHONE, ...CLIPBOARD });
    const { page, shows, expectAccessible } = view;
    await page.getByRole("heading", { name: "Waiting for the first request" }).waitFor();
    await expectAccessible();
    expect(JSON.parse(await pasted(await copied(page, "Copy the command"))).type).toBe("message");

    await page.locator("#row-1").tap();
    await shows("[data-role=reply]", "Hello");
    expect(await page.getByRole("listbox").isVisible()).toBe(false);
    expect(await page.locator(PANEL).evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(0);
    await expectAccessible();
    await page.goBack();
    await page.getByRole("listbox").waitFor();
    expect(await page.locator(PANEL).isVisible()).toBe(false);
    await expectAccessible();
  });
});
