import { describe, expect, test, vi } from "vitest";
import { noRedis, startRedis } from "./support/redis.ts";
import { ask, followedBy, READERS, startLoop, typesOf } from "./support/tools.ts";

const RAN = ["mcp_tool_use", "mcp_tool_result"];
const RETRY = { "x-stainless-retry-count": "1" };

function callsOnce(mock, name = "echo") {
  mock.when({ has_result: false }).callTool(name);
  return mock.when({ has_result: true });
}

describe.each(Object.entries(READERS))("%s", (_, read) => {
  test("a 529 after a tool has run is a pause, from which the loop resumes", async () => {
    const { mock, sdk, server } = await startLoop();
    callsOnce(mock).fail(529).reply("Done.");
    const { content, stop_reason } = await read(sdk, ask("echo"), { maxRetries: 2 });
    expect([stop_reason, typesOf(content)]).toEqual(["pause_turn", RAN]);
    expect((await read(sdk, followedBy(ask("echo"), content))).content[0].text).toBe("Done.");
    expect(server.seen).toHaveLength(1);
  });

  test("a 529 before any has run is the upstream's error", async () => {
    const { mock, sdk } = await startLoop();
    mock.when().fail(529);
    await expect(read(sdk, ask("echo"))).rejects.toMatchObject({ status: 529 });
  });
});

test.each([2, 5, 8, 11, 13])(
  "a later stream that breaks after %i events can be resumed",
  async (after_events) => {
    const { mock, sdk, server, asked } = await startLoop();
    const broken = {
      thinking: "Once more.",
      text: "I will look at this again.",
      tool_calls: [{ name: "echo", input: { a: 1 } }],
    };
    callsOnce(mock).reply(broken).fault("error_event", { after_events }).reply("Done.");
    const { content, stop_reason } = await READERS.streamed(sdk, ask("echo"));
    expect(stop_reason).toBe("pause_turn");
    await READERS.streamed(sdk, followedBy(ask("echo"), content));
    expect(asked()[2].request.messages).toEqual(asked()[1].request.messages);
    expect(server.seen).toHaveLength(1);
    await READERS.streamed(sdk, followedBy(ask("echo"), content, "Never mind."));
    mock.verify();
  },
);

test("the SDK's retry after a time-out is a 409, which it does not retry", async () => {
  const { mock, sdk, server, logs } = await startLoop();
  callsOnce(mock).reply("Late.").pace({ delay_ms: 30_000 });
  const failure = sdk.messages.create(ask("echo"), { timeout: 1500, maxRetries: 5 });
  await expect(failure).rejects.toMatchObject({ status: 409 });
  expect(server.seen).toHaveLength(1);
  expect(logs.map(({ status }) => status)).toEqual([499, 409]);
});

test("only the repeat of a request that ran a tool with effects is refused", async () => {
  const more = ({ tool }) => ({ read: tool("/read", { idempotent: true }) });
  const { mock, post } = await startLoop({ more });
  const outcomes = async (request, ...attempts) => {
    const all = [];
    for (const headers of attempts) all.push((await post(request, headers)).status);
    return all;
  };
  const keyed = (key) => ({ "idempotency-key": key });
  callsOnce(mock, "read").reply("Done.");
  expect(await outcomes(ask("read", "echo"), keyed("a"), keyed("a"), {}, RETRY)).toEqual([
    200, 200, 200, 200,
  ]);
  mock.reset();
  callsOnce(mock).reply("Done.");
  expect(await outcomes(ask("echo"), keyed("a"), keyed("a"), keyed("b"))).toEqual([200, 409, 200]);
  expect(await outcomes(ask("echo"), RETRY, RETRY, {}, {})).toEqual([200, 409, 200, 200]);
  expect(await outcomes(ask("echo"), { ...keyed("a"), "x-api-key": "sk-other" })).toEqual([200]);
});

test("a first attempt yields to a retry that has overtaken it", async () => {
  const { mock, post, server } = await startLoop();
  const gate = {};
  gate.promise = new Promise((resolve) => Object.assign(gate, { resolve }));
  mock
    .when({ has_result: false })
    .reply(() => gate.promise)
    .callTool("echo");
  mock.when().reply("Done.");
  const first = post(ask("echo"));
  await vi.waitFor(() => expect(mock.requests()).toHaveLength(1), 5000);
  expect((await post(ask("echo"), RETRY)).outcome).toBe("200");
  gate.resolve({ tool_calls: [{ name: "echo" }] });
  expect([(await first).outcome, server.seen.length]).toEqual(["409 duplicate_request", 1]);
});

test.skipIf(noRedis)("gateways that share a store run a tool once between them", async () => {
  const redis = await startRedis();
  const config = { store: { url: redis.url } };
  const one = await startLoop({ config });
  const two = await startLoop({ config, mock: one.mock, server: one.server });
  callsOnce(one.mock).reply("Done.");
  const attempts = [one, two, one, two].map(({ post }) =>
    post(ask("echo"), { "idempotency-key": "k" }),
  );
  const answers = await Promise.all(attempts);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(answers.find(({ status }) => status === 409).headers["x-should-retry"]).toBe("false");
  await redis.stop();
  expect((await two.post(ask("echo"))).outcome).toBe("503 store_unavailable");
  expect(one.server.seen).toHaveLength(1);
});
