import { messageOf } from "@zerolayer/wire";
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import type { Exchange } from "../../core/exchange.ts";
import type { ToolCallRecord } from "../../core/record.ts";
import type { TraceContext } from "../../core/trace.ts";
import { resultOf } from "./results/result.ts";
import type { Output, Tool } from "./tool.ts";

type Outcome = ToolCallRecord["outcome"];

/** Why a call cannot run, in words for the model. */
export function refusalOf(tool: Tool, input: unknown): string | undefined {
  const fault = isObject(input) ? tool.faultIn(input) : "they are not a JSON object";
  return fault && `The tool did not run, as its arguments do not fit its schema: ${fault}.`;
}

/** Runs one call and returns its result block. Any failure of the tool becomes an error result. */
export async function runCall(
  tool: Tool,
  call: JsonObject,
  exchange: Exchange,
): Promise<JsonObject> {
  const started = performance.now();
  const entry: ToolCallRecord = {
    tool: tool.definition.name,
    outcome: "cancelled",
    startedAt: started,
    seconds: 0,
  };
  const trace = exchange.record.trace?.beginToolCall(entry, call);
  const refusal = refusalOf(tool, call.input);
  const [outcome, output] = refusal
    ? failure("invalid", refusal)
    : await invoke(tool, call.input as JsonObject, exchange, trace);
  const seconds = (performance.now() - started) / 1000;
  exchange.record.toolCalls.push(Object.assign(entry, { outcome, seconds }));
  return resultOf(call.id, output, tool);
}

/** Ends on time even if the tool ignores its signal. */
function invoke(
  tool: Tool,
  input: JsonObject,
  exchange: Exchange,
  trace: TraceContext | undefined,
): Promise<[Outcome, Output]> {
  const { request, caller } = exchange;
  request.signal.throwIfAborted();
  const controller = new AbortController();
  return new Promise((resolve) => {
    const end = (ending: [Outcome, Output], reason?: unknown): void => {
      clearTimeout(timer);
      request.signal.removeEventListener("abort", onLeave);
      resolve(ending);
      if (reason) controller.abort(reason);
    };
    const onLeave = (): void =>
      end(failure("cancelled", "The caller left."), request.signal.reason);
    const timer = setTimeout(() => {
      const message = `The tool did not answer within ${tool.timeoutSeconds} s. It may or may not have had its effect.`;
      end(failure("timeout", message), new DOMException(message, "TimeoutError"));
    }, tool.timeoutSeconds * 1000);
    request.signal.addEventListener("abort", onLeave);
    tool.invoke(input, { signal: controller.signal, account: caller.account, trace }).then(
      (output) => end([output.isError ? "error" : "ok", output]),
      (error) => end(failure("error", messageOf(error))),
    );
  });
}

function failure(outcome: Outcome, message: string): [Outcome, Output] {
  return [outcome, { texts: [message], isError: true }];
}
