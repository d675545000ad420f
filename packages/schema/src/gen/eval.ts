// Generated from proto/ by `npm run generate`. Do not edit.

import type * as context from "./context.ts";

/** Every condition that is given must hold. */
export interface EvalCheck {
  contains?: string;
  not_contains?: string;
  /** The whole text, apart from white space at its ends. */
  equals?: string;
  /** A regular expression in RE2 syntax, to be found anywhere in the text. */
  matches?: string;
  not_matches?: string;
  /** Makes the five conditions above ignore upper and lower case. */
  ignore_case?: boolean;
  /** The text is JSON that fits this schema, of draft 2020-12. */
  json_schema?: Record<string, unknown>;
  /** Each of these tools was called. An empty list says that no tool was. */
  tools_called?: string[];
  /** None of these tools was called. */
  tools_not_called?: string[];
  /** With `true`, no guard matched the request or the answer. With `false`, one did. */
  no_guard_hit?: boolean;
  /** A JavaScript module whose default export decides, or `FILE#EXPORT`. */
  function?: string;
  /** A rubric, by which a model compares the two sides' answers, or passes or fails a lone one. */
  judge?: string;
}

/** One question. It has `input` or `messages`. */
export interface EvalCase {
  /** What reports call it. By default, the start of its question. */
  name?: string;
  /** The text of a single user message. */
  input?: string;
  /** A whole conversation. */
  messages?: context.GatewayMessageParam[];
  /** They override the suite's. */
  params?: Record<string, context.ContextParamValue>;
  /** Reports give results by tag. */
  tags?: string[];
  /** They add to the suite's. */
  checks?: EvalCheck[];
  /** Anything that your functions need, such as a reference answer. No model sees it. */
  data?: Record<string, unknown>;
}

/** The cases, or the path of a JSONL or CSV file that has them. */
export type EvalCases = string | EvalCase[];

/** Questions for a model, and what makes an answer to each a good one. */
export interface EvalSuite {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. */
  version: number;
  model: string;
  max_tokens: number;
  /** Further fields of every request, such as `tools` or `temperature`. */
  request?: Record<string, unknown>;
  /** Values for the profiles' params. */
  params?: Record<string, context.ContextParamValue>;
  /** Checks for every case. */
  checks?: EvalCheck[];
  cases: EvalCases;
  /** How often each case is asked: once by default. Its repeats still count as one case. */
  repeats?: number;
  /** The model that `judge` checks ask: the suite's by default. */
  judge_model?: string;
}
