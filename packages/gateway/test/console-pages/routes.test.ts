// The routes behind the console's Spend, Profiles and Upstreams pages.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startCli } from "@zerolayer/testing";
import { formatDollars, parseDollars } from "@zerolayer/wire/prices";
import { describe, expect, test, vi } from "vitest";
import { onBothDatabases } from "../support/database.ts";
import {
  client,
  ENV,
  HELD_KEY,
  MESSAGE,
  PROFILES,
  profile,
  setUp,
  start,
  startUpstream,
} from "../support/harness.ts";
import { exhaustive, ROUND_PRICES, SQLITE, startLimited, upTo } from "../support/spend.ts";
import { deadUrl, refuse, stall, startBefore, startChain } from "../support/upstreams.ts";

const ROOT = "/_zerolayer/console";
const admin = { scopes: ["admin.read", "messages.write"] };
const today = () => new Date().toISOString().slice(0, 10);

const spendPath = (params = {}) => {
  const usual = { since: "2020-01-01", until: "2020-01-31", by: "account", measure: "dollars" };
  return `${ROOT}/spend?${new URLSearchParams({ ...usual, ...params })}`;
};
const spendToday = async ({ get }, params = {}) =>
  (await get(spendPath({ since: today(), until: today(), ...params }))).json;
const renderWith = ({ post }, id, params) => post({ id, params }, {}, `${ROOT}/profile-text`);

test("every route needs the scope admin.read", async () => {
  const { as, gateway } = await start({ keys: { admin, shop: {} }, config: { database: SQLITE } });
  const paths = [
    "limits",
    "profiles",
    "profiles/other@1",
    "profile-diff?before=other&after=other",
    "upstreams",
  ];
  const outcomesFor = async (caller) => {
    const gets = [spendPath(), ...paths.map((path) => `${ROOT}/${path}`)].map((path) =>
      caller.get(path),
    );
    const answers = await Promise.all([...gets, renderWith(caller, "other@1", "{}")]);
    return [...new Set(answers.map(({ outcome }) => outcome))];
  };
  expect(await outcomesFor(as("admin"))).toEqual(["200"]);
  expect(await outcomesFor(as("shop"))).toEqual(["403 missing_scope"]);
  expect(await outcomesFor(client(gateway.url, undefined))).toEqual(["401 missing_key"]);
});

test("with no database there is no Spend page", async () => {
  const { get } = await start();
  expect((await get(`${ROOT}/overview`)).json.pages).toEqual(["requests", "profiles", "upstreams"]);
  expect((await get(spendPath())).outcome).toBe("404 route_not_found");
  expect((await get(`${ROOT}/limits`)).outcome).toBe("404 route_not_found");
});

test.each([
  [{ by: "end_user" }, "400 invalid_control_request"],
  [{ measure: "" }, "400 invalid_control_request"],
  [{ since: "2020-01-01T09:00:00Z" }, "400 invalid_control_request"],
  [{ until: "2020-02-31" }, "400 invalid_report"],
  [{ until: "2019-12-31" }, "400 invalid_report"],
  [{ until: "2021-01-01" }, "400 invalid_report"],
  [{ until: "2020-12-31" }, "200"],
])("spend with %o is %s", async (params, outcome) => {
  const { get } = await start({ config: { database: SQLITE } });
  expect((await get(spendPath(params))).outcome).toBe(outcome);
});

