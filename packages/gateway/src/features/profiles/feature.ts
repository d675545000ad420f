import { defaultsFor, type Rendering, traceOf } from "@zerolayer/profiles";
import { isObject, type JsonObject, listOf } from "@zerolayer/wire/json";
import { findModel } from "@zerolayer/wire/prompt";
import { type Answer, editOpening } from "../../core/answer.ts";
import type { Call, Selection } from "../../core/call.ts";
import { modelOf } from "../../core/fields.ts";
import { HEADER } from "../../core/headers.ts";
import type { Feature } from "../../core/pipeline.ts";
import type { ContextTokens } from "./context-tokens.ts";
import { SystemBlock } from "./system.ts";
import { droppingStaleThinking } from "./thinking.ts";
import { lowerTurns } from "./turns.ts";

/**
 * Puts a call's profiles into its prompt, and says in the answer what they came to. The same call
 * always gives the same prompt.
 */
export function profiles(contextTokens: ContextTokens): Feature {
  return ({ selection }) => {
    if (!selection) return undefined;
    const { main, turns, prefixMayChange } = selection;
    const block = main?.text.trim() ? SystemBlock.of(main) : undefined;
    const hasDefaults = main && Object.keys(main.profile.defaults).length > 0;

    return (call, next) => {
      const { body, exchange } = call;
      if (main) exchange.answerHeaders[HEADER.profile] = main.profile.id;
      const changes = hasDefaults ? defaultsOf(main, call) : {};
      if (block) changes.system = block.appendedTo(call);
      if (turns.size > 0) {
        changes.messages = lowerTurns(
          listOf(body.get("messages")),
          turns,
          findModel(modelOf(body)),
        );
      }
      const lowered = { ...call, body: body.with(changes) };
      return next(prefixMayChange ? droppingStaleThinking(lowered) : lowered).then((answer) =>
        answer.kind === "opaque" ? answer : annotate(answer, call, selection, contextTokens),
      );
    };
  };
}

function defaultsOf(rendering: Rendering, { body, headers, counting }: Call): JsonObject {
  const apiVersion = headers["anthropic-version"] ?? "";
  // The profile's own tools join the request later, and its `tool_choice` may be meant for them.
  const own = rendering.policy.tools.map((name) => ({ name }));
  const whole =
    own.length > 0 ? body.with({ tools: [...listOf(body.get("tools")), ...own] }) : body;
  // Only the fields that bear on this profile's defaults are read, and so parsed.
  const request = new Proxy({}, { get: (_, key) => whole.get(String(key)) });
  const { fields } = defaultsFor(rendering, request, { apiVersion, counting });
  const config = fields.output_config && body.get("output_config");
  if (isObject(config))
    fields.output_config = { ...config, ...(fields.output_config as JsonObject) };
  return fields;
}

/** Adds `usage.context_tokens`, and the trace if that was asked for. */
function annotate(
  answer: Answer,
  call: Call,
  { main, turns, debug }: Selection,
  contextTokens: ContextTokens,
): Answer {
  const { compiled } = call.exchange.record;
  const context_trace =
    debug && main ? { ...traceOf(main, modelOf(call.body)), compiled: compiled?.trace } : undefined;
  if (call.counting) return editOpening(answer, () => context_trace && { context_trace });

  let context_tokens = compiled?.tokens ?? (main ? contextTokens.of(main, call) : 0);
  for (const rendering of turns.values()) context_tokens += contextTokens.of(rendering, call);
  call.exchange.record.contextTokens = context_tokens;
  return editOpening(answer, (field) => {
    const given = field("usage");
    const usage = isObject(given) ? Object.assign({}, given, { context_tokens }) : given;
    return context_trace ? { usage, context_trace } : { usage };
  });
}
