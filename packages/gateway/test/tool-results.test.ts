import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { ask, callTool, followedBy, OWN_TOOL, startLoop } from "./support/tools.ts";

const MB = 1024 * 1024;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const rows = times(7, (id) => ({ id, name: `n${id}` }));

async function resultOf(body, { type = "text/plain", summarize = true } = {}) {
  const loop = await startLoop({ more: ({ tool }) => ({ read: tool("/read", { summarize }) }) });
  loop.server.answer = (response) =>
    Readable.from(body).pipe(response.writeHead(200, { "content-type": type }));
  return (await callTool(loop, "read")).text;
}

test.each([
  ["JSON", JSON.stringify(rows, null, 2)],
  ["wrapped JSON", JSON.stringify({ tags: ["a"], results: rows })],
  ["JSON Lines", rows.map((row) => `${JSON.stringify(row)}\r\n`).join("")],
  ["CSV", `\ufeffid,name\r\n${rows.map(({ id, name }) => `${id},"${name},\n"\r\n`).join("")}`],
  ["TSV", `id\tname\n${rows.map(({ id, name }) => `${id}\t${name}\n`).join("")}`],
  [
    "Markdown",
    `| id | name |\n|---|---|\n${rows.map(({ id, name }) => `| ${id} | ${name} |\n`).join("")}`,
  ],
])("a table in %s is summarised to its columns and five rows", async (_, table) => {
  const [note, columns, ...kept] = (await resultOf(table)).split("\n");
  expect(note).toContain("the first 5 of 7 rows. The other 2 are left out");
  expect(columns).toBe('Columns: ["id","name"]');
  expect(kept.map((row) => /n\d/.exec(row)[0])).toEqual(["n0", "n1", "n2", "n3", "n4"]);
});

test.each([
  (n) => `Well, it costs ${n}.50 and is\nwrapped. `,
  (n) => `Yes, this is line ${n}.\n`,
  (n) => `这是第${n}句话。`,
  (n) => `यह वाक्य ${n} है। `,
])("text is summarised to ten sentences (%#)", async (sentence) => {
  const summary = await resultOf(times(30, sentence).join(""));
  expect(summary).toMatch(/^\[Summary of a text: its first 10 sentences\. Left out: \d+ more/);
  expect(summary.slice(summary.indexOf("\n") + 1)).toBe(times(10, sentence).join("").trim());
});

test("an image is summarised to its address and size", async () => {
  const gif = Buffer.from("GIF89a\x40\x01\xf0\x00\0\0\0;", "latin1");
  expect(await resultOf(gif, { type: "image/gif" })).toMatch(
    /image \(gif\), 320 x 240 pixels, 14 bytes, at http:.*\/read\./,
  );
});

test("a result is read in its charset, and passes whole up to 1 MB", async () => {
  expect(
    await resultOf(Buffer.from("café", "latin1"), { type: "text/plain; charset=latin1" }),
  ).toBe("café");
  expect(await resultOf("a".repeat(MB), { summarize: false })).toHaveLength(MB);
  expect((await resultOf("a".repeat(MB + 1), { summarize: false })).length).toBeLessThan(10_000);
});

test("an endless result is read only so far, and keeps its big integers", async () => {
  const row = `{"id":12345678901234567891,"note":"]}${"x".repeat(5000)}"},`;
  function* endless() {
    yield '{"results":[';
    for (;;) yield row;
  }
  const summary = await resultOf(endless(), { summarize: false });
  expect(summary).toMatch(/the first 5 of at least \d+ rows/);
  expect(summary).toContain('{"id":12345678901234567891,');
});

test("a caller's own result is never cut", async () => {
  const { post, asked } = await startLoop();
  const call = { type: "tool_use", id: "toolu_1", name: "confirm", input: {} };
  const result = { type: "tool_result", tool_use_id: "toolu_1", content: "a ".repeat(MB) };
  const { json } = await post(followedBy(ask("echo", OWN_TOOL), [call], [result]));
  expect(json.usage.input_tokens).toBeGreaterThan(MB / 4);
  expect(asked()).toHaveLength(1);
});
