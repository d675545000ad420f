import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { onBothDatabases } from "../support/database.ts";
import { question } from "../support/harness.ts";
import {
  all,
  batchOf,
  madeFile,
  naming,
  sqlite,
  startMock,
  startStored,
  upload,
} from "./support.ts";

const ids = (items) => items.map(({ id }) => id);

/** Every way to name a file, with the id taken out of each answer. */
async function reach({ get, send, post }, id) {
  const answers = [
    await get(`/v1/files/${id}`),
    await get(`/v1/files/${id}/content`),
    await post(naming(id)),
    await post({ ...naming(id), max_tokens: undefined }, {}, "/v1/messages/count_tokens"),
    await post(batchOf(naming(id)), {}, "/v1/messages/batches"),
    await send("DELETE", `/v1/files/${id}`),
  ];
  return answers.map(({ outcome, json, headers }) => [
    outcome,
    json.error?.message.replace(id, "ID"),
    Object.keys(headers).sort(),
  ]);
}

onBothDatabases((newDatabase) => {
  test("an account's keys share its files, and to others they are as unknown ids are", async () => {
    const keys = { granted: { grants: ["files"] } };
    const { sdk, as, upstream } = await startStored(await newDatabase(), { keys });
    const file = await upload(sdk("web"));
    for (const key of ["lab", "granted"]) {
      const foreign = await reach(as(key), file.id);
      expect(foreign.map(([outcome]) => outcome)).toEqual(Array(6).fill("404 file_not_found"));
      expect(foreign).toEqual(await reach(as(key), "file_unknown"));
      expect(await all(sdk(key).files.list())).toEqual([]);
      expect(await all(sdk(key).files.list({ ids: [file.id] }))).toEqual([]);
    }
    expect(upstream.seen.filter(({ url, text }) => (url + text).includes(file.id))).toEqual([]);

    expect(await sdk("job").files.retrieveMetadata(file.id)).toEqual(file);
    expect(await all(sdk("job").beta.files.list())).toEqual([file]);
    expect((await as("job").post(naming(file.id))).status).toBe(200);
    expect(await sdk("job").files.delete(file.id)).toMatchObject({ type: "file_deleted" });
    expect((await as("web").get(`/v1/files/${file.id}`)).outcome).toBe("404 file_not_found");
    expect(await all(sdk("web").files.list())).toEqual([]);
  });

  test("a list pages through the account's files, newest first, while some are deleted", async () => {
    const { sdk, as, upstream } = await startStored(await newDatabase());
    const own = [];
    for (let count = 0; count < 7; count++) {
      own.unshift((await upload(sdk("web"))).id);
      await upload(sdk("lab"));
    }
    for (const id of own.splice(2, 3)) await upstream.direct.files.delete(id);
    const first = await sdk("web").files.list({ limit: 2 });
    expect(ids(first.data)).toEqual(own.slice(0, 2));
    expect(ids(await all(sdk("web").files.list({ ids: [own[3], own[0], "file_x"] })))).toEqual([
      own[0],
      own[3],
    ]);
    await sdk("web").files.delete(own[1]);
    const second = await first.getNextPage();
    expect([ids(second.data), second.next_page]).toEqual([own.slice(2), null]);
    for (const [query, code] of [
      ["limit=0", "invalid_limit"],
      ["limit=1001", "invalid_limit"],
      ["page=x", "invalid_cursor"],
      ["ids[]=a&limit=1", "invalid_file_ids"],
    ]) {
      expect((await as("web").get(`/v1/files?${query}`)).outcome).toBe(`400 ${code}`);
    }
  });

  test("under the beta of older SDKs, a list pages by id", async () => {
    const { sdk, as, upstream } = await startStored(await newDatabase());
    const own = [];
    for (let count = 0; count < 4; count++) own.unshift((await upload(sdk("web"))).id);
    const beta = { "anthropic-beta": "files-api-2025-04-14" };
    const page = (query, headers = beta) => as("web").get(`/v1/files?limit=2&${query}`, headers);
    for (const [query, from, has_more] of [
      ["", 0, true],
      [`after_id=${own[1]}`, 2, false],
      [`before_id=${own[3]}`, 1, true],
    ]) {
      const data = own.slice(from, from + 2).map((id) => ({ id }));
      const expected = { data, has_more, first_id: own[from], last_id: own[from + 1] };
      expect((await page(query)).json).toMatchObject(expected);
    }
    expect(upstream.seen.at(-1).headers).not.toHaveProperty("anthropic-beta");
    const foreign = await upload(sdk("lab"));
    expect((await page(`after_id=${foreign.id}`)).outcome).toBe("400 invalid_cursor");
    expect((await page(`after_id=${own[0]}`, {})).outcome).toBe("400 invalid_cursor");
  });

  test("the grant reads and uses a file that was uploaded elsewhere", async () => {
    const keys = { granted: { grants: ["files"] } };
    const { sdk, as, upstream } = await startStored(await newDatabase(), { keys });
    const file = await upload(upstream.direct);
    expect((await as("web").post(naming(file.id))).outcome).toBe("404 file_not_found");
    expect((await as("granted").post(naming(file.id))).status).toBe(200);
    expect(await sdk("granted").files.retrieveMetadata(file.id)).toEqual(file);
    expect(await all(sdk("granted").files.list({ ids: [file.id] }))).toEqual([file]);
    const deletion = await as("granted").send("DELETE", `/v1/files/${file.id}`);
    expect(deletion.outcome).toBe("403 route_not_allowed");
  });

  test.each(["whole", "streamed", "batch"])(
    "a file made for a %s answer is its account's",
    async (how) => {
      const files = ["made", "other"].map((id) => ({ id, filename: "a.txt", text: id }));
      const { sdk, as, upstream } = await startStored(await newDatabase(), { script: { files } });
      const content = madeFile("made");
      content[0].input = { content: { type: "code_execution_output", file_id: "other" } };
      upstream.mock.when({}).reply(content);
      const { messages } = sdk("web");
      const tools = [{ type: "code_execution_20250825", name: "code_execution" }];
      const params = { ...question, tools };
      if (how === "whole") await messages.create(params);
      else if (how === "streamed") await messages.stream(params).finalMessage();
      else await all(messages.batches.results((await messages.batches.create(batchOf(params))).id));
      expect(await (await sdk("job").files.download("made")).text()).toBe("made");
      expect(ids(await all(sdk("web").files.list()))).toEqual(["made"]);
      expect((await as("lab").get("/v1/files/made/content")).status).toBe(404);
      expect((await as("web").get("/v1/files/other/content")).status).toBe(404);
    },
  );

  test("a gateway that never saw a file goes straight to the upstream that holds it", async () => {
    const [a, b] = [await startMock(), await startMock()];
    const { sdk, open } = await startStored(await newDatabase(), { upstreams: { a, b } });
    const atA = await upload(sdk("web"));
    a.intercept = () => ({ status: 529, headers: {}, body: "{}" });
    // An upload that has begun is not sent again, so the first few rest the upstream.
    let atB = null;
    for (let tries = 0; !atB && tries < 30; tries++) atB = await upload(sdk("web")).catch(() => {});
    a.intercept = undefined;
    a.seen.length = 0;
    const other = await open();
    expect((await other.as("web").post(naming(atB.id))).headers["x-upstream"]).toBe("b");
    const batch = await (await open())
      .as("web")
      .post(batchOf(question, naming(atB.id)), {}, "/v1/messages/batches");
    expect(batch.headers["x-upstream"]).toBe("b");
    expect(await (await open()).sdk("web").files.retrieveMetadata(atB.id)).toEqual(atB);
    expect(a.seen).toEqual([]);
    expect(await all(other.sdk("web").files.list())).toEqual([atB, atA]);
    const split = await other
      .as("web")
      .post(batchOf(naming(atA.id), naming(atB.id)), {}, "/v1/messages/batches");
    expect([split.outcome, split.json.error.details.custom_id]).toEqual(["400 no_upstream", "e1"]);
  });
});

