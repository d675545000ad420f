import { gzipSync } from "node:zlib";
import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import fc from "fast-check";
import { expect, test } from "vitest";
import { curlCommand } from "../../src/page/requests/curl.ts";
import { ask, CLIPBOARD, copied, pasted, startMock } from "./support.ts";

const SHELL_WORDS = ["'", '"', "\\", "\\c", "$HOME", "`id`", "$(id)", "!", "%s", "@", "\n", "\t"];

test("any body, short or long, arrives byte for byte", async () => {
  const { mock } = await startMock();
  const piece = fc.oneof(fc.constantFrom(...SHELL_WORDS, "\r", "\0", "\x1b[A", "😀"), fc.string());
  const texts = fc.sample(fc.array(piece, { maxLength: 6 }), { seed: 1, numRuns: 40 });
  const bodies = [...texts.map((text) => `${text.join("")}.`), "It's \\n 海. ".repeat(30_000)];
  const request = { method: "POST", url: "/v1/messages?a[]='{1,2}'", headers: { "x-empty": "" } };
  const script = bodies.map((body) => curlCommand(mock.url, { ...request, body })).join("\n");
  expect(script).not.toMatch(/[^\P{Cc}\n]/u);
  await pasted(script);
  expect(mock.requests().map(({ body }) => body)).toEqual(bodies);
  expect(mock.requests()[0]).toMatchObject(request);
});

describeInBrowser("Copy as curl", () => {
  test("gives a command that sends the request again, with no credential in it", async () => {
    const { mock, post } = await startMock();
    const body = JSON.stringify(ask(`It's ${SHELL_WORDS.join(" ")}`), null, 1);
    const headers = { "x-note": "it's $HOME", cookie: "a=b", "content-encoding": "gzip" };
    await post(gzipSync(body), headers);
    const { page } = await openConsole(mock.url, CLIPBOARD);
    const command = await copied(page, "Copy as curl");
    expect(command).toContain("YOUR_KEY");
    expect(command).not.toMatch(/test-key|redacted|cookie|connection|content-length|host:|gzip/);
    expect(JSON.parse(await pasted(command)).type).toBe("message");
    expect(mock.requests()[1]).toMatchObject({ body, headers: { "x-note": "it's $HOME" } });
  });

  test("works on a page that came over plain HTTP", async () => {
    const { mock, post } = await startMock();
    await post(ask());
    const { page } = await openConsole(mock.url, CLIPBOARD);
    await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
    expect(await copied(page, "Copy as curl")).toContain(`curl ${mock.url}/v1/messages`);
  });
});