onBothDatabases((newDatabase) => {
  const open = async (limits, keys, options = {}) => {
    const database = await newDatabase();
    const started = await startLimited(limits, {
      database,
      keys: { a: admin, ...keys },
      ...options,
    });
    const standings = async () =>
      (await started.get(`${ROOT}/limits`)).json.data.map(
        ({ owner, name, period, limit_usd, used_usd, held_usd, left_usd }) =>
          `${owner} ${name} ${period}: ${limit_usd} = ${used_usd} + ${held_usd} + ${left_usd}`,
      );
    return { ...started, standings };
  };

  test("small groups fold into one, and the parts add up to the report of /v1/usage", async () => {
    const ids = [..."bcdefghijk"];
    const gateway = await open({}, Object.fromEntries(ids.map((id) => [id, {}])));
    for (const [index, id] of ids.entries()) await gateway.as(id).post(upTo(index + 1));

    const { total, groups } = await spendToday(gateway);
    expect(groups.map(({ name, others }) => name ?? others)).toEqual([..."kjihgfe", 3]);
    expect(groups.at(-1).days).toMatchObject([{ day: today(), requests: 3, cost_usd: "0.006" }]);
    const sum = groups.reduce((all, { days }) => all + parseDollars(days[0].cost_usd), 0n);
    expect([formatDollars(sum), total.cost_usd]).toEqual(["0.055", "0.055"]);
    expect([total]).toEqual((await gateway.get("/v1/usage?by=")).json.rows);
    expect((await gateway.get(spendPath())).json).toEqual({ groups: [] });
  });

  test("an unpriced model has no cost, and ranks by its tokens", async () => {
    const gateway = await open({}, {});
    await gateway.post(upTo(5), { "x-context-profile": "other" });
    await gateway.post(upTo(900, { model: "claude-novel-9" }));
    const ranking = async (params) =>
      (await spendToday(gateway, params)).groups.map(({ name, total, days }) => [
        name,
        total.cost_usd,
        days.length,
      ]);
    const priced = ["claude-sonnet-4-6", "0.005", 1];
    const unpriced = ["claude-novel-9", null, 1];
    expect(await ranking({ by: "model" })).toEqual([priced, unpriced]);
    expect(await ranking({ by: "model", measure: "tokens" })).toEqual([unpriced, priced]);
    expect(await ranking({ by: "profile" })).toEqual([
      ["other", "0.005", 1],
      [undefined, null, 1],
    ]);
  });

  test("a limit shows what is used, held and left, as the next request finds it", async () => {
    const keys = {
      b: { account: "shop", limits: { dollars_per_day: 0.5 } },
      c: { account: "shop" },
      gone: { limits: { dollars_per_day: 1 }, expires: "2020-01-01" },
    };
    const { as, get, upstream, standings } = await open(
      { accounts: { shop: { dollars_per_month: 2 } } },
      keys,
    );
    expect(await standings()).toEqual([
      "key b day: 0.5 = 0 + 0 + 0.5",
      "account shop month: 2 = 0 + 0 + 2",
    ]);

    expect((await as("b").post(upTo(100))).headers["x-spend-remaining"]).toBe("0.4");
    let finish: () => void;
    upstream.answer = (response, request) => {
      finish = () => exhaustive()(response, request);
    };
    const slow = as("c").post(upTo(700));
    await vi.waitFor(async () =>
      expect(await standings()).toEqual([
        "account shop month: 2 = 0.1 + 0.7 + 1.2",
        "key b day: 0.5 = 0.1 + 0 + 0.4",
      ]),
    );
    await vi.waitFor(() => finish());
    const { headers } = await slow;
    await vi.waitFor(async () =>
      expect((await standings())[0]).toBe("account shop month: 2 = 0.8 + 0 + 1.2"),
    );
    const [{ resets_at }] = (await get(`${ROOT}/limits`)).json.data;
    expect(resets_at).toBe(Date.parse(headers["x-spend-reset"]));
  });

  test("a new limit counts what was spent before it, though no request has met it", async () => {
    const { post, setLimits, standings } = await open({}, {});
    await post(upTo(300));
    expect(await standings()).toEqual([]);
    await setLimits({ key: { dollars_per_day: 0.25 }, account: { dollars_per_month: 1 } });
    expect(await standings()).toEqual([
      "key a day: 0.25 = 0.3 + 0 + 0",
      "account a month: 1 = 0.3 + 0 + 0.7",
    ]);
  });
});

