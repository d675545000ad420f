import { getEventListeners } from "node:events";
import { inspect } from "node:util";
import { createClient, ZerolayerError } from "@zerolayer/client";
import { listen } from "@zerolayer/wire/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { failure, json, KEY, message, refusal, request, serve, sse, stall } from "./server.ts";

const ok = json(message());

test("an API error has its code, status, type, details and request id", async () => {
  const details = { error_code: "thread_not_found", thread: "t" };
  const { client } = await serve([refusal(404, {}, { type: "not_found_error", details })]);
  const error = await failure(client.messages.create(request));
  expect(error).toBeInstanceOf(ZerolayerError);
  expect(error).toMatchObject({
    code: "thread_not_found",
    status: 404,
    type: "not_found_error",
    message: "No.",
    requestId: "req_1",
    details,
  });
});

test.each([200, 502])("a page that is not JSON, with status %i, has a code", async (status) => {
  const page = { status, headers: { "content-type": "text/html" }, body: "<h1>Bad\n gateway</h1>" };
  const { client } = await serve([page], { maxRetries: 0 });
  const expected = {
    code: "unexpected_response",
    status,
    message: expect.stringContaining("Bad gateway"),
  };
  await expect(client.messages.create(request)).rejects.toMatchObject(expected);
  await expect(client.messages.stream(request).finalMessage()).rejects.toMatchObject(expected);
});

test("an error that comes with a 200 is still an error", async () => {
  const { client } = await serve([refusal(200)]);
  await expect(client.messages.create(request)).rejects.toThrow("No.");
  await expect(client.messages.stream(request).finalMessage()).rejects.toThrow("No.");
});

test("a closed port is connection_failed", async () => {
  const server = await listen(() => ok);
  await server.close();
  const client = createClient({ baseURL: server.url, maxRetries: 0 });
  const error = await failure(client.models.list());
  expect(error.code).toBe("connection_failed");
  expect(error.message).toContain("ECONNREFUSED");
});

describe("retries", () => {
  test.each([
    ...[408, 409, 429, 500, 529].map((status) => [status, {}, 3]),
    ...[400, 401, 404, 413].map((status) => [status, {}, 1]),
    [400, { "x-should-retry": "true" }, 3],
    [500, { "x-should-retry": "false" }, 1],
  ])("%i with %j makes %i attempts", async (status, headers, attempts) => {
    const { client, seen } = await serve([refusal(status, headers)]);
    await expect(client.messages.create(request)).rejects.toMatchObject({ status });
    const counts = seen.map(({ headers }) => headers["x-stainless-retry-count"]);
    expect(counts).toEqual([undefined, "1", "2"].slice(0, attempts));
  });

  test("a call's maxRetries wins", async () => {
    const { client } = await serve([...Array(4).fill(refusal(500)), ok], { maxRetries: 0 });
    expect(await client.messages.create(request, { maxRetries: 4 })).toEqual(message());
  });

  test.each([
    [{ "retry-after-ms": "1500", "retry-after": "9" }, [1500, 1500]],
    [{ "retry-after": "90" }, [90_000, 90_000]],
    [{ "retry-after": "Thu, 01 Jan 1970 00:00:30 GMT" }, [30_000, 875]],
    [{ "retry-after": "9999999999" }, [437, 875]],
    [{}, [437, 875, 1750, 3500, 7000, 7000]],
  ])("%j waits %j", async (headers, waits) => {
    vi.useFakeTimers({ now: 0 });
    vi.spyOn(Math, "random").mockReturnValue(0.5);
    onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
    const times = [];
    const fetch = async () => {
      times.push(Date.now());
      return new Response(null, { status: 429, headers });
    };
    const client = createClient({ baseURL: "http://127.0.0.1", fetch, maxRetries: waits.length });
    await Promise.all([failure(client.models.list()), vi.runAllTimersAsync()]);
    expect(times.slice(1).map((time, index) => time - times[index])).toEqual(waits);
  });
});

describe("time-outs and cancellation", () => {
  test("a time-out ends the attempt, also in the body, and is retried", async () => {
    const { client, seen } = await serve([stall, sse(["{"], "stall")], { maxRetries: 1 });
    const error = await failure(client.messages.create(request, { timeout: 300 }));
    expect(error).toMatchObject({ code: "timeout", type: "timeout_error" });
    await vi.waitFor(() => expect(seen.map(({ signal }) => signal.aborted)).toEqual([true, true]));
  });

  test.each([
    ["a request", stall],
    ["the wait for a retry", refusal(429, { "retry-after-ms": "600000" })],
  ])("a signal cancels %s", async (_, answer) => {
    const controller = new AbortController();
    const { client, seen } = await serve([answer], { signal: controller.signal });
    const failed = failure(client.messages.create(request));
    await vi.waitFor(() => expect(seen).toHaveLength(1));
    controller.abort("enough");
    expect(await failed).toMatchObject({ code: "aborted", cause: "enough" });
    await expect(client.models.list()).rejects.toMatchObject({ code: "aborted" });
    expect(seen).toHaveLength(1);
  });

  test("calls do not pile listeners on a signal", async () => {
    const { signal } = new AbortController();
    const { client } = await serve([ok], { signal });
    await Promise.all(Array.from({ length: 20 }, () => client.messages.create(request)));
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
  });
});

describe("the key", () => {
  const redirect = (status, location) => ({ status, headers: { location }, body: "" });
  const shown = (value) =>
    inspect(value, { depth: null, showHidden: true }) + JSON.stringify(value);

  test.each([302, 307, 308])("does not follow a %i to another origin", async (status) => {
    const other = await serve([ok]);
    const { client } = await serve([redirect(status, other.url)]);
    for (const sent of [() => client.messages.create(request), () => client.models.list()]) {
      await expect(sent()).rejects.toMatchObject({ code: "redirect_refused" });
    }
    expect(other.seen).toEqual([]);
  });

  test("follows a redirect on its own origin, but not for ever", async () => {
    const { client, seen } = await serve([redirect(307, "/moved"), ok, redirect(307, "/again")]);
    expect(await client.messages.create(request)).toEqual(message());
    expect(seen[1]).toMatchObject({ url: "/moved", method: "POST", body: seen[0].body });
    await expect(client.models.list()).rejects.toMatchObject({ code: "redirect_refused" });
  });

  test("is not in a logged client, stream or error, even where the server quotes it", async () => {
    const error = { type: "api_error", message: `Bad key ${KEY}`, details: { key: KEY } };
    const { client } = await serve([
      refusal(401, { "x-echo": KEY }, error),
      { status: 403, headers: {}, body: `${"x".repeat(190)}${KEY}` },
      sse([`data: ${JSON.stringify({ type: "error", error })}\n\n`]),
    ]);
    const fetch = () => Promise.reject(new Error(`Could not send ${KEY}`));
    const offline = createClient({
      baseURL: "http://127.0.0.1",
      apiKey: KEY,
      fetch,
      maxRetries: 0,
    });
    const values = [
      client,
      await failure(client.models.list()),
      await failure(client.models.list()),
    ];
    const stream = client.messages.stream(request);
    values.push(stream, await failure(stream.finalMessage()), await failure(offline.models.list()));
    expect(values[1].message).toBe("Bad key [key]");
    for (const value of values) expect(shown(value)).not.toContain(KEY.slice(0, 9));
  });
});
