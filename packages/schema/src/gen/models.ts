// Generated from proto/ by `npm run generate`. Do not edit.

/** The prices of all the tokens of a call with a long prompt. */
export interface LongPromptPrices {
  /** A prompt is long above so many tokens, with cache reads and writes counted. */
  above: number;
  /** Dollars for a million input tokens. */
  input: number;
  /** Dollars for a million output tokens. */
  output: number;
  /**
   * The same for five-minute cache writes. By default it stands to `input` as in the model's list
   * prices, or else is 1.25 times `input`.
   */
  cache_write_5m?: number;
  /** The same for one-hour cache writes, where the last resort is 2 times `input`. */
  cache_write_1h?: number;
  /** The same for cache reads, where the last resort is 0.1 times `input`. */
  cache_read?: number;
}

/** One model's prices. */
export interface ModelPrices {
  /** Dollars for a million input tokens. */
  input: number;
  /** Dollars for a million output tokens. */
  output: number;
  /**
   * The same for five-minute cache writes. By default it stands to `input` as in the model's list
   * prices, or else is 1.25 times `input`.
   */
  cache_write_5m?: number;
  /** The same for one-hour cache writes, where the last resort is 2 times `input`. */
  cache_write_1h?: number;
  /** The same for cache reads, where the last resort is 0.1 times `input`. */
  cache_read?: number;
  /** Other prices, for a call with a long prompt. */
  long_prompt?: LongPromptPrices;
  /** In a batch. */
  batch_factor?: number;
  /** With `speed: "fast"`. */
  fast_factor?: number;
  /** With `inference_geo: "us"`. */
  us_factor?: number;
  /** On an endpoint of Bedrock or Vertex AI that is not the global one. */
  regional_factor?: number;
  /** Dollars for a thousand web searches. */
  web_search?: number;
}

/** A family of models across versions. */
export type SpecLine = "haiku" | "sonnet" | "opus" | "fable" | "mythos";

/** The limits that hold in place of a model's own when a request carries a beta. */
export interface RaisedLimits {
  /** The name in the `anthropic-beta` header. */
  beta: string;
  /** The most input tokens. */
  context_window?: number;
  /** The largest `max_tokens`. */
  max_output_tokens?: number;
  /** The beta has effect only on requests in a batch. */
  batch_only?: boolean;
}

/** A tokenizer, named after the oldest models that the table gives it. */
export type SpecTokenizer = "claude-3" | "claude-4-7";

/** A value of `thinking.type`. */
export type SpecThinkingType = "adaptive" | "enabled" | "between_tools" | "disabled";

/** A value of `thinking.display` that can be a default. */
export type SpecDisplay = "summarized" | "omitted";

/** A value of `output_config.effort`. */
export type SpecEffort = "low" | "medium" | "high" | "xhigh" | "max";

/** When a thinking block whose prefix has changed draws a 400. */
export type SpecBinding = "never" | "sometimes" | "always";

/** How a model thinks. */
export interface ThinkingSpec {
  /**
   * Every `thinking.type` that the model accepts. One that cannot think accepts only `disabled`.
   */
  types: SpecThinkingType[];
  /** The type in effect when a request has no `thinking`. */
  default_type?: SpecThinkingType;
  /** The display in effect when a request has no `thinking.display`. */
  default_display?: SpecDisplay;
  /** The only efforts at which `disabled` and `between_tools` are accepted. */
  off_at_efforts?: SpecEffort[];
  /**
   * Whether a thinking block is refused once the system prompt, the tools or an earlier message
   * has changed.
   */
  prefix_binding?: SpecBinding;
}

/** What a model accepts in `output_config.effort`. */
export interface EffortSpec {
  /** Every level that the model accepts. Empty if it refuses the field. */
  levels: SpecEffort[];
  /** The level in effect when a request names none. */
  default_level?: SpecEffort;
}

/** Which of `temperature`, `top_p` and `top_k` a model accepts with thinking off. */
export type SpecSampling = "any" | "temperature_or_top_p" | "defaults_only";