test("with no key file, the limits are those of the callers so far", async () => {
  const config = {
    database: SQLITE,
    prices: ROUND_PRICES,
    limits: { key: { dollars_per_day: 1 } },
  };
  const { get, post } = await start({ config, answer: exhaustive() });
  await post(upTo(250));
  await vi.waitFor(async () => {
    const { json, text } = await get(`${ROOT}/limits`);
    expect(json.data).toMatchObject([{ owner: "key", used_usd: "0.25", left_usd: "0.75" }]);
    expect(text).not.toContain("sk-own");
  });
});

describe("profiles", () => {
  const params = (properties, more = "") =>
    `params: { type: object, properties: { ${properties} }${more} }`;
  const files = {
    ...PROFILES,
    "profiles/shop-1.md": profile(
      "shop",
      1,
      "Sell.\n-- Be brief.",
      "guards: [{ name: cards, detect: [card], action: block }]",
    ),
    "profiles/shop-2.md": profile(
      "shop",
      2,
      "Sell.\nOrder {{ order }} is {{ tone }}.",
      params(
        "order: { type: integer, minimum: 1 }, tone: { enum: [late, early], default: late }",
        ", required: [order]",
      ),
    ),
  };

  test("a bare name gets the stable side of a rollout, or else the newest version", async () => {
    const { get, dir, gateway } = await start({ files });
    const shop = async () =>
      (await get(`${ROOT}/profiles`)).json.data.find(({ name }) => name === "shop");
    expect(await shop()).toMatchObject({
      current: "2",
      versions: [{ version: "1" }, { version: "2" }],
    });

    const rollout = { stable: "1", canary: "2", percent: 10 };
    writeFileSync(
      join(dir, "zerolayer.yaml"),
      JSON.stringify({ version: 1, rollouts: { shop: rollout } }),
    );
    await gateway.reload();
    expect(await shop()).toMatchObject({ current: "1", rollout });
    expect((await get("/v1/profiles/shop")).json.version).toBe("1");
  });

  test("a comparison gives each change its kind, and names no file", async () => {
    const { get } = await start({ files });
    const { changes, lines } = (await get(`${ROOT}/profile-diff?before=shop@1&after=shop@2`)).json;
    expect(changes).toEqual([
      { kind: "weaker", message: expect.stringContaining("`cards`") },
      { kind: "weaker", message: "Input that guards cannot read now passes." },
      { kind: "breaking", message: "The param `order` is new and required." },
      { kind: "safe", message: "The param `tone` is new." },
      { kind: "safe", message: "The text has changed." },
    ]);
    expect(lines).toEqual([
      "@@ -1,2 +1,2 @@",
      " Sell.",
      "--- Be brief.",
      "+Order {{ order }} is {{ tone }}.",
    ]);
    expect((await get(`${ROOT}/profile-diff?before=shop@2&after=shop@2`)).json).toEqual({
      changes: [],
      lines: [],
    });
  });

  test("the text is what the upstream would get, and each wrong param has its own problem", async () => {
    const gateway = await start({ files });
    const given = '{"order":12345678901234567890}';
    const { text } = (await renderWith(gateway, "shop@2", given)).json;
    expect(text).toBe("Sell.\nOrder 12345678901234567890 is late.");
    await gateway.post(undefined, { "x-context-profile": "shop@2", "x-context-params": given });
    expect(gateway.upstream.seen[0].text).toContain(JSON.stringify(text));

    expect((await renderWith(gateway, "shop@2", '{"tone":"odd"}')).json).toEqual({
      problems: [
        { param: "order", message: "This is required: an integer, at least 1." },
        { param: "tone", message: 'This must be one of "late", "early".' },
      ],
    });
    expect((await renderWith(gateway, "shop@1", '{"tone":"late"}')).json).toEqual({
      problems: [{ message: expect.stringContaining("has no param") }],
    });
    expect((await renderWith(gateway, "support@1", '{"discount":5}')).json.text).toContain(
      "Discount: 5.",
    );
  });

  test("what is unknown or malformed is refused", async () => {
    const gateway = await start({ files });
    const answers = await Promise.all([
      gateway.get(`${ROOT}/profiles/shop@9`),
      gateway.get(`${ROOT}/profile-diff?before=shop@1&after=nothing`),
      gateway.get(`${ROOT}/profile-diff?before=shop@1`),
      renderWith(gateway, "shop@1", {}),
      renderWith(gateway, "shop@1", "{"),
      renderWith(gateway, "shop@1", "[]"),
    ]);
    expect(answers.map(({ outcome }) => outcome)).toEqual([
      ...Array(2).fill("404 unknown_profile"),
      ...Array(2).fill("400 invalid_control_request"),
      ...Array(2).fill("400 invalid_param"),
    ]);
  });
});

