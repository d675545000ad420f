import { CacheAnalysis, readSentRequest } from "@zerolayer/wire/cache";
import { parseDollars } from "@zerolayer/wire/prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const MARK = { cache_control: { type: "ephemeral" } };
const long = (word) => `${word} is a matter that the handbook covers in full. `.repeat(300);
const text = (text, more = {}) => ({ type: "text", text, ...more });
const tool = (name, properties = { a: {}, b: {} }) => ({
  name,
  description: long(name),
  input_schema: { type: "object", properties },
});
const turns = (...contents) =>
  contents.map((content, at) => ({ role: at % 2 ? "assistant" : "user", content }));
const system = (opening = "") => [text(opening + long("Shipping"), MARK)];
const request = (more = {}) => ({
  model: "claude-sonnet-4-6",
  tools: [tool("find"), tool("send")],
  system: system(),
  messages: turns("Where is it?", "In Leeds.", "And now?"),
  ...MARK,
  ...more,
});
const unmarked = (more = {}) => request({ system: long("Tax"), cache_control: null, ...more });
const NEXT = turns("Where is it?", "In Leeds.", "And now?", "In York.", "Thanks.");
const usage = (read, written) => ({
  cache_read_input_tokens: read,
  cache_creation_input_tokens: written,
});

function analyse(...all) {
  const analysis = new CacheAnalysis();
  const reports = all.map((each) => analysis.add("body" in each ? each : { body: each }));
  return { reports, misses: reports.map(({ miss }) => miss), advice: analysis.advice };
}

