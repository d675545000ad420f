// Generated from proto/ by `npm run generate`. Do not edit.

import type * as messages from "./beta.ts";

export type ParamType = "string" | "number" | "integer" | "boolean";

export type ParamValue = string | number | boolean;

/** The JSON Schema of one param. A string needs an `enum`, a `pattern` or a `maxLength`. */
export interface ParamSchema {
  /** Can be left out where a parent or an `enum` gives it. An enforced param's type is fixed. */
  type?: ParamType;
  /** A short label for people. */
  title?: string;
  /** What the param means, for callers. */
  description?: string;
  /** The value where a request gives none. */
  default?: ParamValue;
  /** The only values allowed. */
  enum?: ParamValue[];
  /** The lowest number allowed. */
  minimum?: number;
  /** The highest number allowed. */
  maximum?: number;
  /** A number must be above this. */
  exclusiveMinimum?: number;
  /** A number must be below this. */
  exclusiveMaximum?: number;
  /** The fewest characters of a string. */
  minLength?: number;
  /** The most characters of a string: 1,024 if it has only a `pattern`. */
  maxLength?: number;
  /**
   * Matches anywhere unless it is anchored with `^` and `$`. It runs in linear time, so it has no
   * lookaround and no backreferences.
   */
  pattern?: string;
  /** Sample values. */
  examples?: ParamValue[];
  /** Only a key that was granted the param may set it. Others get a 403. */
  "x-restricted"?: boolean;
}

/** A whole number, or up to three with dots between: `2`, `"2.1"`, `2.1.0`. */
export type ProfileVersion = number | string;

/**
 * The JSON Schema of `context_params`. An unknown, missing or out-of-range param is a 400. Any
 * keyword that is not listed here fails the load.
 */
export interface ParamsSchema {
  /** Can be left out. */
  type?: "object";
  /** The params, by name. */
  properties?: Record<string, ParamSchema>;
  /** Params that a request must set, unless they have a default. */
  required?: string[];
  /** Can only be false. */
  additionalProperties?: boolean;
}

export type ToolMode = "auto" | "any" | "tool" | "none";

export interface ToolChoiceSpec {
  /** As in a request. `tool` needs `name` or `param`. */
  type: ToolMode;
  /** For the type `tool`: the tool to call. */
  name?: string;
  /** For the type `tool`, in place of `name`: the param whose value names the tool. */
  param?: string;
}

export type DefaultToolChoice = ToolMode | ToolChoiceSpec;

export interface DefaultOutputConfig {
  /** How much work the model puts into an answer. */
  effort?: messages.Effort;
}

/**
 * Each fills only what the request left out. Sampling, effort and a forced tool are sent only
 * where the model table says that the model and API version accept them, so a model that the
 * table lacks gets none of those.
 */
export interface RequestDefaults {
  /**
   * Cut to the model's limit. If the request's thinking budget would use it all, that budget is
   * added.
   */
  max_tokens?: number;
  /** A sampling setting, as in a request. */
  temperature?: number;
  /** A sampling setting, as in a request. */
  top_p?: number;
  /** A sampling setting, as in a request. */
  top_k?: number;
  /** Texts at which the model stops. */
  stop_sequences?: string[];
  /** As in a request. */
  service_tier?: messages.ServiceTierParam;
  /**
   * Applies only when the request has tools. A tool is never forced on a turn that answers a tool
   * result.
   */
  tool_choice?: DefaultToolChoice;
  /** Holds the default effort. */
  output_config?: DefaultOutputConfig;
  /** The `output_config.effort` to use where the profile's sampling cannot be sent. */
  fallback_effort?: messages.Effort;
}

export type Detector = "email" | "phone" | "card" | "iban" | "national_id" | "ip_address";

export type GuardAction = "redact" | "block" | "restart";

export type GuardDirection = "input" | "output" | "both";

/**
 * Watches text with built-in detectors, patterns or both. Full-width characters, typographic
 * spaces and hyphens, and Arabic, Persian, Devanagari, Bengali and Thai digits also match as
 * their ASCII forms. Zero-width characters and soft hyphens are skipped. Of matches that start
 * together, the longest counts. A match that a redaction creates is redacted too, and if that
 * creates another, the message is blocked.
 */
export interface GuardSpec {
  /** What errors, logs and metrics call the guard. */
  name: string;
  /** The built-in detectors to use. */
  detect?: Detector[];
  /**
   * Regular expressions in RE2 syntax, which run in linear time. Start one with `(?i)` to ignore
   * case. `\b` and `\w` know only ASCII, and `^` and `$` match at the ends of a block.
   */
  patterns?: string[];
  /**
   * Whether a match is replaced, ends the message, or makes the model continue under
   * `instruction`.
   */
  action: GuardAction;
  /** Which text is watched: `both` by default. A `restart` watches only `output`. */
  direction?: GuardDirection;
  /**
   * For `redact`: what stands in place of a match. By default that is the detector's name, as in
   * `[EMAIL]`, or `[REDACTED]` for a pattern. A match across several blocks leaves one in each.
   */
  replacement?: string;
  /**
   * Required for `restart`: the stricter instruction under which the answer continues. It is sent
   * as a user turn.
   */
  instruction?: string;
}

export type Whitespace = "trim" | "keep";

/** The strength of the query gate, by the length of answer that a request allows. */
export interface GateStrength {
  /** The strength where `max_tokens` is below `long_from`. */
  short: number;
  /** The strength for longer answers. */
  long: number;
  /** The least `max_tokens` of a long answer, 512 if left out. */
  long_from?: number;
}

export type CacheMode = "auto" | "off";

/**
 * The front matter of a profile. Every `.md` file in the profiles folder and its subfolders is a
 * profile, except READMEs and hidden files. File names mean nothing. Files are UTF-8, and a byte
 * order mark or CRLF changes neither the text nor the hash.
 */
export interface FrontMatter {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format, 1 if left out. */
  format?: number;
  /** What requests call the profile: up to 64 letters, digits, `.`, `_` and `-`. Case counts. */
  name: string;
  /** One to three numbers, such as `2`, `2.1` or `2.1.0`. */
  version: ProfileVersion;
  /** Shown in listings and generated types. */
  description?: string;
  /**
   * The parent, as `name` or `name@version`. Its text comes first, then a blank line, and both
   * texts use the child's params. A profile that names itself extends its previous version. It may
   * have 16 ancestors.
   */
  extends?: string;
  /**
   * The values that a request may give. They are merged with the parent's keyword by keyword, so a
   * child can change only a default.
   */
  params?: ParamsSchema;
  /** Request fields to fill in. Each replaces the parent's. */
  defaults?: RequestDefaults;
  /** Gateway tools, by their names in the gateway's config. They add to the parent's. */
  tools?: string[];
  /** Rules that redact or block text. They add to the parent's. */
  guards?: GuardSpec[];
  /**
   * Lets through input that guards cannot read, such as images and PDFs. A block of an unknown
   * type is still searched, and a match blocks it. Inherited unless set.
   */
  allow_unscanned?: boolean;
  /** Tools whose calls may hold what a guard matches. They add to the parent's. */
  exempt_tools?: string[];
  /**
   * `trim`, the default, drops whitespace around the rendered text. `keep` drops only the newline
   * that ends the file.
   */
  whitespace?: Whitespace;
  /**
   * Only for a profile that is compiled for the local engine: turns on its query gate. Inherited
   * unless set.
   */
  gate?: GateStrength;
  /**
   * Whether the gateway adds cache markers. It overrides the gateway's config, and no lock covers
   * it. Inherited unless set.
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
