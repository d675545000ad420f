import type { Message } from "@zerolayer/schema/beta";
import type { GatewayStreamEvent } from "@zerolayer/schema/context";
import { randomId } from "@zerolayer/wire";
import type { Probe } from "@zerolayer/wire/measure";
import { messageDeltaOf } from "@zerolayer/wire/stream";
import type { JobEvent } from "../engine/job.ts";
import { meanOf } from "../figures.ts";

/**
 * Turns a job's events into the API's stream events. The probe supplies the names of the variants,
 * and is told if a compiled profile was used.
 */
export async function* eventsOf(
  job: AsyncIterable<JobEvent>,
  model: string,
  probe?: Probe,
): AsyncGenerator<GatewayStreamEvent> {
  const params = probe?.without?.map(([param]) => param);
  let message = emptyMessage(model);
  let open = false;
  const weights: number[] = [];
  const effects: [param: string | undefined, effect: number][] = [];

  for await (const event of job) {
    if (event.type === "accepted") {
      if (event.compiled) probe?.onCompiled?.(event.compiled);
      message.usage.input_tokens = event.inputTokens;
      yield { type: "message_start", message } as GatewayStreamEvent;
    } else if (event.type === "piece") {
      const { text, weight: context_weight } = event;
      if (!open) {
        const content_block = { type: "text", text: "", citations: null } as const;
        yield { type: "content_block_start", index: 0, content_block };
      }
      open = true;
      if (context_weight !== undefined) weights.push(context_weight);
      const delta = { type: "text_delta", text, context_weight } as const;
      yield { type: "content_block_delta", index: 0, delta };
    } else if (event.type === "stop") {
      if (open) yield { type: "content_block_stop", index: 0 };
      const usage = { ...message.usage, output_tokens: event.outputTokens };
      const stop_sequence = event.sequence ?? null;
      message = { ...message, stop_reason: event.reason, stop_sequence, usage };
    } else {
      effects.push([params?.[event.variant], event.effect]);
    }
  }

  const end = messageDeltaOf(message);
  const context_effect_map = params && open ? Object.fromEntries(effects) : undefined;
  const delta = { ...end.delta, context_weight_avg: meanOf(weights), context_effect_map };
  yield { ...end, delta } as GatewayStreamEvent;
  yield { type: "message_stop" };
}

function emptyMessage(model: string): Message {
  return {
    id: randomId("msg"),
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    stop_details: null,
    container: null,
    diagnostics: null,
    usage: {
      input_tokens: 0,
      cache_creation_input_tokens: 0,
      cache_read_input_tokens: 0,
      cache_creation: null,
      output_tokens: 0,
      output_tokens_details: null,
      server_tool_use: null,
      service_tier: null,
      inference_geo: null,
      speed: null,
    },
  } as Message;
}
