import { describeInBrowser, openConsole } from "@zerolayer/testing/console";
import { jsonResponse } from "@zerolayer/wire/http";
import { weightsOf } from "@zerolayer/wire/measure";
import { eventsToMessage, formatEvent } from "@zerolayer/wire/stream";
import { expect, test } from "vitest";
import { ask, focusedPath, follow, PANEL, startMock, TIDE } from "./support.ts";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

describeInBrowser("a conversation", () => {
  test("has every part of a request, and calls lead to their results", async () => {
    const { mock, send } = await startMock();
    const thinking = { type: "enabled", budget_tokens: 1024 };
    const request = ask("Use tide_height", { tools: [TIDE], system: "Be brief.", thinking });
    await send(follow(request, await send(request)));
    const { page, text, shows, expectAccessible } = await openConsole(mock.url, { hash: "#2" });
    await text(".row .outcome").toEqual(["end_turn", "→ tide_height"]);
    await shows("[data-role=reply]", "tide_height returned: 4.2 m");
    await shows("[data-role=system]", "Be brief.");
    await shows("[data-role=tools]", TIDE.description);
    await shows(".thinking", "signed");
    await shows(".usage", "output");
    await expectAccessible();

    await page.getByRole("button", { name: "Result ↓" }).click();
    expect(await focusedPath(page)).toBe("messages.2.content.0");
    await page.getByRole("button", { name: "Call ↑" }).click();
    expect(await focusedPath(page)).toBe("messages.1.content.1");
    await page.keyboard.press("3");
    await shows(PANEL, "POST /v1/messages");
    await expectAccessible();
  });

  test("a string in place of a number has its quotes, and misnamed keys are shown", async () => {
    const { mock, post } = await startMock();
    const content = [
      { type: "text", text: "Hi", cache_contrl: { type: "ephemeral" } },
      { type: "text", txt: "Lost" },
      { type: "image", source: { type: "base64", mediaType: "image/png", data: PIXEL } },
      { type: "tool_result", toolUseId: "toolu_1", content: "ok", is_error: "true" },
    ];
    const messages = [
      { role: "user", content },
      { role: "assistant", contents: "Hello" },
    ];
    const tools = [{ name: "wind", inputSchema: {} }];
    await post(ask("", { max_tokens: "512", temprature: 1, messages, tools }));
    const { shows, expectAccessible } = await openConsole(mock.url);
    const framed = (path, part) => shows(`.flagged[data-path="${path}"]`, part);
    await framed("max_tokens", 'max_tokens "512"');
    await framed("max_tokens", "should be a valid integer");
    await framed("temprature", "temprature 1");
    await framed("tools.0", '"inputSchema": {}');
    await framed("messages.0.content.0", 'cache_contrl {"type":"ephemeral"}');
    await framed("messages.0.content.1", '"txt": "Lost"');
    await framed("messages.0.content.2", 'mediaType "image/png"');
    await framed("messages.0.content.3", 'toolUseId "toolu_1"');
    await framed("messages.0.content.3", 'is_error "true"');
    await framed("messages.1", 'contents "Hello"');
    await expectAccessible();
  });

  test("the frame is on the unanswered call, and not on the good result", async () => {
    const { mock, post } = await startMock();
    const call = (id) => ({ type: "tool_use", id, name: TIDE.name, input: { port: "Oban" } });
    const messages = [
      { role: "user", content: "Tides?" },
      { role: "assistant", content: [call("toolu_done"), call("toolu_open")] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "toolu_done", content: "4" }] },
    ];
    await post(ask("", { messages, tools: [TIDE] }));
    const { text, shows, expectAccessible } = await openConsole(mock.url);
    await text(".flagged .id").toEqual(["toolu_open"]);
    await shows(".flagged .cure", "Add a tool_result for each call");
    await shows(".failure", "The mock refused the request with a 400");
    await expectAccessible();
  });

  test("among 10,000 messages, the offending block is marked with its cure", async () => {
    const { mock, send } = await startMock();
    const messages = Array.from({ length: 10_001 }, (_, at) => ({
      role: at % 2 ? "assistant" : "user",
      content: `Message ${at}`,
    }));
    messages[0].content = `${"word ".repeat(3000)}The end.`;
    messages[5000].content = [{ type: "tool_result", tool_use_id: "toolu_lost", content: "?" }];
    await send(ask("", { messages }));
    const [{ hint }] = mock.requests()[0].diagnostics;
    const { page, shows } = await openConsole(mock.url);
    await shows(".flagged .cure", hint.replaceAll("`", ""));
    await page.keyboard.press("n");
    await expect.poll(() => focusedPath(page)).toBe("messages.5000.content.0");
    expect(await page.locator(".turn").count()).toBeLessThan(100);
    await page.getByRole("button", { name: "more messages" }).first().click();
    await shows('[data-path="messages.209"]', "Message 209");
    expect(await focusedPath(page)).toBe("messages.10");
    await page.getByRole("button", { name: "Show more" }).click();
    await shows('[data-path="messages.0"]', "The end.");
  });

  test("request text stays text, and no address in it is loaded", async () => {
    const { mock, post } = await startMock();
    const markup = `</script><b id="made">bold</b><img src="${mock.url}/picture">`;
    const image = (source) => ({ type: "image", source });
    const content = [
      { type: "text", text: markup },
      image({ type: "url", url: `${mock.url}/picture` }),
      image({ type: "base64", media_type: "image/png", data: PIXEL }),
      image({ type: "base64", media_type: "image/svg+xml", data: btoa(markup) }),
      { type: markup, [markup]: markup },
    ];
    await post(ask(content, { model: markup, tools: [{ name: markup }] }), { "x-note": markup });
    const { page, shows } = await openConsole(mock.url);
    await shows("[data-role=user]", markup);
    await shows("figcaption", "1 × 1");
    await page.keyboard.press("3");
    await shows(".raw", markup);
    expect(await page.locator("#made, img").count()).toBe(1);
    expect(await page.content()).not.toContain("test-key");
    expect(mock.requests()).toHaveLength(1);
  });

  test("a body of any shape is shown, and so is a batch", async () => {
    const { mock, post } = await startMock();
    const call = '{"type":"tool_use","id":"a","name":"n","input":{"n":12345678901234567890}}';
    const bodies = {
      "{not json": "{not json",
      "[null]": "null",
      ["[".repeat(100_000) + "]".repeat(100_000)]: "[[[",
      '{"messages":[null,7,{"role":{},"content":[null,[]]}],"tools":[null],"system":5}': "no role",
      '{"__proto__":"own key","constructor":1,"messages":"odd","top_k":5.0}': "top_k 5.0",
      [`{"messages":[{"role":"assistant","content":[${call}]}]}`]: "12345678901234567890",
    };
    for (const body of Object.keys(bodies)) await post(body);
    const requests = [{ custom_id: "empty-one", params: ask("") }];
    await post({ requests }, {}, "/v1/messages/batches");
    const { page, shows } = await openConsole(mock.url);
    await shows(".batched .flagged", "Cure");
    for (const [at, part] of Object.values(bodies).entries()) {
      await page.locator(`#row-${at + 1}`).click();
      await shows(".meta", `#${at + 1}`);
      await shows(PANEL, part);
    }
  });

  test("Arabic starts at the right, in the list and in the conversation", async () => {
    const { mock, post } = await startMock();
    await post(ask("ما هو ارتفاع المد اليوم؟"));
    const { page, shows, expectAccessible } = await openConsole(mock.url);
    await shows("[data-role=user]", "المد");
    for (const selector of [".row .title", "[data-role=user] .text"]) {
      const gapAtRight = await page.locator(selector).evaluate((element) => {
        const first = document.createRange();
        first.setStart(element.firstChild, 0);
        first.setEnd(element.firstChild, 1);
        return element.getBoundingClientRect().right - first.getBoundingClientRect().right;
      });
      expect(gapAtRight).toBeLessThan(2);
    }
    await expectAccessible();
  });

  test("a missed cache is explained, with a link to the earlier request", async () => {
    const { mock, post } = await startMock();
    for (const time of ["09:00:00", "09:00:07"]) {
      const text = `It is 2027-01-04T${time}Z. ${"Answer with care. ".repeat(1500)}`;
      const system = [{ type: "text", text, cache_control: { type: "ephemeral" } }];
      await post(ask("Hi", { system }));
    }
    const { page, shows, expectAccessible } = await openConsole(mock.url);
    await shows(".cache-miss", "system_changed");
    await shows(".cache-miss ins", "09:00:07");
    await expectAccessible();
    await page.getByRole("link", { name: "earlier request" }).click();
    await shows(".meta", "#1");
  });

  test("a measured reply is shaded, streamed or not, with its effect map and model", async () => {
    const outcome = { context_weight_avg: 0.4, context_effect_map: { tone: 0, language: 0.2 } };
    const piece = (text, context_weight) => ({
      type: "content_block_delta",
      index: 0,
      delta: { type: "text_delta", text, context_weight },
    });
    const events = [
      { type: "message_start", message: { model: "small-model", content: [], usage: {} } },
      { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
      piece("<b>Oui", 1),
      piece(" 😀", 0.1),
      { type: "message_delta", delta: outcome },
      { type: "message_stop" },
    ];
    const streamed = { "content-type": "text/event-stream" };
    const source = ({ body }) =>
      JSON.parse(body).stream
        ? { status: 200, headers: streamed, body: events.map(formatEvent).join("") }
        : { ...jsonResponse(eventsToMessage(events)), context: { weights: weightsOf(events) } };
    const { mock, post } = await startMock({ source });
    for (const [at, stream] of [false, true].entries()) {
      await (await post(ask("Hello", { stream }))).text();
      const view = await openConsole(mock.url, { hash: `#${at + 1}` });
      await view.text("[data-role=reply] mark").toEqual(["<b>Oui", " 😀"]);
      expect(await view.page.locator("mark").last().getAttribute("style")).toContain("0.1");
      await view.text(".weights dt").toEqual(["whole profile", "language", "tone"]);
      await view.shows(".weights", "Measured on small-model. Another model");
      await view.expectAccessible();
    }
  });
});
