import Anthropic, { toFile } from "@anthropic-ai/sdk";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENV, MESSAGE, question, setUp, start, startUpstream } from "./support/harness.ts";
import { ask, startTools } from "./support/tools.ts";
import {
  errorBody,
  laterTurn,
  opening,
  refuse,
  servedBy,
  startBefore,
  startChain,
} from "./support/upstreams.ts";

const ok = (response) => response.end(MESSAGE);
const TEXTS = Array.from({ length: 300 }, (_, index) => `Question ${index}`);

async function plainServers(...names) {
  const servers = await Promise.all(names.map(async (name) => [name, await startUpstream()]));
  return Object.fromEntries(servers);
}

async function mocks(...names) {
  const all = await Promise.all(names.map(async (name) => [name, await createMock()]));
  onTestFinished(() => Promise.all(all.map(([, mock]) => mock.close())));
  return Object.fromEntries(all);
}

/** Where each of many conversations is served. */
async function placesOf({ gateway }, turn = opening) {
  const place = async (text) => {
    const init = {
      method: "POST",
      headers: { "x-api-key": "k" },
      body: JSON.stringify(turn(text)),
    };
    const response = await gateway.fetch(`${gateway.url}/v1/messages`, init);
    await response.text();
    return response.headers.get("x-upstream");
  };
  return Promise.all(TEXTS.map(place));
}

const shareOf = (places, name) => places.filter((place) => place === name).length / places.length;

describe("where a conversation goes", () => {
  test("follows the weights, and is the same on every turn and every gateway", async () => {
    const servers = await plainServers("a", "b", "c", "d");
    const each = { a: { weight: 3 }, c: { weight: 0 }, d: { priority: 2 } };
    const places = await placesOf(await startBefore(servers, { each }));
    expect(shareOf(places, "a")).toBeCloseTo(0.75, 1);
    expect(shareOf(places, "a") + shareOf(places, "b")).toBe(1);
    const reversed = Object.fromEntries(Object.entries(servers).reverse());
    expect(await placesOf(await startBefore(reversed, { each }), laterTurn)).toEqual(places);
  });

  test("a reload that adds or removes an upstream moves only its share", async () => {
    const { a, b, c, d } = await plainServers("a", "b", "c", "d");
    const started = await startBefore({ a, b, c });
    const before = await placesOf(started);
    expect(await started.relist({ a, b, c, d })).toBe(true);
    const added = await placesOf(started);
    expect(added.filter((place, at) => place !== before[at] && place !== "d")).toEqual([]);
    expect(shareOf(added, "d")).toBeCloseTo(0.25, 1);
    await started.relist({ b, c, d });
    const removed = await placesOf(started);
    expect(added.filter((place, at) => place !== removed[at] && place !== "a")).toEqual([]);
  });

  test.each(["x-conversation-id", "x-claude-code-session-id"])(
    "%s outlasts a trim",
    async (name) => {
      const { post } = await startBefore(await plainServers("a", "b", "c"));
      const answers = await Promise.all(
        TEXTS.slice(0, 20).map((t) => post(opening(t), { [name]: "1" })),
      );
      expect(new Set(answers.map(servedBy)).size).toBe(1);
    },
  );

  test("after a forced move it stays with its new cache, while new ones go back", async () => {
    const { post, a } = await startChain([refuse(529), ok]);
    expect(servedBy(await post(laterTurn("Old")))).toBe("200 b");
    a.answer = ok;
    expect(servedBy(await post(opening("New")))).toBe("200 a");
    expect(servedBy(await post(laterTurn("Old")))).toBe("200 b");
  });

  test("an agent's side calls neither move its conversation nor bring it back", async () => {
    const { post, a } = await startChain([refuse(529), ok]);
    const served = async (body) => servedBy(await post(body, { "x-claude-code-session-id": "1" }));
    expect(await served({ ...opening("Title?"), model: "claude-haiku-4-5" })).toBe("200 b");
    a.answer = ok;
    expect(await served(laterTurn("Main"))).toBe("200 a");
    a.answer = refuse(529);
    await served(laterTurn("Main"));
    a.answer = ok;
    expect([await served(opening("Title?")), await served(laterTurn("Main"))]).toEqual([
      "200 a",
      "200 b",
    ]);
  });

  test("a thread starts anywhere, and goes on where it is", async () => {
    const { a, b } = await mocks("a", "b");
    const { post } = await startBefore({ a, b }, { each: { b: { priority: 2 } } });
    const headers = { "anthropic-beta": "message-threads-2026-08-12" };
    a.when().fail(529);
    const first = await post({ ...question, thread: { type: "create" } }, headers);
    const thread = { type: "continue", previous_message_id: first.json.id };
    const second = await post({ ...opening("More"), thread }, headers);
    expect([first, second].map(servedBy)).toEqual(["200 b", "200 b"]);
  });

  test("a tool loop goes on after a move, and runs its tool once", async () => {
    const { a, b } = await mocks("a", "b");
    const server = await startTools();
    const config = { tools: { echo: server.tool("/echo") } };
    const { post } = await startBefore({ a, b }, { config, each: { b: { priority: 2 } } });
    a.when().callTool("echo", {}).fail(529);
    b.when().reply("Done.");
    const answer = await post(ask("echo"));
    expect([servedBy(answer), answer.json.content.at(-1).text]).toEqual(["200 b", "Done."]);
    expect(server.seen).toHaveLength(1);
  });
});

