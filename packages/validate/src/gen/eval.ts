// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/eval";
import * as is from "../shape/index.ts";
import * as context from "./context.ts";

export const EvalCheck: is.Shape<types.EvalCheck> = is.object({
  contains: is.optional(is.string({ minLength: 1 })),
  not_contains: is.optional(is.string({ minLength: 1 })),
  equals: is.optional(is.string()),
  matches: is.optional(is.string({ minLength: 1 })),
  not_matches: is.optional(is.string({ minLength: 1 })),
  ignore_case: is.optional(is.boolean),
  json_schema: is.optional(is.anyObject),
  tools_called: is.optional(is.list(is.string())),
  tools_not_called: is.optional(is.list(is.string(), { minItems: 1 })),
  no_guard_hit: is.optional(is.boolean),
  function: is.optional(is.string({ minLength: 1 })),
  judge: is.optional(is.string({ minLength: 1 })),
});

export const EvalCase: is.Shape<types.EvalCase> = is.object({
  name: is.optional(is.string({ minLength: 1 })),
  input: is.optional(is.string({ minLength: 1 })),
  messages: is.optional(is.list(context.GatewayMessageParam, { minItems: 1 })),
  params: is.optional(is.map(context.ContextParamValue)),
  tags: is.optional(is.list(is.string({ minLength: 1 }))),
  checks: is.optional(is.list(EvalCheck)),
  data: is.optional(is.anyObject),
});

export const EvalCases: is.Shape<types.EvalCases> = is.byKind({ string: is.string(), array: is.list(EvalCase) });

export const EvalSuite: is.Shape<types.EvalSuite> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 1 }),
  model: is.string({ minLength: 1 }),
  max_tokens: is.integer({ minimum: 1 }),
  request: is.optional(is.anyObject),
  params: is.optional(is.map(context.ContextParamValue)),
  checks: is.optional(is.list(EvalCheck)),
  cases: EvalCases,
  repeats: is.optional(is.integer({ minimum: 1, maximum: 100 })),
  judge_model: is.optional(is.string({ minLength: 1 })),
});
