// Generated from proto/ by `npm run generate`. Do not edit.

import type * as messages from "./beta.ts";

export type ParamType = "string" | "number" | "integer" | "boolean";

export type ParamValue = string | number | boolean;

/** The JSON Schema of one param. A string needs an `enum`, a `pattern` or a `maxLength`. */
export interface ParamSchema {
  /** Can be left out where a parent or an `enum` gives it. */
  type?: ParamType;
  title?: string;
  description?: string;
  default?: ParamValue;
  enum?: ParamValue[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  /** Matched in linear time, so it has no lookaround and no backreferences. */
  pattern?: string;
  examples?: ParamValue[];
  /** Only a key that was granted the param may set it. */
  "x-restricted"?: boolean;
}

/** A whole number, or up to three with dots between: `2`, `"2.1"`, `2.1.0`. */
export type ProfileVersion = number | string;

/** The JSON Schema of `context_params`. A param that it does not declare is refused. */
export interface ParamsSchema {
  type?: "object";
  properties?: Record<string, ParamSchema>;
  /** Params that a request must set, unless they have a default. */
  required?: string[];
  /** Can only be false. */
  additionalProperties?: boolean;
}

export type ToolMode = "auto" | "any" | "tool" | "none";

export interface ToolChoiceSpec {
  type: ToolMode;
  /** For the type `tool`: the tool to call. */
  name?: string;
  /** For the type `tool`, in place of `name`: the param whose value names the tool. */
  param?: string;
}

export type DefaultToolChoice = ToolMode | ToolChoiceSpec;

export interface DefaultOutputConfig {
  effort?: messages.Effort;
}

/**
 * Each fills only what the request left out, and only where the model and API version accept it.
 */
export interface RequestDefaults {
  max_tokens?: number;
  temperature?: number;
  top_p?: number;
  top_k?: number;
  stop_sequences?: string[];
  service_tier?: messages.ServiceTierParam;
  tool_choice?: DefaultToolChoice;
  output_config?: DefaultOutputConfig;
  /** The `output_config.effort` to use where the profile's sampling cannot be sent. */
  fallback_effort?: messages.Effort;
}

export type Detector = "email" | "phone" | "card" | "iban" | "national_id" | "ip_address";

export type GuardAction = "redact" | "block" | "restart";

export type GuardDirection = "input" | "output" | "both";

/** Watches text with built-in detectors, patterns or both. */
export interface GuardSpec {
  /** What errors, logs and metrics call the guard. */
  name: string;
  detect?: Detector[];
  /** Regular expressions in RE2 syntax. Start one with `(?i)` to ignore case. */
  patterns?: string[];
  action: GuardAction;
  /** Which text is watched. If left out, `output` for `restart` and `both` for the others. */
  direction?: GuardDirection;
  /** For `redact`: what stands in place of a match. */
  replacement?: string;
  /** For `restart`: the stricter instruction under which the answer continues. */
  instruction?: string;
}

export type Whitespace = "trim" | "keep";

/** The strength of the query gate, by the length of answer that a request allows. */
export interface GateStrength {
  short: number;
  long: number;
  /** The least `max_tokens` of a long answer, 512 if left out. */
  long_from?: number;
}

export type CacheMode = "auto" | "off";

/** The front matter of a profile. */
export interface FrontMatter {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format, 1 if left out. */
  format?: number;
  /** What requests call the profile. Case counts. */
  name: string;
  version: ProfileVersion;
  description?: string;
  /**
   * The parent, as `name` or `name@version`. Its text comes first, and its settings are inherited.
   */
  extends?: string;
  params?: ParamsSchema;
  defaults?: RequestDefaults;
  /** Gateway tools, by their names in the gateway's config. */
  tools?: string[];
  guards?: GuardSpec[];
  /** Lets through input that guards cannot read, such as images and PDFs. */
  allow_unscanned?: boolean;
  /** Tools whose calls may hold what a guard matches. */
  exempt_tools?: string[];
  /** What happens to whitespace around the rendered body, `trim` if left out. */
  whitespace?: Whitespace;
  /** Only for a profile that is compiled for the local engine: turns on its query gate. */
  gate?: GateStrength;
  /**
   * Whether the gateway adds cache markers. It overrides the gateway's config, and no lock covers
   * it.
   */
  cache?: CacheMode;
}

/** The approved versions of a folder's profiles, as `zerolayer profiles lock` writes them. */
export interface ProfileLock {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. */
  version: number;
  /** Hashes by `name@version`. */
  profiles: Record<string, string>;
}
