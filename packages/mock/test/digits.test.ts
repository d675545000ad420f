import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { ask, HEADERS, start, WIND } from "./support.ts";

const INPUT = '{"id":1234567890123456789,"rates":[0.12345678901234567890123,1e400,19.90]}';
const SCRIPT = `{"version":1,"rules":[{"turns":[{"tool_calls":[{"name":"wind","input":${INPUT}}]}]}]}`;
const YAML = `version: 1
rules:
  - turns:
      - tool_calls:
          - name: wind
            input:
              <<: { id: +1234567890123456789 }
              rates: [.12345678901234567890123, 1e400, 19.90]
`;
const AIMOCK = `{"fixtures":[{"match":{},"response":{"toolCalls":[{"name":"wind","arguments":${JSON.stringify(INPUT)}}]}}]}`;
const request = ask("Go.", { tools: [WIND] });
const journalOf = async ({ url }) => (await fetch(`${url}/_zerolayer/requests`)).text();

test.each([
  ["JSON", SCRIPT],
  ["YAML", YAML],
  ["aimock", AIMOCK],
])("a %s script's numbers are sent as written", async (_, script) => {
  const { mock, post } = await start();
  await mock.load(join(tempDir({ script }), "script"));
  await (await post({ ...request, stream: true })).text();
  expect(await journalOf(mock)).toContain(INPUT);
  expect(await (await post(request)).text()).toContain(INPUT);
});

test("so are those of a script that is posted, also in a batch's results", async () => {
  const { mock, send } = await start();
  await fetch(`${mock.url}/_zerolayer/script`, { method: "POST", body: SCRIPT });
  const { id } = await send(
    { requests: [{ custom_id: "a", params: request }] },
    {},
    "/v1/messages/batches",
  );
  mock.advance(3600);
  const results = await fetch(`${mock.url}/v1/messages/batches/${id}/results`, {
    headers: HEADERS,
  });
  expect(await results.text()).toContain(INPUT);
});

test("a request keeps its digits in the journal and in a recording, and an answer in replay", async () => {
  const origin = await start();
  origin.mock.when().callTool("wind", { id: 1234567890123456789n });
  const folder = tempDir();
  const recorder = await start({ record: origin.mock.url, recordTo: folder });
  const body = JSON.stringify(request).replace('"properties":{}', `"examples":[${INPUT}]`);
  await recorder.post(body);
  expect(await journalOf(recorder.mock)).toContain(INPUT);
  expect(readFileSync(join(folder, readdirSync(folder)[0]), "utf8").replace(/\s/g, "")).toContain(
    INPUT,
  );
  const replayer = await start({ replay: folder });
  expect(await (await replayer.post(body)).text()).toContain('{"id":1234567890123456789}');
});

test("a default reply copies a schema's long numbers as written", async () => {
  const { post } = await start();
  const properties = `{"a":{"const":1234567890123456789},"b":{"enum":[0.12345678901234567890123]},"c":{"type":"integer","default":-9007199254740993}}`;
  const schema = { type: "object", properties: "HERE", additionalProperties: false };
  for (const fields of [
    { tools: [{ name: "wind", input_schema: schema }] },
    { output_config: { format: { type: "json_schema", schema } } },
  ]) {
    const body = JSON.stringify(ask("Use wind", fields)).replace('"HERE"', properties);
    expect((await (await post(body)).text()).replaceAll("\\", "")).toContain(
      '{"a":1234567890123456789,"b":0.12345678901234567890123,"c":-9007199254740993}',
    );
  }
});