describe("rate limits", () => {
  const leaving = (remaining) => (response) => {
    const reset = new Date(Date.now() + 60_000).toISOString();
    const headers = Object.entries({ limit: 1000, remaining, reset }).map(([name, value]) => [
      `anthropic-ratelimit-input-tokens-${name}`,
      value,
    ]);
    response.writeHead(200, Object.fromEntries(headers)).end(MESSAGE);
  };

  test("new conversations leave a key first, and the others only when it is nearly spent", async () => {
    const { post, a, metric } = await startChain([leaving(500), ok]);
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(vi.useRealTimers);
    const served = async (body) => servedBy(await post(body));
    await post();
    expect(await metric('headroom{upstream="a",service="claude-sonnet-4-6"}')).toBe(0.5);
    a.answer = leaving(50);
    expect(await served(opening("One"))).toBe("200 a");
    expect(await served(opening("Two"))).toBe("200 b");
    a.answer = leaving(0);
    expect(await served(laterTurn("One"))).toBe("200 a");
    expect(await served(laterTurn("One"))).toBe("200 b");
    vi.advanceTimersByTime(7000);
    expect(await served(opening("Three"))).toBe("200 a");
  });

  test("a retry-after keeps new conversations away, and moves no cached one", async () => {
    const { post, a } = await startChain([refuse(429, { "retry-after": "50" }), ok]);
    await post();
    a.answer = ok;
    expect([servedBy(await post()), a.seen.length]).toEqual(["200 b", 1]);
    expect(servedBy(await post(laterTurn("Cached")))).toBe("200 a");
  });
});

describe("thinking that another upstream made", () => {
  const thought = (signature) => ({ type: "thinking", thinking: "Hm.", signature });
  const turn = (...content) => [
    { role: "assistant", content },
    { role: "user", content: "Go on" },
  ];
  const said = { type: "text", text: "So." };
  const history = (...turns) => ({
    ...question,
    messages: [...question.messages, ...turns.flat()],
  });
  const refusing = (message) => (response, seen) =>
    seen.text.includes("foreign")
      ? refuse(400, {}, errorBody("invalid_request_error", message))(response)
      : ok(response);
  const INVALID = "messages.1.content.0: Invalid `signature` in `thinking` block";

  test("is left out where it is refused, on later turns too, and new thinking is kept", async () => {
    const { post, b } = await startChain(["down", refusing(INVALID)]);
    const old = [turn(thought("foreign-1")), turn(thought("foreign-2"), said)];
    const moved = await post(history(...old));
    expect([servedBy(moved), moved.headers["x-thinking-dropped"]]).toEqual(["200 b", "2"]);
    await post(history(...old, turn(thought("own"), said)));
    const [, asked] = turn();
    expect(b.seen.slice(1).map((each) => each.json())).toEqual([
      history(asked, turn(said)),
      history(asked, turn(said), turn(thought("own"), said)),
    ]);
    // Another conversation with the same opening loses nothing.
    const other = history(turn(thought("other"), said));
    await post(other);
    expect(b.seen.at(-1).json()).toEqual(other);
  });

  test("is not confused with a conversation that its caller has edited", async () => {
    const edited = refusing(`${INVALID}. The block is bound to a different conversation.`);
    const { post, a } = await startChain([edited, ok]);
    const answer = await post(history(turn(thought("foreign"), said)));
    expect([servedBy(answer), a.seen.length]).toEqual(["400 a", 1]);
  });
});