/** Features that a model has or lacks, as `GET /v1/models` reports them in `capabilities`. */
export interface FeatureSpec {
  /** Images in a request. */
  image_input?: boolean;
  /** PDFs in a request. */
  pdf_input?: boolean;
  /** Citations of documents. */
  citations?: boolean;
  /** Use in a batch. */
  batch?: boolean;
  /** `output_config.format` and strict tools. */
  structured_outputs?: boolean;
  /** The `wait_20261101` tool, and tool results whose `status` is `running`. */
  async_tools?: boolean;
  /** At least one version of the web search tool. */
  web_search?: boolean;
  /**
   * At least one version of the code execution tool: `capabilities.server_tools.code_execution`.
   */
  code_execution?: boolean;
  /** Executed code may call the request's other tools: `capabilities.code_execution`. */
  programmatic_tool_calls?: boolean;
  /** The edits `clear_tool_uses_20250919` and `clear_thinking_20251015`. */
  context_editing?: boolean;
  /** The edit `compact_20260112`. */
  compaction?: boolean;
}

/** The tokens of the system prompt that the API adds to a request with tools. */
export interface ToolPromptSpec {
  /** When `tool_choice` is `auto` or `none`. */
  unforced: number;
  /** When it is `any` or `tool`. */
  forced: number;
}

/** A request parameter that only some models take. */
export type SpecParameter =
  | "fast_speed"
  | "inference_geo"
  | "task_budget"
  | "message_effort"
  | "tool_changes";

/** The largest image that a model sees without scaling it down. */
export interface ImageLimits {
  /** Pixels on the longer side. */
  edge: number;
  /** Tiles of 28 by 28 pixels. */
  tiles: number;
}

/** A model's id on each platform that has ids of its own. */
export interface PlatformIds {
  /** Without the prefix of an inference profile. */
  bedrock?: string;
  /** The id on Bedrock Mantle. */
  bedrock_mantle?: string;
  /** The id on Vertex AI. */
  vertex?: string;
}

/** One model's names, dates, limits and rules. */
export interface ModelSpec {
  /** The name that answers carry in `model`. */
  id: string;
  /** Other names that a request may use. */
  aliases?: string[];
  /** The name for people. */
  display_name?: string;
  /** The family that the model belongs to. */
  line?: SpecLine;
  /** The day of its release. */
  released?: string;
  /**
   * The day the deprecation was announced. A model with `retires` is deprecated even without it.
   */
  deprecated?: string;
  /** The first day on which requests fail. */
  retires?: string;
  /** The most input tokens. */
  context_window?: number;
  /** The largest `max_tokens`. */
  max_output_tokens?: number;
  /** Betas that raise those two limits. */
  raised_limits?: RaisedLimits[];
  /** The most images in one request. */
  max_images?: number;
  /** The most PDF pages in one request. */
  max_pdf_pages?: number;
  /** A prefix of fewer tokens is not cached. That is no error. */
  min_cache_tokens?: number;
  /** Chooses the weights of token estimates. */
  tokenizer?: SpecTokenizer;
  /** The kinds of thinking that it accepts. */
  thinking?: ThinkingSpec;
  /** The levels of effort that it accepts. */
  effort?: EffortSpec;
  /** Applies to API versions that still have `temperature`, `top_p` and `top_k`. */
  sampling?: SpecSampling;
  /**
   * Whether `tool_choice` may be `any` or `tool`. Thinking of type `enabled` forbids both anyway.
   */
  forced_tool?: boolean;
  /** Whether a request may end in assistant text for the model to continue, with thinking off. */
  prefill?: boolean;
  /** Whether `messages` may hold the role `system`. */
  system_messages?: boolean;
  /** What it can do. */
  features?: FeatureSpec;
  /** Whether an assistant turn may have text after its last tool call. */
  text_after_tool_use?: boolean;
  /**
   * The tokens that the API adds for tools. By default those of the newest model with the same
   * line and tokenizer, or else of Opus 5.
   */
  tool_prompt?: ToolPromptSpec;
  /** The values of a tool's `type` that the model refuses. */
  refused_tool_types?: string[];
  /** The request settings that the model refuses. */
  refused_parameters?: SpecParameter[];
  /** A model can advise another of the same or a lower rank. One of rank 0 can advise none. */
  advisor_rank?: number;
  /** The size above which images are scaled down. */
  image_limits?: ImageLimits;
  /** Its ids on cloud platforms. */
  platform_ids?: PlatformIds;
  /** Bedrock's runtime API refuses the bare id, and needs an inference profile. */
  needs_inference_profile?: boolean;
  /**
   * The most strict tools, on a model that has this limit alone. Other models take 20, and also
   * limit the optional and union-typed parameters of strict schemas.
   */
  max_strict_tools?: number;
}

