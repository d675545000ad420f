import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { GIF, image as wideImage } from "../src/examples.ts";
import { fixFile } from "../src/files/index.ts";
import { checkText, fixText, good, json, sink } from "./files-support.ts";

const text = (said) => ({ type: "text", text: said });
const user = (content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const use = (id) => ({ type: "tool_use", id, name: "Read", input: {} });
const result = (id) => ({ type: "tool_result", tool_use_id: id, content: "ok" });
const thought = (signature) => ({ type: "thinking", thinking: "Hm.", signature });
const image = () => ({
  type: "image",
  source: { type: "base64", media_type: "image/gif", data: GIF },
});
const toLines = (values) => values.map((value) => `${json(value)}\n`).join("");
const fromLines = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function entry(uuid, parentUuid, message, more = {}) {
  return {
    parentUuid,
    isSidechain: false,
    sessionId: "s",
    type: message.role,
    message,
    uuid,
    ...more,
  };
}
const part = (uuid, parent, id, block) => entry(uuid, parent, { id, ...assistant(block) });

describe("messages without a request", () => {
  const stuck = [user("Hi"), assistant(use("a")), assistant(use("b")), user([result("a")])];

  test("an array is one conversation, and stays an array", async () => {
    expect(await checkText(json(stuck))).toMatchObject({ requests: 1, errors: 1 });
    const fixed = await fixText(json(stuck, 2));
    expect(fixed.errors).toBe(0);
    expect(JSON.parse(fixed.stdout)[3].content).toHaveLength(2);
  });

  test("lines keep their endings, the BOM and what cannot be read", async () => {
    const kept = '{ "role": "user", "content": "Hi" }\r\n\r\n{"role":\r\n';
    const fixed = await fixText(
      `\uFEFF${json(user(text("")))}\r\n${kept}${json(assistant(use("a")))}\r\n${json(assistant(text("")))}\r\n${json(user("Go"))}`,
    );
    expect(fixed.stdout.startsWith(`\uFEFF${kept}`)).toBe(true);
    expect(fixed.stdout).toMatch(/"tool_result".*"Go"}]}$/);
    expect(fixed.errors).toBe(1);
  });

  test("a system prompt stays in place, and the last answer is no prefill", async () => {
    const given = json([
      { role: "system", content: "Be brief." },
      user("Hi"),
      assistant(text("Hi. ")),
    ]);
    expect(await fixText(given)).toMatchObject({ stdout: given, errors: 0, warnings: 1 });
  });

  test("the model's own rules apply once it is named", async () => {
    const given = json([
      user("1"),
      assistant(thought("s"), text("A")),
      user([result("lost")]),
      assistant(thought("s"), text("B")),
      user("3"),
    ]);
    expect((await fixText(given)).stderr).not.toContain("invalidates");
    expect((await fixText(given, { model: "claude-fable-5-2" })).stderr).toContain("invalidates");
  });

  test.each([
    ["curl", `curl https://api.example/v1/messages \\\n  -d '${json(good, 2)}'`],
    ["LangChain", json([{ type: "human", data: { content: "Hi" } }])],
    ["LangChain", json({ messages: [{ lc: 1, type: "constructor", id: [], kwargs: {} }] })],
  ])("names a %s file", async (form, given) => {
    expect((await checkText(given)).stderr).toContain(form);
    await expect(fixText(given)).rejects.toMatchObject({ code: "unsupported_form" });
  });
});