describe("what one upstream holds", () => {
  const sdkOf = ({ url }) => new Anthropic({ baseURL: url, apiKey: "sk-own", maxRetries: 0 });
  const upload = async (server) =>
    (
      await sdkOf(server).files.upload({
        file: await toFile(Buffer.from("Hi"), "a.txt", { type: "text/plain" }),
      })
    ).id;
  const reading = (text, ...ids) =>
    opening([
      ...ids.map((file_id) => ({ type: "document", source: { type: "file", file_id } })),
      { type: "text", text },
    ]);
  const messagesAt = (mock) => mock.requests().filter(({ url }) => url === "/v1/messages");

  test("a file is found where it is, and its requests go nowhere else", async () => {
    const { a, b, c } = await mocks("a", "b", "c");
    const { post, get } = await startBefore(
      { a, b, c },
      { config: { failover: { max_attempts: 2 } } },
    );
    const id = await upload(b);
    for (const text of TEXTS.slice(0, 12))
      expect(servedBy(await post(reading(text, id)))).toBe("200 b");
    expect(servedBy(await get(`/v1/files/${id}`))).toBe("200 b");
    await b.close();
    expect((await post(reading("Now", id))).outcome).toBe("502 upstream_failed");
    expect([...messagesAt(a), ...messagesAt(c)]).toEqual([]);
  });

  test("a file that nobody has gets the API's 404, and files in two places a 400", async () => {
    const { a, b } = await mocks("a", "b");
    const { post, gateway } = await startBefore({ a, b });
    expect((await post(reading("Hi", "file_unknown"))).status).toBe(404);
    const ids = [await upload(gateway), await upload(b)];
    await post(reading("Hi", ids[1]));
    expect((await post(reading("Hi", ...ids))).outcome).toBe("400 no_upstream");
  });

  test("a file's request is refused if its upstream lacks the model", async () => {
    const { a, b } = await mocks("a", "b");
    const { post } = await startBefore({ a, b }, { each: { b: { models: ["claude-opus-*"] } } });
    const { json } = await post(reading("Hi", await upload(b)));
    expect([json.error.message, messagesAt(a)]).toEqual([expect.stringContaining("`b` lacks"), []]);
  });

  test("a batch is made where its file is, and another gateway finds it there", async () => {
    const servers = await mocks("a", "b");
    const requests = [{ custom_id: "one", params: reading("Hi", await upload(servers.b)) }];
    const { id } = await sdkOf((await startBefore(servers)).gateway).messages.batches.create({
      requests,
    });
    const { get } = await startBefore(servers);
    expect(servedBy(await get(`/v1/messages/batches/${id}`))).toBe("200 b");
  });

  test("a container stays where it was made", async () => {
    const made = (response) =>
      response.end(MESSAGE.replace("{", '{"container":{"id":"container_1"},'));
    const { post, a, b } = await startChain([refuse(529), made]);
    await post();
    a.answer = ok;
    b.answer = refuse(529);
    expect(servedBy(await post({ ...opening("Other"), container: "container_1" }))).toBe("529 b");
    expect(a.seen).toHaveLength(1);
  });

  test("a container that this gateway did not see is sought until an upstream has it", async () => {
    const { post, c } = await startChain([refuse(404), ok, ok]);
    expect([servedBy(await post({ ...question, container: "container_1" })), c.seen]).toEqual([
      "200 b",
      [],
    ]);
  });

  test("a list of an account's objects is never answered from another account", async () => {
    const { get, b } = await startChain([refuse(529), ok]);
    expect([servedBy(await get("/v1/files")), b.seen]).toEqual(["529 a", []]);
    expect(servedBy(await get("/v1/models"))).toBe("200 b");
  });
});