/** A cloud platform that serves Claude. */
export type SpecPlatform = "bedrock" | "bedrock-mantle" | "vertex" | "foundry" | "aws";

/** A part of the Claude API that a platform may lack. */
export type SpecPlatformFeature =
  | "batches"
  | "models_api"
  | "files"
  | "url_sources"
  | "web_search"
  | "web_fetch"
  | "code_execution"
  | "advisor"
  | "skills"
  | "mcp_connector"
  | "programmatic_tool_calls"
  | "toolsets"
  | "structured_outputs"
  | "fallbacks"
  | "on_demand_compaction"
  | "diagnostics"
  | "automatic_caching"
  | "fast_speed";

/** How a cloud platform differs from the Claude API. */
export interface PlatformSpec {
  /** The value of `--platform`. */
  id: SpecPlatform;
  /** The name for people. */
  display_name: string;
  /**
   * The platform's own value for `anthropic_version`. Where this is set, the body has that field
   * in place of the version header, and the URL names the model.
   */
  body_version?: string;
  /**
   * The URL also says whether to stream, and the body has `anthropic_beta` and `user_profile_id`
   * in place of their headers.
   */
  headers_in_body?: boolean;
  /** What may stand before a model's id, with a dot, to name an inference profile. */
  profile_prefixes?: string[];
  /** The largest request body. */
  max_body_bytes?: number;
  /** The largest image, as base64. */
  max_image_bytes?: number;
  /** What the platform refuses. */
  lacks?: SpecPlatformFeature[];
  /** What it refuses in some deployments, or where the sources disagree. */
  may_lack?: SpecPlatformFeature[];
  /** Betas for which the platform refuses a whole request. The gateway leaves them out. */
  refused_betas?: string[];
  /** The platform's own names for betas, by the Claude API's names. */
  beta_names?: Record<string, string>;
  /** The models that it is known not to serve. */
  lacks_models?: string[];
}

/** What else bears on a call's cost. The factors apply to tokens, and multiply. */
export interface PriceTerms {
  /** In a batch. */
  batch_factor?: number;
  /** With `speed: "fast"`. */
  fast_factor?: number;
  /** With `inference_geo: "us"`. */
  us_factor?: number;
  /** On an endpoint of Bedrock or Vertex AI that is not the global one. */
  regional_factor?: number;
  /** Dollars for a thousand web searches. */
  web_search?: number;
}

/** The list prices on one day. */
export interface PriceTable {
  /** The day on which the prices were read. */
  date: string;
  /** Where they were read. */
  source: string;
  /** For each model that states none of its own. */
  defaults: PriceTerms;
  /** By model id. A model that is left out is unpriced. */
  models: Record<string, ModelPrices>;
  /** A refusal before any output is billed only in these categories. If left out, it always is. */
  billed_refusals?: string[];
}

/** The models that the checker and the mock know. */
export interface ModelTable {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. */
  version: number;
  /** The day that the table describes, and the default of `--as-of`. */
  date: string;
  /** Newest first. */
  models: ModelSpec[];
  /** The other places that serve the models. A table without this list uses the built-in one. */
  platforms?: PlatformSpec[];
  /** What the models cost. A table without this uses the built-in prices. */
  prices?: PriceTable;
}
