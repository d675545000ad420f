import { expect, onTestFinished, test, vi } from "vitest";
import { createMock } from "../src/index.ts";

async function start(options = {}) {
  const mock = await createMock(options);
  onTestFinished(() => mock.close());
  const read = async (path) => (await fetch(`${mock.url}/_zerolayer/console/${path}`)).json();
  const post = (content, more = {}, signal = undefined) =>
    fetch(`${mock.url}/v1/messages`, {
      method: "POST",
      signal,
      headers: { "x-api-key": "k", "anthropic-version": "2023-06-01" },
      body: JSON.stringify({
        model: "claude-haiku-4-5",
        max_tokens: 64,
        messages: [{ role: "user", content }],
        ...more,
      }),
    });
  return { mock, read, post };
}

test("the filter reads whole prompts, request ids and the names of tools", async () => {
  const { read, post } = await start();
  const { headers } = await post(`${"Long. ".repeat(500)} Zebra`);
  await post("Hi", { tools: [{ name: "get_weather", input_schema: { type: "object" } }] });
  const found = async (filter, cursor = "") => {
    const page = await read(`requests?filter=${filter}&cursor=${cursor}`);
    const ids = page.data.map(({ id }) => id);
    return page.has_more ? [...ids, ...(await found(filter, page.cursor))] : ids;
  };
  expect(await found("zebra long")).toEqual(["1"]);
  expect(await found(headers.get("request-id"))).toEqual(["1"]);
  expect(await found("get_weather")).toEqual(["2"]);
  expect(await found("zebra get_weather")).toEqual([]);
});

test("a reset makes the next poll start afresh", async () => {
  const { mock, read, post } = await start();
  await post("Hi");
  const { cursor } = await read("requests");
  expect((await read(`requests?cursor=${cursor}`)).is_fresh).toBe(false);
  mock.reset();
  expect(await read(`requests?cursor=${cursor}`)).toMatchObject({ is_fresh: true, data: [] });
  expect((await read("requests/1")).error.details.error_code).toBe("not_in_journal");
  expect((await read("history")).error.details.error_code).toBe("route_not_found");
});

test("it says which side ended an answer, and a caller who left got no status", async () => {
  const turns = [
    { text: "Hello", faults: ["cut"] },
    { text: "Hello", faults: ["stall"] },
  ];
  const { mock, read, post } = await start({ script: { version: 1, rules: [{ turns }] } });
  await expect((await post("Hi", { stream: true })).text()).rejects.toThrow();
  const stalled = await post("Hi", { stream: true }, AbortSignal.timeout(500));
  await expect(stalled.text()).rejects.toThrow();
  await mock.load({ version: 1, pace: { delay_ms: 60_000 } });
  await expect(post("Hi", {}, AbortSignal.timeout(300))).rejects.toThrow();

  await vi.waitFor(async () => {
    const details = await Promise.all([1, 2, 3].map((id) => read(`requests/${id}`)));
    expect(details.map(({ row, failure }) => [row.state, row.status, failure?.by])).toEqual([
      ["failed", 200, "mock"],
      ["caller_left", 200, "caller"],
      ["caller_left", undefined, "caller"],
    ]);
  });
  expect(mock.requests()[2]).toMatchObject({ caller_left: true, response: undefined });
});
