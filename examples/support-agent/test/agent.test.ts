import Anthropic from "@anthropic-ai/sdk";
import { test } from "@zerolayer/mock/vitest";
import { expect, vi } from "vitest";
import { answer } from "../src/agent.ts";

const shipped = async (id) => `${id} has shipped`;

const ask = (mock, question, findOrder = shipped) =>
  answer(new Anthropic({ baseURL: mock.url, apiKey: "test-key" }), findOrder, question);

test("the loop works with no script at all", async ({ mock }) => {
  expect(await ask(mock, "Please use find_order")).toContain("has shipped");
});

test("looks an order up, then answers", async ({ mock }) => {
  mock.when("my order").callTool("find_order", { id: "A-1001" }).reply("It is on its way.");
  expect(await ask(mock, "Where is my order?")).toBe("It is on its way.");
  expect(mock).toHaveReceivedResult("find_order", "A-1001 has shipped");
});

test("rides out an overload, and runs calls in parallel", async ({ mock }) => {
  await mock.load(new URL("orders.yaml", import.meta.url));
  expect(await ask(mock, "Where are both my orders?")).toBe("Both have shipped.");
  expect(mock).toHaveReceivedResult("find_order", "A-1002");
});

test("tells the model when the tool fails", async ({ mock }) => {
  mock.when().callTool("find_order").reply("Please try later.");
  await ask(mock, "Where is my order?", () => Promise.reject(new Error("Database down")));
  expect(mock).toHaveReceivedResult("find_order", { is_error: true });
});

test.for(["error_event", "close", "cut"])("asks again after %s", async (fault, { mock }) => {
  mock.when().reply("Half of this is lost.").fault(fault).reply("All of this arrives.");
  expect(await ask(mock, "Hello")).toBe("All of this arrives.");
});

test("never runs a call that was cut off", async ({ mock }) => {
  const findOrder = vi.fn(shipped);
  mock.when().callTool("find_order", { id: "A-1001" }).fault("truncated_tool_input");
  await expect(ask(mock, "Where is my order?", findOrder)).rejects.toThrow("cut off");
  expect(findOrder).not.toHaveBeenCalled();
});

test("drops what came before a refusal", async ({ mock }) => {
  mock.when().reply({ text: "First, you", refusal: { category: "general_harms" } });
  expect(await ask(mock, "Hello")).toBe("Sorry, I cannot help with that.");
});