describe("upstreams", () => {
  const nearlySpent = (response) => {
    const headers = {
      "anthropic-ratelimit-requests-limit": 200,
      "anthropic-ratelimit-requests-remaining": 50,
    };
    response.writeHead(200, headers).end(MESSAGE);
  };

  test("each rest has its cause, beside the attempts, retries and headroom", async () => {
    const { post, get } = await startChain(["down", refuse(529), nearlySpent], {
      failover: { rest_seconds: 600 },
    });
    for (let count = 0; count < 4; count++) await post();
    const { data, has_failover } = (await get(`${ROOT}/upstreams`)).json;
    const seconds_left = expect.closeTo(600, -2);
    expect(has_failover).toBe(true);
    expect(data).toMatchObject([
      {
        rests: [{ service: "access", cause: "unreachable", seconds_left }],
        attempts: [{ outcome: "unreachable", count: 3 }],
        retries: { retried: 3 },
      },
      {
        rests: [{ service: "claude-sonnet-4-6", cause: "declined", status: 529, seconds_left }],
        attempts: [{ outcome: "refused", status: 529, count: 3 }],
      },
      {
        priority: 2,
        weight: 1,
        rests: [],
        headroom: [{ service: "claude-sonnet-4-6", share: 0.25 }],
        attempts: [{ outcome: "answered", status: 200, count: 4 }],
        retries: { recovered: 3 },
      },
    ]);
  });

  test("a rest whose trial is running has no time left", async () => {
    const { a, post, get } = await startChain([refuse(529), undefined], {
      failover: { rest_seconds: 0.01 },
    });
    const rests = async () => (await get(`${ROOT}/upstreams`)).json.data[0].rests;
    for (let count = 0; count < 3; count++) await post();
    await vi.waitFor(async () => expect(await rests()).toMatchObject([{ seconds_left: 0 }]));
    a.answer = stall;
    post().catch(() => {});
    await vi.waitFor(() => expect(a.seen).toHaveLength(4));
    expect(await rests()).toMatchObject([{ seconds_left: 0 }]);
  });

  test("no key, header or path is shown", async () => {
    const { url } = await startUpstream();
    const headers = { "x-team": "private-team", "x-token": { env: "MASTER" } };
    const { get } = await startBefore(
      { a: { url: `${url}/private-path` } },
      { keys: { admin }, each: { a: { headers } } },
    );
    const { text, json } = await get(`${ROOT}/upstreams`);
    expect(json).toMatchObject({ has_failover: false, data: [{ address: url }] });
    expect(text).not.toMatch(new RegExp(`private|${HELD_KEY}|${ENV.MASTER}`));
  });

  test("the counts of all workers are added up", async () => {
    const upstreams = [
      { name: "a", url: await deadUrl() },
      { name: "b", url: (await startUpstream()).url, priority: 2 },
    ];
    const { dir } = await setUp({
      config: { workers: 2, upstreams, failover: { rest_seconds: 600 } },
    });
    const { post, get } = client((await startCli(["serve"], { cwd: dir })).url, "k");
    for (let count = 0; count < 10; count++) await post();
    expect((await get(`${ROOT}/upstreams`)).json.data).toMatchObject([
      { rests: [{ cause: "unreachable" }], attempts: [{ count: 6 }] },
      { attempts: [{ outcome: "answered", count: 10 }] },
    ]);
  });
});
