import { defaultsFor, render } from "@zerolayer/profiles";
import { apiVersions, modelTable } from "@zerolayer/schema";
import { check } from "@zerolayer/validate";
import { expect, test } from "vitest";
import { setOf } from "./support.ts";

const set = setOf();
const tools = [{ name: "search", input_schema: { type: "object" } }];
const question = { role: "user", content: "Hi" };
const call = {
  role: "assistant",
  content: [{ type: "tool_use", id: "t1", name: "search", input: {} }],
};
const result = { role: "user", content: [{ type: "tool_result", tool_use_id: "t1" }] };

function fieldsOf(name: string, request: object, options: object = {}) {
  const rendering = render(set.get(name), { tool: "search" }, { ignoreUnknown: true });
  const whole = { model: "claude-haiku-4-5", messages: [question], ...request };
  return defaultsFor(rendering, whole, { apiVersion: "2023-06-01", ...options }).fields;
}

const high = { output_config: { effort: "high" } };
const forced = { tool_choice: { type: "tool", name: "search" } };

test.each([
  ["an older model samples", { tools }, { max_tokens: 8192, temperature: 0.1, ...forced }],
  ["the request's own fields stand", { tools, max_tokens: 5, top_p: 1, tool_choice: "auto" }, {}],
  [
    "a newer model takes effort",
    { model: "claude-sonnet-5-5", tools },
    { max_tokens: 8192, ...high },
  ],
  [
    "the request's effort stands",
    { model: "claude-opus-5", output_config: { effort: "low" } },
    { max_tokens: 8192 },
  ],
  ["an unknown model gets only what all take", { model: "llama", tools }, { max_tokens: 8192 }],
  [
    "a thinking budget gets room",
    { tools, thinking: { type: "enabled", budget_tokens: 10_000 } },
    { max_tokens: 18_192 },
  ],
  [
    "a tool that is absent is not forced",
    { tools: [{ name: "other" }] },
    { max_tokens: 8192, temperature: 0.1 },
  ],
])("%s", (_, request, fields) => {
  expect(fieldsOf("precise-qa", request)).toEqual(fields);
});

test("the API version without sampling takes effort or nothing", () => {
  const options = { apiVersion: "2026-10-21" };
  const model = "claude-sonnet-4-6";
  expect(fieldsOf("precise-qa", { model }, options)).toEqual({ max_tokens: 8192, ...high });
  expect(fieldsOf("creative-writing", { model }, options)).toEqual({ max_tokens: 4096 });
});

test("counting gets only what counts", () => {
  expect(fieldsOf("precise-qa", { tools }, { counting: true })).toEqual(forced);
});

test("a tool is forced on a question, and never on a result", () => {
  const choice = (...messages: object[]) =>
    fieldsOf("realtime-support", { tools, messages }).tool_choice;
  expect(choice(question, call, result, { role: "assistant", content: "A" }, question)).toEqual({
    type: "any",
  });
  expect(choice(question, call, result)).toBeUndefined();
  expect(choice(question, call, result, question)).toBeUndefined();
  expect(choice(question, call, { role: "tool", tool_use_id: "t1" })).toBeUndefined();
  expect(choice(question, call)).toBeUndefined();
});

test("a malformed request is left for the upstream to judge", () => {
  const request = { model: 1, messages: [null, 2], tools: "x", thinking: [], output_config: 3 };
  expect(fieldsOf("precise-qa", request)).toEqual({ max_tokens: 8192 });
});

test("no default makes a valid request invalid, on any model or API version", () => {
  const extras = [
    {},
    { tools },
    { temperature: 1 },
    { top_p: 0.99 },
    { tools, max_tokens: 0 },
    { tools, thinking: { type: "enabled", budget_tokens: 9000 } },
    ...["adaptive", "disabled", "between_tools"].map((type) => ({ tools, thinking: { type } })),
  ];
  const names = set.all
    .filter(({ defaults }) => Object.keys(defaults).length > 0)
    .map(({ name }) => name);
  let checked = 0;
  for (const { id: model } of modelTable.models) {
    for (const apiVersion of apiVersions) {
      for (const extra of extras) {
        const request = { model, messages: [question], ...extra };
        if (!check({ max_tokens: 10_000, ...request }, { apiVersion }).valid) continue;
        for (const name of names) {
          const filled = {
            max_tokens: 10_000,
            ...request,
            ...fieldsOf(name, request, { apiVersion }),
          };
          const { diagnostics } = check(filled, { apiVersion });
          expect(
            diagnostics.filter(({ severity }) => severity === "error"),
            JSON.stringify(filled),
          ).toEqual([]);
          checked++;
        }
      }
    }
  }
  expect(checked).toBeGreaterThan(1000);
});
