import { toFetch } from "@zerolayer/wire/http";
import { describe, expect, test } from "vitest";
import { createMockHandler } from "../src/index.ts";
import { ask, codeOf, HEADERS, start } from "./support.ts";

describe("the journal", () => {
  test("keeps the body verbatim, the answer and the diagnostics, but no credential", async () => {
    const { mock, post } = await start();
    const body = `{ "max_tokens": 1.0e2, "stream": true,\n"model": "claude-sonnet-4-6", "messages": ${JSON.stringify(ask().messages)} }`;
    const sent = await (
      await post(body, { authorization: "Bearer hunter2", cookie: "hunter2" })
    ).text();
    await post(ask("Hi", { mcp_servers: [{ authorization_token: 'hunter2"hunter2' }] }));

    const [streamed, refused] = mock.requests();
    expect(streamed).toMatchObject({
      id: 1,
      body,
      request: { max_tokens: 100 },
      response: { body: sent, done: true },
    });
    expect(streamed.response.events.at(-1)).toEqual({ type: "message_stop" });
    expect(streamed.response.json.stop_reason).toBe("end_turn");
    expect(refused.diagnostics[0]).toMatchObject({ severity: "error", hint: expect.any(String) });
    expect(JSON.stringify(mock.requests())).not.toMatch(/hunter2|test-key/);
  });

  test("is bounded by count and by bytes", async () => {
    const { mock, post } = await start({ journal: { entries: 3, bytes: 40_000 } });
    const ids = () => mock.requests().map(({ id }) => id);
    for (let sent = 0; sent < 5; sent++) await post(ask());
    expect(ids()).toEqual([3, 4, 5]);
    expect((await post(ask("x".repeat(100_000)))).status).toBe(200);
    expect(mock.requests(5)).toMatchObject([
      {
        truncated: true,
        body: expect.stringMatching(/^.{10000}$/),
        response: { json: { type: "message" } },
      },
    ]);

    const roomy = await start({ journal: { bytes: 40_000 } });
    for (let sent = 0; sent < 9; sent++) await roomy.post(ask("x".repeat(8000)));
    expect(roomy.mock.requests().map(({ id }) => id)).toEqual([6, 7, 8, 9]);
  });

  test("keeps large bodies intact while it drops older ones and reuses their memory", async () => {
    const { mock, post } = await start({ journal: { entries: 3 } });
    const texts = [..."abcdefghij"].map((letter, at) => letter.repeat(50_000 - 300 * at));
    for (const [at, text] of texts.entries()) {
      await post(ask(text));
      const kept = mock.requests().map(({ request }) => request);
      expect(kept).toEqual(texts.slice(Math.max(0, at - 2), at + 1).map((each) => ask(each)));
    }
  });

  test("follows another source, whose answer stands even where the checker objects", async () => {
    const source = () => ({ status: 200, headers: {}, body: '{"from":"elsewhere"}' });
    const { mock, send } = await start({ source });
    expect(await send({ model: "m" })).toEqual({ from: "elsewhere" });
    const [{ diagnostics, response }] = mock.requests();
    expect([diagnostics[0].severity, response.json]).toEqual(["error", { from: "elsewhere" }]);
  });
});

test("verify names unused turns and unexpected refusals", async () => {
  const { mock, post } = await start();
  mock.when("Hello").reply("a").reply("b");
  mock.when("never").reply("c").optional();
  await post(ask());
  await post("{");
  expect(() => mock.verify()).toThrow(
    /Request 2 was refused \(invalid_json\).*\n.*"Hello": used 1 of 2 turns$/,
  );
  await post(ask());
  expect([mock.acceptRefusals("other"), mock.acceptRefusals("invalid_json")]).toEqual([0, 1]);
  mock.verify();
});

describe("the control routes", () => {
  async function control(options) {
    const started = await start(options);
    const call = async (path, key, body) => {
      const init = {
        method: body ? "POST" : "GET",
        headers: key ? { "x-api-key": key } : {},
        body: JSON.stringify(body),
      };
      return (await fetch(`${started.mock.url}/_zerolayer/${path}`, init)).json();
    };
    const say = async (key) => (await started.send(ask(), { "x-api-key": key })).content[0].text;
    return { ...started, call, say };
  }
  const saying = (text) => ({ version: 1, rules: [{ turns: [text] }] });

  test("keep keys apart", async () => {
    const { call, say } = await control({ reply: "initial" });
    expect((await call("script", "a", saying("for a"))).unused).toHaveLength(1);
    await call("script", undefined, saying("for all"));
    expect([await say("a"), await say("b")]).toEqual(["for a", "for all"]);
    expect((await call("state", "a")).unused).toEqual([]);
    expect((await call("requests", "b")).data).toMatchObject([{ id: 2, rule: "any request" }]);
    expect(await call("requests?limit=1")).toMatchObject({ data: [{ id: 1 }], has_more: true });
    expect(await call("requests?since=1")).toMatchObject({ data: [{ id: 2 }], has_more: false });

    const moved = await call("clock", "a", { seconds: 7200 });
    expect(Date.parse(moved.now) - Date.parse((await call("state", "b")).now)).toBeGreaterThan(7e6);

    await call("reset", "a", {});
    expect([await say("a"), (await call("requests")).data.length]).toEqual(["for all", 2]);
    await call("reset", undefined, {});
    expect(await say("a")).toBe("initial");
  });

  test.each([
    ["script", "script.yaml", "invalid_control_request"],
    ["script", { version: 1, rules: [{ turns: [] }] }, "invalid_control_request"],
    [
      "script",
      { version: 1, rules: [{ when: { user: { pattern: "(" } }, turns: ["a"] }] },
      "invalid_script",
    ],
    ["clock", { seconds: -1 }, "invalid_control_request"],
    ["requests?since=soon", undefined, "invalid_control_request"],
    ["nothing", undefined, "route_not_found"],
  ])("refuse %s with %j", async (path, body, code) => {
    const { call } = await control();
    expect(codeOf(await call(path, "a", body))).toBe(code);
  });

  test.each([
    ["localhost:4010", undefined, 200],
    ["[::1]:4010", "http://[::1]:4010", 200],
    ["mock:4010", undefined, 200],
    ["other.test", undefined, 403],
    ["localhost.other.test", undefined, 403],
    ["localhost:4010", "http://localhost:3000", 403],
    ["localhost:4010", "null", 403],
  ])("under Host %s and Origin %s answer %i", async (host, origin, status) => {
    const inProcess = toFetch(createMockHandler({ allowedHosts: ["mock"] }));
    const headers = { ...HEADERS, ...(origin && { origin }) };
    expect((await inProcess(`http://${host}/_zerolayer/state`, { headers })).status).toBe(status);
    expect((await inProcess(`http://${host}/v1/models`, { headers })).status).toBe(200);
  });
});
