import type { Message, StopDetails, Usage } from "@zerolayer/schema/beta";
import type { Turn } from "@zerolayer/schema/mock";
import { randomId } from "@zerolayer/wire";
import { findModel } from "@zerolayer/wire/prompt";
import { hasBeta } from "@zerolayer/wire/protocol";
import type { ApiCall } from "../api/call.ts";
import { chargeOutput } from "../faults/rate-limits.ts";
import { containerOf } from "../server-tools/code.ts";
import type { Composition } from "./compose.ts";
import { runIterations } from "./iterations.ts";
import type { Output } from "./limits.ts";
import { notePause } from "./pause.ts";
import type { Prompt, PromptStores } from "./prompt.ts";
import { settleUsage } from "./usage.ts";

/** Makes the message for an output, and records what later requests need to know of it. */
export function toMessage(
  prompt: Prompt,
  { turn, isDefault }: Composition,
  output: Output,
  call: ApiCall,
  { cache, diagnostics }: PromptStores,
): Message {
  const { params } = prompt.conversation;
  const { content, stopReason, stopSequence } = output;
  const natural = content.some(({ type }) => type === "tool_use") ? "tool_use" : "end_turn";
  const stop_reason = stopReason ?? turn.stop_reason ?? (turn.refusal ? "refusal" : natural);
  const iterations = runIterations(prompt, output, isDefault === true, call.caller, cache);
  const id = randomId("msg");
  const message: Message = {
    model: findModel(params.model)?.id ?? params.model,
    id,
    type: "message",
    role: "assistant",
    content,
    stop_reason,
    stop_sequence: stopSequence ?? null,
    stop_details: stop_reason === "refusal" ? refusalOf(turn) : null,
    usage: withScriptedCounts(settleUsage(iterations, params, output, call), turn),
    container: containerOf(content, params, call.caller),
    diagnostics: params.diagnostics ? diagnostics.diagnose(params, id, call) : null,
  };
  addBetaFields(message, prompt, call.checking.betas);
  notePause(call.caller, message);
  if (!call.batched) chargeOutput(call.caller, message.usage.output_tokens);
  return message;
}

function refusalOf({ refusal }: Turn): StopDetails {
  return { type: "refusal", category: null, explanation: null, ...refusal };
}

/** The reply's iteration gets the script's counts too, since clients bill from the iterations. */
function withScriptedCounts(usage: Usage, { usage: scripted }: Turn): Usage {
  if (!scripted) return usage;
  const reply = usage.iterations?.find(({ type }) => type === "message");
  if (reply) {
    Object.assign(reply, scripted);
    // The script gives totals, so one iteration stands for all of the model's replies.
    usage.iterations = usage.iterations?.filter(
      (each) => each === reply || each.type !== "message",
    );
  }
  return { ...usage, ...scripted };
}

function addBetaFields(message: Message, prompt: Prompt, betas: readonly string[]): void {
  const { edited, thinking } = prompt;
  if (edited.params.context_management || hasBeta(betas, "context-management-2025-06-27")) {
    message.context_management = { applied_edits: edited.applied };
  }
  if (thinking.dropped.length > 0 || hasBeta(betas, "thinking-binding-controls-2026-08-01")) {
    message.input_transformations = thinking.dropped.map((path) => ({
      type: "thinking_dropped",
      path,
      reason: "prefix_binding_mismatch",
    }));
  }
}
