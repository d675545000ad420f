import { PassThrough } from "node:stream";
import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import { formatEvent } from "@zerolayer/wire/stream";
import { expect, onTestFinished, test } from "vitest";
import { ask, HEADERS, PANEL, startMock, TIDE } from "./support.ts";

/** A mock with one open stream, to which the test adds text. */
async function startStream() {
  const body = new PassThrough({ encoding: "utf8" });
  const headers = { "content-type": "text/event-stream" };
  const { mock, post } = await startMock({ source: () => ({ status: 200, headers, body }) });
  const emit = (event) => body.write(formatEvent(event));
  emit({
    type: "message_start",
    message: { content: [], usage: {}, container: { id: "c".repeat(80) } },
  });
  emit({ type: "content_block_start", index: 0, content_block: { type: "text", text: "" } });
  const response = await post(ask("Go on", { stream: true, tools: [TIDE] }));
  const finished = response.text();
  onTestFinished(async () => void (await (body.end() && finished)));
  const say = (text) =>
    emit({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } });
  return { mock, say };
}

const distanceToEnd = (page) =>
  page.locator(PANEL).evaluate((e) => e.scrollHeight - e.scrollTop - e.clientHeight);

describeInBrowser("a stream", () => {
  test("is followed as it grows, unless the reader has scrolled up", async () => {
    const { mock, say } = await startStream();
    const { page, shows } = await openConsole(mock.url);
    const grow = async (marker) => {
      say(`${"A line of the reply.\n".repeat(400)}${marker}\n`);
      await shows("[data-role=reply]", marker);
    };
    await shows("[data-role=reply]", "Streaming");
    await grow("First");
    expect(await distanceToEnd(page)).toBeLessThan(2);

    await page.locator(PANEL).evaluate((element) => element.scrollTo(0, 100));
    await grow("Second");
    expect(await page.locator(PANEL).evaluate((element) => element.scrollTop)).toBe(100);

    await page.locator(PANEL).evaluate(async (element) => {
      element.scrollTo(0, element.scrollHeight);
      await new Promise(requestAnimationFrame);
    });
    await grow("Third");
    expect(await distanceToEnd(page)).toBeLessThan(2);
  });

  test("keeps opened parts open, and loses no click that spans an update", async () => {
    const { mock, say } = await startStream();
    const { page, text, shows, expectAccessible } = await openConsole(mock.url);
    const pressAcrossUpdate = async (selector, word) => {
      await page.locator(selector).first().hover();
      await page.mouse.down();
      say(word);
      await shows(PANEL, word);
      await page.mouse.up();
    };
    say("Zero ");
    await shows("[data-role=reply]", "Zero");
    await pressAcrossUpdate(".tool summary", "One");
    await pressAcrossUpdate("[data-role=reply] summary", "Two");
    await page.keyboard.press("2");
    await pressAcrossUpdate(".event summary", "Three");
    say("Four");
    await shows(PANEL, "Four");
    await text(".event[open] .type").toEqual(["message_start"]);
    await expectAccessible();
    await page.keyboard.press("1");
    await shows("[data-role=reply]", "Four");
    expect(await page.locator(`${PANEL} details[open]`).count()).toBe(2);
  });

  test("says which side ended it", async () => {
    const { mock, post } = await startMock();
    mock.when("Stall").reply({ text: "One two three four five six", faults: ["stall"] });
    mock.when("Break").reply({ text: "One two three four five six", faults: ["error_event"] });
    const response = await post(ask("Stall", { stream: true }));
    const { page, text, shows, expectAccessible } = await openConsole(mock.url);
    await shows("[data-role=reply]", "One");
    await response.body.cancel();
    await shows(".failure", "The caller closed the connection during the answer");
    await shows("[data-role=reply]", "incomplete");

    await (await post(ask("Break", { stream: true }))).text();
    await text(".row .status").toEqual(["fail", "left"]);
    await page.keyboard.press("k");
    await shows(".failure", "The mock ended the answer early, after a 200");
    await expectAccessible();
  });

  test("a client that timed out is shown no status", async () => {
    const { mock } = await startMock();
    mock.when().reply({ text: "Late", pace: { delay_ms: 50_000 } });
    const { page, text, shows } = await openConsole(mock.url);
    const timeout = new AbortController();
    const init = { method: "POST", headers: HEADERS, body: JSON.stringify(ask()) };
    const sent = fetch(`${mock.url}/v1/messages`, { ...init, signal: timeout.signal });
    await shows("[data-role=reply]", "Waiting for the answer");
    timeout.abort();
    await expect(sent).rejects.toThrow();
    await shows(".failure", "The caller closed the connection before any answer");
    await text(".status").toEqual(["left", "left"]);
    await page.keyboard.press("4");
    await text(PANEL).toEqual(["The caller got no answer."]);
  });
});
