import type { JsonObject } from "@zerolayer/wire/json";
import { exchange, tool, toolResult, toolUse } from "../../examples.ts";
import type { Example } from "../../rule.ts";
import type { PairedCall } from "../../view/pairing.ts";
import type { View } from "../../view/view.ts";

export const CODE_EXECUTION: JsonObject = {
  type: "code_execution_20260120",
  name: "code_execution",
};

/** An example in which code has called the clock, and the user replies with the result. */
export function calledFromCode({
  source = "srvtoolu_1",
  reply = [toolResult()],
  container = true,
}: {
  source?: string;
  reply?: unknown[];
  container?: boolean;
}): Example {
  const code = { type: "server_tool_use", id: "srvtoolu_1", name: "code_execution", input: {} };
  return exchange(
    [code, toolUse({ caller: { type: CODE_EXECUTION.type, tool_id: source } })],
    reply,
    {
      model: "claude-opus-5",
      tools: [CODE_EXECUTION, tool({ allowed_callers: [CODE_EXECUTION.type] })],
      container: container ? "container_1" : undefined,
    },
  );
}

/** The calls that the last turn answers, and for whose results running code still waits. */
export function pendingCodeCalls({ pairing, turns, isSound }: View): PairedCall[] {
  const last = turns.findLast(({ role }) => role !== "system");
  const pending: PairedCall[] = [];
  for (let index = pairing.calls.length - 1; index >= 0; index--) {
    const call = pairing.calls[index] as PairedCall;
    if (call.next !== last) break;
    if (isSound(call.item.value) && call.item.value.caller?.type.startsWith("code_execution"))
      pending.unshift(call);
  }
  return pending;
}
