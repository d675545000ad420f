// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/profiles";
import * as is from "../shape/index.ts";
import * as messages from "./messages.ts";

export const ParamType: is.Shape<types.ParamType> = is.oneOf(["string", "number", "integer", "boolean"]);

export const ParamValue: is.Shape<types.ParamValue> = is.byKind({
  string: is.string(),
  number: is.number(),
  boolean: is.boolean,
});

export const ParamSchema: is.Shape<types.ParamSchema> = is.object({
  type: is.optional(ParamType),
  title: is.optional(is.string()),
  description: is.optional(is.string()),
  default: is.optional(ParamValue),
  enum: is.optional(is.list(ParamValue, { minItems: 1 })),
  minimum: is.optional(is.number()),
  maximum: is.optional(is.number()),
  exclusiveMinimum: is.optional(is.number()),
  exclusiveMaximum: is.optional(is.number()),
  minLength: is.optional(is.integer({ minimum: 0 })),
  maxLength: is.optional(is.integer({ minimum: 0, maximum: 1000000 })),
  pattern: is.optional(is.string()),
  examples: is.optional(is.list(ParamValue)),
  "x-restricted": is.optional(is.boolean),
});

export const ProfileVersion: is.Shape<types.ProfileVersion> = is.byKind({
  number: is.integer({ minimum: 0 }),
  string: is.string({
    pattern: "^(0|[1-9][0-9]{0,9})([.](0|[1-9][0-9]{0,9})){0,2}$",
  }),
});

export const ParamsSchema: is.Shape<types.ParamsSchema> = is.object({
  type: is.optional(is.oneOf(["object"])),
  properties: is.optional(is.map(ParamSchema)),
  required: is.optional(is.list(is.string())),
  additionalProperties: is.optional(is.boolean),
});

export const ToolMode: is.Shape<types.ToolMode> = is.oneOf(["auto", "any", "tool", "none"]);

export const ToolChoiceSpec: is.Shape<types.ToolChoiceSpec> = is.object({
  type: ToolMode,
  name: is.optional(is.string()),
  param: is.optional(is.string()),
});

export const DefaultToolChoice: is.Shape<types.DefaultToolChoice> = is.byKind({ object: ToolChoiceSpec, string: ToolMode });

export const DefaultOutputConfig: is.Shape<types.DefaultOutputConfig> = is.object({ effort: is.optional(messages.Effort) });

export const RequestDefaults: is.Shape<types.RequestDefaults> = is.object({
  max_tokens: is.optional(is.integer({ minimum: 1 })),
  temperature: is.optional(is.number({ minimum: 0, maximum: 1 })),
  top_p: is.optional(is.number({ minimum: 0, maximum: 1 })),
  top_k: is.optional(is.integer({ minimum: 0 })),
  stop_sequences: is.optional(is.list(is.string({ minLength: 1 }))),
  service_tier: is.optional(messages.ServiceTierParam),
  tool_choice: is.optional(DefaultToolChoice),
  output_config: is.optional(DefaultOutputConfig),
  fallback_effort: is.optional(messages.Effort),
});

export const Detector: is.Shape<types.Detector> = is.oneOf([
  "email",
  "phone",
  "card",
  "iban",
  "national_id",
  "ip_address",
]);

export const GuardAction: is.Shape<types.GuardAction> = is.oneOf(["redact", "block", "restart"]);

export const GuardDirection: is.Shape<types.GuardDirection> = is.oneOf(["input", "output", "both"]);

export const GuardSpec: is.Shape<types.GuardSpec> = is.object({
  name: is.string({ pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$" }),
  detect: is.optional(is.list(Detector)),
  patterns: is.optional(is.list(is.string({ minLength: 1 }))),
  action: GuardAction,
  direction: is.optional(GuardDirection),
  replacement: is.optional(is.string()),
  instruction: is.optional(is.string({ minLength: 1 })),
});

export const Whitespace: is.Shape<types.Whitespace> = is.oneOf(["trim", "keep"]);

export const GateStrength: is.Shape<types.GateStrength> = is.object({
  short: is.number({ minimum: 0, maximum: 1 }),
  long: is.number({ minimum: 0, maximum: 1 }),
  long_from: is.optional(is.integer({ minimum: 1 })),
});

export const CacheMode: is.Shape<types.CacheMode> = is.oneOf(["auto", "off"]);

export const FrontMatter: is.Shape<types.FrontMatter> = is.object({
  $schema: is.optional(is.string()),
  format: is.optional(is.integer({ minimum: 1, maximum: 1 })),
  name: is.string({ pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$" }),
  version: ProfileVersion,
  description: is.optional(is.string()),
  extends: is.optional(is.string()),
  params: is.optional(ParamsSchema),
  defaults: is.optional(RequestDefaults),
  tools: is.optional(is.list(is.string({ pattern: "^[a-zA-Z0-9_-]{1,128}$" }))),
  guards: is.optional(is.list(GuardSpec)),
  allow_unscanned: is.optional(is.boolean),
  exempt_tools: is.optional(is.list(is.string())),
  whitespace: is.optional(Whitespace),
  gate: is.optional(GateStrength),
  cache: is.optional(CacheMode),
});

export const ProfileLock: is.Shape<types.ProfileLock> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 1 }),
  profiles: is.map(is.string({ pattern: "^sha256:[0-9a-f]{64}$" })),
});
