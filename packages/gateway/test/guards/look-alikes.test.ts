import fc from "fast-check";
import { expect, test } from "vitest";
import { Matcher } from "../../src/features/guards/match/matcher.ts";
import { redact as redactTexts } from "../../src/features/guards/scan.ts";
import { guard, PII, redact } from "./support.ts";

const pii = [guard({ detect: PII })];
const options = { matcher: new Matcher(pii), onHit() {} };
const scanned = async (text) => (await redactTexts(options, [text]))[0];

/** The result for a whole text, which a stream of single characters must also give. */
async function redacted(text) {
  const whole = await scanned(text);
  expect(redact(pii, [...text, ""]).text).toBe(whole);
  return whole;
}

test.each([
  "6131e9bf-0508-4628-8161-c0c51cc30c3b",
  "sha256:ab4111111111111111cd16388112508ef",
  "run_id: 16388112508",
  "card_transaction_id: 4111111111111111",
  "order ids: 16388112508, 16388112509",
  "run_ids:\n  - 16388112508\n  - 16388112509",
  "run_id\n16388112508\n16388112509",
  "| Name | Run ID |\n|---|---|\n| a | 16388112508 |",
  '{"runId":16388112508,"id":"4111111111111111"}',
  String.raw`{\"job_id\": \"job-16388112508\"}`,
  "Your order id: 4111111111111111.",
  "**Order ID:** `16388112508`",
  "The order number is 16388112508",
  "customer_id=415-555-2671",
  "<RunID>16388112508</RunID>",
  "/actions/runs/16388112508",
  "订单号：16388112508",
  `"run_ids": [${"1234,\n".repeat(100)} 16388112508]`,
  '"GET / HTTP/1.1" 200 512 1234',
  '"GET / HTTP/1.1" 200 51 1234',
  "2027-01-04 14:57:04 200 51234",
  "17 93 8 415 555 2671 40 1200 77 3051 62 9 118",
])("%s passes", async (text) => {
  expect(await redacted(text)).toBe(text);
});

test.each([
  ["16388112508 and 4111111111111111", "[PHONE] and [CARD]"],
  ["national_id: 11010519491231002X", "national_id: [NATIONAL_ID]"],
  ["taxId: 219099999", "taxId: [NATIONAL_ID]"],
  ["card_id: 4111111111111111", "card_id: [CARD]"],
  ["callerId: 13812345678", "callerId: [PHONE]"],
  ["My ID is 110101199003077774", "My ID is [NATIONAL_ID]"],
  ["Chinese ID: 110101199003077774", "Chinese ID: [NATIONAL_ID]"],
  ['{"card":{"id":"4111111111111111"}}', '{"card":{"id":"[CARD]"}}'],
  [
    'name,run_id,mobile\r\n"Li, Na",16388112508,13812345678\r\n\r\nBo,13812345678,',
    'name,run_id,mobile\r\n"Li, Na",16388112508,[PHONE]\r\n\r\nBo,[PHONE],',
  ],
  ["Send me your order id\n13812345678", "Send me your order id\n[PHONE]"],
  ["I paid 4111111111111111", "I paid [CARD]"],
  ["user_id: ann@example.org", "user_id: [EMAIL]"],
  ["user_id: +14155552671", "user_id: [PHONE]"],
  ["run_id: 7, 13812345678", "run_id: 7, [PHONE]"],
  ['"ids": [7], "to": [13812345678]', '"ids": [7], "to": [[PHONE]]'],
  ["4111 1111 1111 1111 12 28 123", "[CARD] 12 28 123"],
  [`${"7 ".repeat(40)}13812345678 8`, `${"7 ".repeat(40)}[PHONE] 8`],
  [`${" ".repeat(70)}415 555 2671`, `${" ".repeat(70)}[PHONE]`],
])("%s is redacted", async (text, expected) => {
  expect(await redacted(text)).toBe(expected);
});

test("no UUID is changed", () => {
  const digits = (length) =>
    fc.stringMatching(new RegExp(`^([0-9]{${length}}|[0-9a-f]{${length}})$`));
  const uuid = fc.tuple(...[8, 4, 4, 4, 12].map(digits)).map((groups) => groups.join("-"));
  const property = fc.property(uuid, (id) => {
    expect(redact(pii, [`See ${id}.`]).text).toBe(`See ${id}.`);
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test("redacting cells of a table does not set off a chain of new matches", async () => {
  const cells = fc.sample(fc.noBias(fc.nat(9999)), { seed: 7, numRuns: 100_000 });
  const once = await scanned(cells.map((cell, at) => cell + (at % 10 === 9 ? "\n" : " ")).join(""));
  expect((await scanned(once)) === once).toBe(true);
});

test("a large log gives way to other work, and plain prose needs no promise", async () => {
  const line = (ip) => `${ip} - - [04/Jan/2027:14:57:36 +0000] "GET /a/7 HTTP/1.1" 200 5123\n`;
  const result = scanned(line("203.0.113.42").repeat(20_000));
  const other = new Promise((resolve) => setImmediate(resolve, "other work"));
  expect(await Promise.race([result, other])).toBe("other work");
  expect((await result) === line("[IP_ADDRESS]").repeat(20_000)).toBe(true);
  expect(redactTexts(options, ["See line 12."])).toEqual(["See line 12."]);
});