describe("models", () => {
  const asking = (model, more) => ({ ...question, model, ...more });

  test("a request goes only where its model is, under that upstream's id", async () => {
    const each = {
      a: { models: ["claude-haiku-4-5", "claude-opus-*"] },
      b: { models: { "claude-sonnet-4-6": "deployment-7", "*-5-5": "*" } },
    };
    const { post, b } = await startChain([ok, ok], { each });
    expect(servedBy(await post(asking("claude-haiku-4-5-20251001")))).toBe("200 a");
    expect(servedBy(await post(asking("claude-opus-9")))).toBe("200 a");
    await post(asking("claude-sonnet-4-6"));
    await post(asking("claude-sonnet-5-5"));
    expect(b.seen.map((seen) => seen.json().model)).toEqual(["deployment-7", "claude-sonnet-5-5"]);
    const { outcome, json } = await post(asking("claude-sonnet-5"));
    expect(outcome).toBe("400 no_upstream");
    expect(json.error.message).toContain('`b` lacks the model "claude-sonnet-5"');
  });

  test("so does a batch", async () => {
    const each = { a: { models: ["claude-haiku-4-5"] }, b: { models: ["claude-opus-*"] } };
    const { post } = await startChain([ok, ok], { each });
    const send = (...models) => {
      const requests = models.map((model) => ({ custom_id: model, params: asking(model) }));
      return post({ requests }, {}, "/v1/messages/batches");
    };
    expect(servedBy(await send("claude-opus-5"))).toBe("200 b");
    expect((await send("claude-opus-5", "claude-haiku-4-5")).outcome).toBe("400 no_upstream");
  });

  test("no other model stands in for one whose upstream is down", async () => {
    const { post, b } = await startChain(["down", ok], {
      each: { b: { models: ["claude-haiku-*"] } },
    });
    expect([(await post()).status, b.seen]).toEqual([502, []]);
  });

  test("a key's models hold for fallbacks and advisors too", async () => {
    const { as, upstream } = await start({ keys: { app: { models: ["claude-haiku-*"] } } });
    const haiku = "claude-haiku-4-5";
    const model = "claude-opus-5";
    for (const body of [
      asking(model),
      asking([haiku]),
      asking(haiku, { fallbacks: [{ model }] }),
      asking(haiku, { fallbacks: "default" }),
      asking(haiku, { tools: [{ type: "advisor_20260301", name: "advisor", model }] }),
    ]) {
      expect((await as("app").post(body)).outcome).toBe("403 model_not_allowed");
    }
    expect(upstream.seen).toEqual([]);
    expect((await as("app").post(asking(haiku))).status).toBe(200);
  });
});