describe("a Claude Code transcript", () => {
  const sound = [
    { type: "summary", summary: "Files", leafUuid: "a1" },
    { type: "file-history-snapshot", messageId: "u1", snapshot: {} },
    entry("old", null, user([result("before")])),
    {
      type: "system",
      subtype: "compact_boundary",
      uuid: "c",
      parentUuid: null,
      logicalParentUuid: "old",
    },
    entry("u1", "c", user("Read both")),
    part("abandoned", "u1", "m0", use("never")),
    part("a1", "u1", "m1", thought("s1")),
    part("a2", "a1", "m1", use("x")),
    part("a3", "a2", "m1", use("y")),
    entry("r2", "a3", user([result("y")])),
    entry("r1", "a2", user([result("x")])),
    { type: "attachment", uuid: "t", parentUuid: "r1", attachment: {} },
    part("a4", "t", "m2", text("Done.")),
    entry("side", null, user([result("z")]), { isSidechain: true }),
  ];

  test("is read along its live branch, with parallel results", async () => {
    const given = toLines(sound);
    expect(await checkText(given)).toMatchObject({ requests: 1, errors: 0, warnings: 0 });
    expect((await fixText(given)).stdout).toBe(given);
  });

  test("a dropped entry is bridged, and no other line changes", async () => {
    const { stdout, stderr } = await fixText(toLines(sound), { dropThinking: true });
    const expected = structuredClone(sound);
    Object.assign(expected[0], { leafUuid: "u1" });
    Object.assign(expected[7], { parentUuid: "u1" });
    expect(stdout).toBe(toLines(expected.toSpliced(6, 1)));
    expect(stderr).toContain("-:7: fixed");
  });

  test("may start with a record of an unknown kind", async () => {
    expect(await checkText(toLines([{ type: "new" }, ...sound]))).toMatchObject({
      requests: 1,
      errors: 0,
    });
    expect((await checkText(json(sound))).stderr).toContain("made into an array");
  });

  test("the API's path is not trusted where entries are merged", async () => {
    const given = toLines([entry("1", null, user([image()])), entry("2", "1", user([image()]))]);
    const error = "messages.0.content.0: Could not process image";
    expect(await fixText(given, { error })).toMatchObject({ changes: 0, errors: 1 });
    expect(await fixText(given, { error: `drop ${error}` })).toMatchObject({
      changes: 1,
      errors: 0,
    });
  });

  test("an over-long name in a call is shortened", async () => {
    const call = part("a", "u", "m", { ...use("x"), name: "n".repeat(300) });
    const given = toLines([
      entry("u", null, user("Hi")),
      call,
      entry("r", "a", user([result("x")])),
    ]);
    expect(fromLines((await fixText(given)).stdout)[1].message.content[0].name).toHaveLength(128);
  });

  test("entries that a compaction preserved are part of the conversation", async () => {
    const preservedSegment = { headUuid: "a1", anchorUuid: "sum", tailUuid: "a2" };
    const given = toLines([
      entry("u", null, user("Hi")),
      part("a1", "u", "m", thought("s")),
      part("a2", "a1", "m", use("x")),
      {
        type: "system",
        subtype: "compact_boundary",
        uuid: "c",
        parentUuid: null,
        compactMetadata: { preservedSegment },
      },
      entry("sum", "c", user("Summary")),
      entry("r", "sum", user([result("x")])),
    ]);
    const fixed = await fixText(given, { dropThinking: true });
    expect(fixed).toMatchObject({ changes: 1, errors: 0 });
    expect(fromLines(fixed.stdout)[2].compactMetadata.preservedSegment.headUuid).toBe("a2");
  });

  test("any damaged chain is cured at once, keeps the user's words and stays linked", async () => {
    const id = fc.constantFrom("a", "b", "c.d");
    const message = fc.oneof(
      fc.nat().map((n) => user(`said ${n}.`)),
      id.map((each) => user([result(each)])),
      id.map((each) => assistant(use(each))),
      id.map((each) => assistant(use(each), result(each), text("So."))),
      fc.constantFrom("", "Yes.").map((said) => assistant(text(said))),
      fc.constant(assistant(thought("s"))),
    );
    const property = fc.asyncProperty(fc.array(message, { maxLength: 8 }), async (middle) => {
      const messages = [user("Hi"), ...middle, user("Bye")];
      const given = toLines(
        messages.map((each, at) => entry(`e${at}`, at ? `e${at - 1}` : null, each)),
      );
      const fixed = await fixText(given, { dropThinking: true });
      expect(fixed.errors).toBe(0);
      for (const said of given.match(/said \d+\./g) ?? []) expect(fixed.stdout).toContain(said);
      const entries = fromLines(fixed.stdout);
      expect(entries.map((each) => each.parentUuid)).toEqual([
        null,
        ...entries.slice(0, -1).map((each) => each.uuid),
      ]);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("cures that drop content", () => {
  const thinking = [
    user("1"),
    assistant(thought("s1"), text("A")),
    user("2"),
    assistant(thought("s2"), text("B")),
    user("3"),
  ];
  const refusal = "messages.3.content.0: Invalid `signature` in `thinking` block";
  const body = json({ type: "error", error: { type: "invalid_request_error", message: refusal } });

  test.each([
    refusal,
    body,
    `API Error: 400 ${json(body)}`,
    `anthropic.BadRequestError: Error code: 400 - ${body.replaceAll('"', "'")}`,
  ])("--error %s", async (error) => {
    const { stdout, errors } = await fixText(json({ ...good, messages: thinking }), { error });
    expect(JSON.parse(stdout).messages).toEqual(thinking.with(3, assistant(text("B"))));
    expect(errors).toBe(0);
  });

  test("an image is dropped only if the error singles it out", async () => {
    const given = json([user([image(), image()])]);
    expect(await fixText(given, { error: "Could not process image" })).toMatchObject({
      stdout: given,
      errors: 1,
    });
    const { stdout } = await fixText(given, {
      error: "messages.0.content.1: Could not process image",
    });
    expect(JSON.parse(stdout)[0].content).toMatchObject([image(), { type: "text" }]);
  });

  test("a web search from another account becomes text", async () => {
    const found = {
      type: "web_search_result",
      url: "https://a.example",
      title: "T",
      encrypted_content: "x",
    };
    const citation = {
      type: "web_search_result_location",
      url: found.url,
      title: "T",
      cited_text: "c",
      encrypted_index: "x",
    };
    const answer = assistant(
      { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: { query: "tides" } },
      { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [found] },
      { ...text("Noon."), citations: [citation] },
    );
    const error = "Invalid `encrypted_content` in `search_result` block";
    const { stdout } = await fixText(json([user("Hi"), answer]), { error });
    expect(JSON.parse(stdout)[1].content).toEqual(
      ["[Web search] tides", "[Web search results]\nT https://a.example", "Noon."].map(text),
    );
  });

  test("an entry of a batch drops its thinking too", async () => {
    const given = json({ custom_id: "a", params: { ...good, messages: thinking } });
    const fixed = await fixText(given, { dropThinking: true });
    expect(fixed).toMatchObject({ changes: 2, errors: 0 });
    expect(JSON.parse(fixed.stdout).params.messages[1]).toEqual(assistant(text("A")));
  });

  test("an error without a cure, or for several requests, does not pass for cured", async () => {
    expect((await fixText(json(good), { error: "Overloaded" })).stderr).toContain("not-cured");
    await expect(fixText(toLines([good, good]), { error: refusal })).rejects.toThrow("one request");
  });

  test.each([{ trim: 500 }, { error: "prompt is too long: 400000 tokens > 200000 maximum" }])(
    "%j keeps the newest turns",
    async (options) => {
      const long = Array.from({ length: 21 }, (_, at) =>
        at % 2 ? assistant(text("word ".repeat(99))) : user(`${at}`),
      );
      const kept = fromLines((await fixText(toLines(long), options)).stdout);
      expect(kept.length).toBeLessThan(11);
      expect(kept).toEqual(long.slice(-kept.length));
    },
  );

  test("--trim leaves the system prompt first", async () => {
    const system = { role: "system", content: "Be brief." };
    const given = [system, user("word ".repeat(999)), assistant(text("A")), user("2")];
    expect(JSON.parse((await fixText(json(given), { trim: 99 })).stdout)).toEqual([
      system,
      user("2"),
    ]);
  });

  test("--write keeps a backup of each file that loses content", async () => {
    const folder = mkdtempSync(join(tmpdir(), "zerolayer-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "chat.json");
    const fix = (options) =>
      fixFile(file, { write: true, ...options }, { stdin: sink(), stdout: sink(), stderr: sink() });
    writeFileSync(file, json(thinking));
    await fix({ error: refusal });
    const between = readFileSync(file, "utf8");
    await fix({ dropThinking: true });
    await fix({ dropThinking: true });
    expect(readdirSync(folder).sort()).toEqual(["chat.json", "chat.json.bak", "chat.json.bak.2"]);
    expect(readFileSync(`${file}.bak`, "utf8")).toBe(json(thinking));
    expect(readFileSync(`${file}.bak.2`, "utf8")).toBe(between);
  });
});

test("a transcript whose chain breaks off gets a warning on that line", async () => {
  const lines = [entry("a", null, user("Hi")), entry("c", "lost", user("Go on"))];
  const { stdout, errors, warnings } = await checkText(toLines(lines));
  expect({ errors, warnings }).toEqual({ errors: 0, warnings: 1 });
  expect(stdout).toMatch(/:2:\d+: warning \[transcript-missing-parent\]/);
});

describe("errors about several blocks", () => {
  const typesAfter = async (blocks, error) => {
    const fixed = await fixText(json([user(blocks)]), { error });
    expect(fixed.errors).toBe(0);
    return JSON.parse(fixed.stdout)[0].content.map(({ type }) => type);
  };
  const linked = { type: "image", source: { type: "url", url: "https://example.com/a" } };

  test("every block in the error's `paths` is dropped", async () => {
    const paths = ["messages.0.content.0", "messages.0.content.2"];
    const error = json({ details: { error_code: "media_processing_failed", paths } });
    expect(await typesAfter([image(), image(), image()], error)).toEqual(["text", "image", "text"]);
  });

  test("only a linked image can have failed to download", async () => {
    const error = "Unable to download the file. Please verify the URL and try again.";
    expect(await typesAfter([image(), linked], error)).toEqual(["image", "text"]);
  });

  test("the checker tells which images are too large", async () => {
    const blocks = [wideImage({}, 9000), image(), wideImage({}, 8500)];
    const error = "At least one of the image dimensions exceed max allowed size: 8000 pixels";
    expect(await typesAfter(blocks, error)).toEqual(["text", "image", "text"]);
  });

  test("the oldest images go when there are too many", async () => {
    const error = "Too much media: 0 document pages + 3 images > 1";
    expect(await typesAfter([image(), image(), image()], error)).toEqual(["text", "text", "image"]);
  });

  test("a reference to a tool that is gone becomes a note", async () => {
    const content = [{ type: "tool_reference", tool_name: "mcp__a__b" }];
    const stuck = [user("Hi"), assistant(use("a")), user([{ ...result("a"), content }])];
    const error = "Tool reference 'mcp__a__b' not found in available tools";
    const fixed = await fixText(json(stuck), { error });
    expect(JSON.parse(fixed.stdout)[2].content[0].content).toEqual([
      text("[The tool mcp__a__b is no longer available]"),
    ]);
  });
});

test("another vendor's encrypted reasoning is dropped only with a backup", async () => {
  const stored = json([user("Hi"), { type: "reasoning", summary: [], encrypted_content: "c2ln" }]);
  const file = join(tempDir({ "chat.json": stored }), "chat.json");
  const { backup } = await fixFile(file, { write: true }, { stdout: sink(), stderr: sink() });
  expect(readFileSync(backup, "utf8")).toBe(stored);
});

test("a first line without its role does not turn a conversation into requests", async () => {
  const lines = [{ content: "Hi" }, assistant(text("Hello")), user("Go on")];
  expect(await checkText(toLines(lines))).toMatchObject({ requests: 1, errors: 1 });
});

test("an array of many lines is read whole, even in a file named .jsonl", async () => {
  const file = join(tempDir({ "chat.jsonl": json([user("Hi")], 2) }), "chat.jsonl");
  const totals = await fixFile(file, {}, { stdout: sink(), stderr: sink() });
  expect(totals).toMatchObject({ requests: 1, errors: 0 });
});
