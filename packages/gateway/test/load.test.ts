import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { startCli } from "@zerolayer/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { client, ENV, MESSAGE, question, setUp, start, startUpstream } from "./support/harness.ts";

const sized = (megabytes) => ({
  ...question,
  messages: [{ role: "user", content: "tide".repeat(megabytes * 250_000) }],
});

test("a body that is parsed counts twice, so that guards cannot fill the heap", async () => {
  const open = [];
  const upstream = await startUpstream((response) => open.push(response));
  const { dir, issued } = await setUp({ keys: { a: {} } });
  const env = { ...ENV, NODE_OPTIONS: "--max-old-space-size=128 --max-semi-space-size=16" };
  const server = await startCli(["serve", "--upstream", upstream.url], { cwd: dir, env });
  const guarded = { ...sized(6), context_profile: "minor-user" };
  // A message that cannot have a match is not parsed.
  guarded.messages[0].content += " ann@example.org";
  const post = () => client(server.url, issued.a.key).post(guarded);
  const first = post();
  await vi.waitFor(() => expect(open).toHaveLength(1), 20_000);
  expect((await post()).outcome).toBe("529 too_many_bytes_in_flight");
  open[0].end(MESSAGE);
  expect((await first).status).toBe(200);
});

test("the room for bodies follows the heap, and one account may take half of it", async () => {
  const open = [];
  const upstream = await startUpstream((response) => open.push(response));
  const { dir, issued } = await setUp({ keys: { a: {}, b: {}, c: {} } });
  // With the young generation, the heap's limit is 176 MB. A quarter of that is 44 MB.
  const env = { ...ENV, NODE_OPTIONS: "--max-old-space-size=128 --max-semi-space-size=16" };
  const server = await startCli(["serve", "--upstream", upstream.url], { cwd: dir, env });
  const post = (id, body) => client(server.url, issued[id].key).post(body);
  const hold = async (id) => {
    const answers = [post(id, sized(10)), post(id, sized(10))];
    await vi.waitFor(() => expect(open.length).toBe(id === "a" ? 2 : 4), 20_000);
    return answers;
  };

  const held = await hold("a");
  const refused = await post("a", sized(10));
  expect(refused.outcome).toBe("529 too_many_bytes_in_flight");
  expect(refused.text).toContain("that the account may have open");
  expect((await post("b", sized(30))).outcome).toBe("413 request_too_large");
  held.push(...(await hold("b")));
  expect((await post("c", sized(10))).text).toContain("that the server may have open");

  upstream.answer = (response) => response.end(MESSAGE);
  for (const response of open) response.end(MESSAGE);
  expect((await Promise.all(held)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect((await post("a", sized(20))).status).toBe(200);
  // Tiny values take many times their size once they are parsed.
  const dense = `{"messages":[${"0,".repeat(1_000_000)}0]}`;
  expect((await post("a", dense)).outcome).toBe("413 request_too_large");
});

test("an upload reaches the upstream while it is still being sent", async () => {
  let received = 0;
  const server = createServer((incoming, response) => {
    incoming.on("data", ({ length }) => {
      received += length;
    });
    incoming.on("end", () => response.end(`${incoming.headers["content-length"]}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { gateway } = await start({
    upstream: { url: `http://127.0.0.1:${server.address().port}` },
  });

  const piece = Buffer.alloc(10_000_000);
  const headers = { "content-type": "multipart/form-data; boundary=b", "content-length": 14e7 };
  const upload = request(`${gateway.url}/v1/files`, { method: "POST", headers });
  // The answer can come as soon as the last piece is sent, so the listener must be there first.
  const answered = once(upload, "response");
  for (let sent = 1; sent <= 14; sent++) {
    upload.write(piece);
    await vi.waitFor(() => expect(received).toBe(sent * piece.length), {
      timeout: 20_000,
      interval: 5,
    });
  }
  upload.end();
  const [response] = await answered;
  expect(await text(response)).toBe("140000000");
});

test("a key that is over its limit is refused before its text is scanned", async () => {
  const keys = { app: { pin: "minor-user", limits: { requests_per_minute: 1 } } };
  const { as, logs } = await start({ keys });
  const body = { ...question, messages: [{ role: "user", content: "Write to ann@example.com." }] };
  await as("app").post(body);
  await as("app").post(body);
  expect(logs.map(({ status, guards }) => [status, guards?.length])).toEqual([
    [200, 1],
    [429, undefined],
  ]);
});