test("an upload reaches the upstream before the caller has sent all of it", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const upstreams = { a: { url: `http://127.0.0.1:${server.address().port}` } };
  const { gateway, issued } = await startStored(sqlite(), { upstreams });
  const headers = {
    "x-api-key": issued.web.key,
    "content-type": "multipart/form-data; boundary=b",
    "content-length": 9,
  };
  const sending = request(`${gateway.url}/v1/files`, { method: "POST", headers });
  sending.write("first");
  const [incoming, outgoing] = await once(server, "request");
  expect([`${await once(incoming, "data")}`, incoming.headers["content-length"]]).toEqual([
    "first",
    "9",
  ]);
  incoming.on("end", () => outgoing.end('{"id":"file_1"}'));
  expect((await once(sending.end("last"), "response"))[0].statusCode).toBe(200);
});

test("odd ids and missing scopes reach no upstream", async () => {
  const keys = { reader: { scopes: ["messages.read"] }, granted: { grants: ["files"] } };
  const { as, upstream } = await startStored(sqlite(), { keys });
  for (const id of ["..", "a%2Fcontent", "a%00", "a%3F"]) {
    expect((await as("granted").get(`/v1/files/${id}`)).status).toBe(404);
    expect((await as("granted").get(`/v1/messages/batches/${id}`)).status).toBe(404);
  }
  for (const id of [7, ["a"], "a/b"])
    expect((await as("granted").post(naming(id))).status).toBe(404);
  for (const path of ["/v1/files", "/v1/messages/batches"]) {
    expect((await as("reader").post({}, {}, path)).outcome).toBe("403 missing_scope");
    expect((await as("reader").get(path)).json.data).toEqual([]);
  }
  expect(upstream.seen).toEqual([]);
});

test("with no database the routes are closed, and say why", async () => {
  const { as } = await startStored(undefined);
  for (const path of ["/v1/files", "/v1/messages/batches"]) {
    const { outcome, text } = await as("web").get(path);
    expect([outcome, text.includes("needs a database")]).toEqual(["403 route_not_allowed", true]);
  }
  expect((await as("web").post(naming("file_1"))).outcome).toBe("403 missing_grant");
});