describe("a miss", () => {
  const image = { type: "image", source: { type: "url", url: "https://example.com/a.png" } };
  const many = Array.from({ length: 25 }, (_, at) => text(`Note ${at}`));
  test.each([
    [{ model: "claude-sonnet-5-5" }, "model_changed model"],
    [{ tools: [tool("send"), tool("find")] }, "tools_changed tools.0 reordered_tools"],
    [{ tools: [tool("find"), tool("send"), tool("pay")] }, "tools_changed tools.2"],
    [{ tools: [tool("find")] }, "tools_changed tools"],
    [
      { tools: [tool("find"), tool("send", { b: {}, a: {} })] },
      "tools_changed tools.1.input_schema.properties reordered_keys",
    ],
    [{ system: system("Be kind. ") }, "system_changed system.0.text"],
    [{ system: long("Tax"), messages: NEXT }, "system_changed system"],
    [{ tool_choice: { type: "any" } }, "parameter_changed tool_choice"],
    [{ thinking: { type: "adaptive" }, messages: NEXT }, "parameter_changed thinking"],
    [{ speed: "fast" }, "parameter_changed speed"],
    [{ messages: turns("Where?", "In Leeds.", "And now?") }, "messages_changed messages.0.content"],
    [{ messages: NEXT.with(1, turns("", "Hull.")[1]) }, "messages_changed messages.1.content"],
    [{ messages: NEXT.slice(2) }, "messages_changed messages.0 trimmed_history"],
    [{ messages: NEXT.with(4, turns(many)[0]) }, "beyond_lookback messages.2.content"],
    [{ cache_control: null, messages: NEXT }, "no_marker messages.2.content"],
    [
      { messages: NEXT.with(4, turns([image])[0]) },
      "messages_changed messages.4.content.0 new_media",
    ],
  ])("%#: names its cause and its place", (change, expected) => {
    const [first, miss] = analyse(request(), request(change)).misses;
    expect(first).toBeUndefined();
    expect([miss.reason, miss.path, miss.culprit].join(" ").trim()).toBe(expected);
    expect(miss.avoidable).toBe(miss.culprit !== "new_media");
  });

  test.each([
    ["2027-01-04T10:00:01.123Z", "2027-01-04T10:00:07.001Z"],
    ["Monday, January 4, 2027", "Tuesday, January 5, 2027"],
    ["Mon, 04 Jan 2027 10:00:01 GMT", "Tue, 05 Jan 2027 11:00:12 GMT"],
    ["4 January 2027", "15 January 2027"],
    ["Jan 1st, 9:05\u202fam", "Jan 22nd, 3:10\u202fpm"],
    ["\n9:05 AM", "\n10:17 PM"],
    ["0b9e6c1a-52f1-4c0e-9d55-3f1f6f0f8a11", "fabc77e2-9c3d-4b6a-8e21-0a4d5c6b7e89"],
    ["req_8fk2j9", "req_0zz1aa"],
  ])("by %j is found across conversations, and priced", (...stamps) => {
    const asked = (stamp) => ({
      model: "claude-sonnet-4-6",
      system: system(`Now: ${stamp}. `),
      messages: turns(`A question of ${stamp.length}${stamp.at(-2)}`),
    });
    const { reports } = analyse(...stamps.map(asked));
    const { miss } = reports[1];
    expect(miss).toMatchObject({ reason: "system_changed", culprit: "date_or_id", earlier: 0 });
    expect(miss.diff.after).toContain(stamps[1]);
    // A write costs $3.75 a million, and a read $0.30.
    expect(miss.lost).toBe((parseDollars("3.45") * BigInt(miss.lostTokens)) / 1_000_000n);
  });

  test("with no markers, or below the minimum, shows only once a prefix repeats", () => {
    const asked = (question) => unmarked({ messages: turns(question) });
    expect(analyse(asked("A"), asked("B")).misses).toMatchObject([
      undefined,
      { reason: "no_marker", path: "system", avoidable: true },
    ]);
    const short = request({ tools: [], system: [text("Be brief.", MARK)] });
    expect(analyse(short, short).misses).toMatchObject([
      undefined,
      { reason: "below_minimum", avoidable: false },
    ]);
  });

  const explain = (...all) => {
    const { reason, path, culprit } = analyse(...all).misses.at(-1) ?? {};
    return [reason, path, culprit].join(" ").trim();
  };

  test("by a marker on the question alone names the end of what conversations share", () => {
    const agent = (task) => unmarked({ ...MARK, messages: turns(task) });
    expect(explain(agent("A"), agent("B"))).toBe("no_marker system");
    for (const mark of [MARK, {}]) {
      const asked = (question) =>
        unmarked({ messages: turns([text(long("Lease")), text(question, mark)]) });
      expect(explain(asked("A"), asked("B"))).toBe("no_marker messages.0.content.0");
    }
  });

  test("by a date is found where the system prompt has no marker", () => {
    for (const mark of [MARK, {}]) {
      const dated = (day) =>
        unmarked({
          ...mark,
          tools: [],
          system: `2027-01-0${day} ${long("Tax")}`,
          messages: turns(`Question ${day}`),
        });
      expect(explain(dated(1), dated(2))).toBe("system_changed system date_or_id");
    }
  });

  test("by a date is found wherever it stands in a long text, whatever its length", () => {
    const lines = Array.from({ length: 400 }, (_, at) => `Order A${1e7 + at} left on May 4.\n`);
    fc.assert(
      fc.property(fc.nat(lines.length), (at) => {
        const dated = (date) =>
          request({
            system: system(lines.toSpliced(at, 0, `It is ${date}.\n`).join("")),
            messages: turns(date),
          });
        expect(explain(dated("Friday, 1 May 2027"), dated("Wednesday, 22 September 2027"))).toBe(
          "system_changed system.0.text date_or_id",
        );
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("below the minimum is avoidable if a longer prefix repeats", () => {
    const early = (...more) =>
      unmarked({
        tools: [],
        system: [text("Be brief.", MARK)],
        messages: turns(long("Lease"), ...more),
      });
    expect(analyse(early(), early("Yes.", "Why?")).misses[1]).toMatchObject({
      reason: "below_minimum",
      path: "messages.0.content",
      avoidable: true,
    });
  });

  test("by an edit of the history names the message that was edited", () => {
    const thinking = { type: "thinking", thinking: "Hm.", signature: "s" };
    const call = { type: "tool_use", id: "a", name: "find", input: {} };
    const result = (content) => [{ type: "tool_result", tool_use_id: "a", content }];
    const edited = (at, before, after) => {
      const said = [long("Lease"), [call], result("Found."), "Done.", "And now?"];
      const first = request({ messages: turns(...said.with(at, before)) });
      return [first, request({ messages: turns(...said.with(at, after), "In York.", "Thanks.") })];
    };
    const thoughtless = edited(1, [thinking, call], [call]);
    expect(explain(...thoughtless)).toBe("messages_changed messages.1.content dropped_block");
    expect(analyse(...thoughtless).misses[1].diff.before).toContain('"type":"thinking"');
    expect(explain(...edited(4, [text("And now?"), text("Be brief.")], "And now?"))).toBe(
      "messages_changed messages.4.content dropped_block",
    );
    expect(explain(...edited(2, result("Found."), result("Cleared.")))).toBe(
      "messages_changed messages.2.content.0.content",
    );
    expect(explain(...edited(4, `${long("Retrieved").repeat(3)}And now?`, "And now?"))).toBe(
      "messages_changed messages.4.content",
    );
  });

  test("by a removed image is not blamed on the web search tool", () => {
    const tools = [{ type: "web_search_20250305", name: "web_search" }];
    const marked = text(long("Lease"), MARK);
    const [first, second] = [turns([marked, image]), turns([marked], "Yes.", "Why?")].map(
      (messages) => unmarked({ tools, messages }),
    );
    expect(explain(first, second)).toBe("messages_changed messages new_media");
  });

  test.each([
    ["2027-01-04T10:00:00Z", "2027-01-04T10:01:00Z", "2027-01-04T10:07:00Z"],
    [1.8e9, 1.8e9 + 60, 1.8e9 + 420],
    [1.8e12, 1.8e12 + 60_000, 1.8e12 + 420_000],
  ])("by expiry is found in a log with times like %j", (...times) => {
    const { misses } = analyse(
      ...times.map((time) => readSentRequest({ time, request: request() })),
    );
    expect(misses.map((miss) => miss?.reason)).toEqual([undefined, undefined, "expired"]);
  });

  test("by expiry needs times, and a read renews an entry", () => {
    const at = (minutes) => ({ body: request(), time: minutes * 60_000 });
    expect(analyse(at(0), at(4), at(8), at(14)).misses).toMatchObject([
      ...Array(3).fill(undefined),
      { reason: "expired", avoidable: false },
    ]);
    const cold = { body: request(), usage: usage(0, 9000) };
    expect(analyse(cold, cold).misses).toEqual([undefined, undefined]);
    expect(analyse({ ...cold, time: 0 }, { ...cold, time: 1 }).misses[1]).toMatchObject({
      reason: "expired",
      lostTokens: 9000,
    });
  });

  test("of an unpriced model has no price", () => {
    const body = unmarked({ model: "claude-next" });
    const { misses, advice } = analyse(body, body);
    expect(misses[1]).toMatchObject({ reason: "no_marker", lost: undefined });
    expect(advice).toMatchObject({ saving: 0n, unpricedModels: ["claude-next"] });
  });
});

describe("no miss", () => {
  const first = (more) => request({ messages: turns("Hello"), ...more });
  test.each([
    ["an appended turn", request(), request({ messages: NEXT })],
    ["a new conversation", request(), first()],
    ["another last question", request(), request({ messages: NEXT.slice(0, 2).concat(NEXT[4]) })],
    [
      "one question to two prompts",
      first({ tools: [] }),
      first({ tools: [], system: long("Tax") }),
    ],
    ["another agent", request(), first({ system: system("You are agent B. ") })],
    ["another model's conversation", request(), first({ model: "claude-sonnet-5-5" })],
    ["a stated default", request(), request({ tool_choice: { type: "auto" }, max_tokens: 9 })],
    ["another owner", request(), { body: request({ tools: [] }), owner: "other" }],
    ["a refused request", { body: request(), failed: true }, request({ system: system("A") })],
    ["a first marker", unmarked(), unmarked({ ...MARK, messages: NEXT })],
    [
      "unmarked requests too far apart for a marker to help",
      { body: unmarked(), time: 0 },
      { body: unmarked(), time: 7_200_000 },
    ],
    [
      "questions that differ by an id",
      first({ messages: turns("Where is order 10000001?") }),
      first({ messages: turns("Where is order 10000002?") }),
    ],
    [
      "a change after the last marker",
      request({ cache_control: null }),
      request({ cache_control: null, messages: NEXT.slice(2), tool_choice: { type: "any" } }),
    ],
    [
      "a change that the usage shows to be harmless",
      { body: request(), usage: usage(0, 9000) },
      { body: request({ system: system("A"), messages: NEXT }), usage: usage(9000, 20) },
    ],
  ])("is reported for %s", (_, ...all) => {
    expect(analyse(...all).misses).toEqual([undefined, undefined]);
  });

  test("is reported for conversations that only append, however they interleave", () => {
    const step = fc.tuple(fc.nat(3), fc.constantFrom("Go on.", "Yes."));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
        const said = [[], [], [], []];
        const all = steps.map(([id, words]) => {
          said[id].push(...(said[id].length ? ["OK.", words] : [`Topic ${id}`]));
          return request({ system: system(id ? "" : "Hi. "), messages: turns(...said[id]) });
        });
        expect(analyse(...all).misses.filter(Boolean)).toEqual([]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test("a turn reads the server tool's result that the API cached during the last answer", () => {
  const answer = [
    { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} },
    { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] },
  ];
  const [first, second] = analyse(
    request({ messages: turns("Search") }),
    request({ messages: turns("Search", answer, "Thanks") }),
  ).reports;
  expect(second.readTokens).toBeGreaterThan(first.writeTokens);
});

test("the advice names the missing markers, and what they would save or cost", () => {
  const { advice } = analyse(unmarked(), unmarked({ messages: NEXT }));
  expect(advice.markers.map(({ path }) => path)).toEqual([
    "messages.4.content",
    "messages.2.content",
    "system",
    "tools.1",
  ]);
  expect(advice.saving).toBeGreaterThan(0n);
  expect(analyse(unmarked()).advice.saving).toBeLessThan(0n);
});

test("a model that strips finished turns' thinking loses the entries that had it, blamelessly", () => {
  const thinking = { type: "thinking", thinking: "Hm.", signature: "s" };
  const call = { type: "tool_use", id: "toolu_1", name: "find", input: {} };
  const result = { type: "tool_result", tool_use_id: "toolu_1", content: long("Leeds") };
  const loop = ["Where is it?", [thinking, call], [result]];
  const secondOn = (model) =>
    analyse(
      request({ model, messages: turns(...loop) }),
      request({ model, messages: turns(...loop, "In Leeds.", "Thanks.") }),
    ).reports;
  const [written, kept] = secondOn("claude-sonnet-4-6");
  expect(kept.readTokens).toBe(written.writeTokens);
  const [first, stripped] = secondOn("claude-haiku-4-5");
  expect(stripped.readTokens).toBeLessThan(first.writeTokens * 0.8);
  expect([stripped.readTokens > 0, stripped.miss]).toEqual([true, undefined]);
});