describe("the config", () => {
  const url = "http://127.0.0.1:9";

  test("each upstream gets its own key and headers, and never shows them", async () => {
    const headers = {
      "Anthropic-Workspace-Id": "wrkspc_1",
      "anthropic-beta": "ours-2027-01-01",
      "x-token": { env: "NEW_MASTER", prefix: "Bearer " },
    };
    const echo = (response, seen) => refuse(529, {}, JSON.stringify(seen.headers))(response);
    const options = { keys: { app: {} }, each: { a: { headers }, b: { api_key_env: "MASTER" } } };
    const { post, a, b } = await startChain([echo, ok], options);
    await post(question, { "anthropic-beta": "theirs-2027-01-01" });
    expect(a.seen[0].headers).toMatchObject({
      "x-api-key": ENV.UPSTREAM_KEY,
      "anthropic-workspace-id": "wrkspc_1",
      "anthropic-beta": "theirs-2027-01-01,ours-2027-01-01",
      "x-token": `Bearer ${ENV.NEW_MASTER}`,
    });
    expect(b.seen[0].headers["x-api-key"]).toBe(ENV.MASTER);
    expect(b.seen[0].headers).not.toHaveProperty("x-token");
    const { text } = await post(question, { "x-max-retries": "0" });
    expect(text).toContain("wrkspc_1");
    expect(text).not.toMatch(new RegExp(`${ENV.NEW_MASTER}|${ENV.UPSTREAM_KEY}`));
  });

  test.each([
    [{ upstream: { url }, upstreams: [{ name: "a", url }] }, "one or the other"],
    [{ upstreams: [] }, "upstreams"],
    [{ upstream: { url, models: {} } }, "Name a model"],
    [{ upstream: { url, models: { "claude-*": "my-*" } } }, "Give a whole id"],
    [{ upstream: { url, proxy: "socks5://127.0.0.1:9" } }, "upstream.proxy"],
    [{ upstreams: [{ url }] }, "Give this upstream a `name`"],
    [{ upstreams: [{ name: "mock", url }] }, "Only the built-in mock"],
    [{ upstream: { name: "mock", url } }, "Only the built-in mock"],
    [{ upstreams: [{ name: "a" }] }, "a `url` or a `platform`"],
    [
      {
        upstreams: [
          { name: "a", url },
          { name: "a", url },
        ],
      },
      "earlier upstream has this name",
    ],
    [{ upstreams: [{ name: "a", url: "api.anthropic.com" }] }, "http or https URL"],
    [{ upstreams: [{ name: "a", url, api_key_env: "UPSTREAM_KEY" }] }, "keys create"],
    [{ upstreams: [{ name: "a", url, headers: { "x-a": { env: "MASTER" } } }] }, "keys create"],
    [{ upstreams: [{ name: "a", url, headers: { "x-a": "1\r\nx-b: 2" } }] }, "cannot hold"],
    [{ upstreams: [{ name: "a", url, headers: { Host: "example.com" } }] }, "sets this header"],
    [
      {
        upstreams: [
          { name: "a", url, api_version: "2023-06-01" },
          { name: "b", url, api_version: "2026-10-21" },
        ],
      },
      "share one version",
    ],
  ])("%j is refused", async (config, words) => {
    await expect(createGateway({ config, env: ENV, listen: false })).rejects.toThrow(words);
  });

  test("a reload keeps open requests and health, and a faulty list changes nothing", async () => {
    const held = [];
    const a = await startUpstream(refuse(529));
    const b = await startUpstream();
    const c = await startUpstream();
    const each = { b: { priority: 2 }, c: { priority: 2 } };
    const config = { failover: { rest_seconds: 600 } };
    const { post, relist } = await startBefore({ a, b }, { each, config });
    for (let count = 0; count < 3; count++) await post();
    b.answer = (response) => held.push(response);
    const open = post();
    await vi.waitFor(() => expect(held).toHaveLength(1));
    expect(await relist({ a, c })).toBe(true);
    expect(await relist({ a, c: { url: "nowhere" } })).toBe(false);
    ok(held[0]);
    expect([servedBy(await open), servedBy(await post())]).toEqual(["200 b", "200 c"]);
    expect(a.seen).toHaveLength(3);
  });

  test("--upstream stands in for the whole list", async () => {
    const { file } = await setUp({ config: { upstreams: [{ name: "a", url }] } });
    const upstream = await startUpstream();
    await using gateway = await createGateway({ config: file, upstream: upstream.url });
    const sdk = new Anthropic({ baseURL: gateway.url, apiKey: "sk-own", maxRetries: 0 });
    await sdk.messages.create(question);
    expect(upstream.seen).toHaveLength(1);
  });
});
