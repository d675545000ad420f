// What a request must tell its trace while it runs. All else that spans show is read from the
// record when the request has ended. With tracing off, a record has no trace.

import type { Policy } from "@zerolayer/profiles";
import type { JsonObject } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { Attempt, ToolCallRecord } from "./record.ts";

/** W3C Trace Context. As headers, it makes what the receiver does a child of one of our spans. */
export type TraceContext = { traceparent: string; tracestate?: string };

/** What guards read: a profile's params, a request, an answer, or a gateway tool's result. */
export type GuardStage = "params" | "input" | "output" | "tool_result";

export interface Trace {
  readonly traceId: string;
  /** Of the request's own span. */
  readonly spanId: string;
  /** Call it as the attempt starts. It puts the attempt's context in the headers that go out. */
  beginAttempt(attempt: Attempt, headers: Record<string, string>, body?: JsonDocument): void;
  /** `call` is the model's `tool_use` block. The entry may be filled in later. */
  beginToolCall(entry: ToolCallRecord, call: JsonObject): TraceContext;
  /** Returns the function to call when the guards have finished. Its last call counts. */
  beginGuards(stage: GuardStage, policy: Policy): () => void;
}
