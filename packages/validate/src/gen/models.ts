// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/models";
import * as is from "../shape/index.ts";

export const LongPromptPrices: is.Shape<types.LongPromptPrices> = is.object({
  above: is.integer({ minimum: 0 }),
  input: is.number({ minimum: 0, maximum: 100000 }),
  output: is.number({ minimum: 0, maximum: 100000 }),
  cache_write_5m: is.optional(is.number({ minimum: 0, maximum: 100000 })),
  cache_write_1h: is.optional(is.number({ minimum: 0, maximum: 100000 })),
  cache_read: is.optional(is.number({ minimum: 0, maximum: 100000 })),
});

export const ModelPrices: is.Shape<types.ModelPrices> = is.object({
  input: is.number({ minimum: 0, maximum: 100000 }),
  output: is.number({ minimum: 0, maximum: 100000 }),
  cache_write_5m: is.optional(is.number({ minimum: 0, maximum: 100000 })),
  cache_write_1h: is.optional(is.number({ minimum: 0, maximum: 100000 })),
  cache_read: is.optional(is.number({ minimum: 0, maximum: 100000 })),
  long_prompt: is.optional(LongPromptPrices),
  batch_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  fast_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  us_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  regional_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  web_search: is.optional(is.number({ minimum: 0, maximum: 100000 })),
});

export const SpecLine: is.Shape<types.SpecLine> = is.oneOf(["haiku", "sonnet", "opus", "fable", "mythos"]);

export const RaisedLimits: is.Shape<types.RaisedLimits> = is.object({
  beta: is.string(),
  context_window: is.optional(is.integer()),
  max_output_tokens: is.optional(is.integer()),
  batch_only: is.optional(is.boolean),
});

export const SpecTokenizer: is.Shape<types.SpecTokenizer> = is.oneOf(["claude-3", "claude-4-7"]);

export const SpecThinkingType: is.Shape<types.SpecThinkingType> = is.oneOf(["adaptive", "enabled", "between_tools", "disabled"]);

export const SpecDisplay: is.Shape<types.SpecDisplay> = is.oneOf(["summarized", "omitted"]);

export const SpecEffort: is.Shape<types.SpecEffort> = is.oneOf(["low", "medium", "high", "xhigh", "max"]);

export const SpecBinding: is.Shape<types.SpecBinding> = is.oneOf(["never", "sometimes", "always"]);

export const ThinkingSpec: is.Shape<types.ThinkingSpec> = is.object({
  types: is.list(SpecThinkingType),
  default_type: is.optional(SpecThinkingType),
  default_display: is.optional(SpecDisplay),
  off_at_efforts: is.optional(is.list(SpecEffort)),
  prefix_binding: is.optional(SpecBinding),
});

export const EffortSpec: is.Shape<types.EffortSpec> = is.object({
  levels: is.list(SpecEffort),
  default_level: is.optional(SpecEffort),
});

export const SpecSampling: is.Shape<types.SpecSampling> = is.oneOf(["any", "temperature_or_top_p", "defaults_only"]);

export const FeatureSpec: is.Shape<types.FeatureSpec> = is.object({
  image_input: is.optional(is.boolean),
  pdf_input: is.optional(is.boolean),
  citations: is.optional(is.boolean),
  batch: is.optional(is.boolean),
  structured_outputs: is.optional(is.boolean),
  async_tools: is.optional(is.boolean),
  web_search: is.optional(is.boolean),
  code_execution: is.optional(is.boolean),
  programmatic_tool_calls: is.optional(is.boolean),
  context_editing: is.optional(is.boolean),
  compaction: is.optional(is.boolean),
});

export const ToolPromptSpec: is.Shape<types.ToolPromptSpec> = is.object({ unforced: is.integer(), forced: is.integer() });

export const SpecParameter: is.Shape<types.SpecParameter> = is.oneOf([
  "fast_speed",
  "inference_geo",
  "task_budget",
  "message_effort",
  "tool_changes",
]);

export const ImageLimits: is.Shape<types.ImageLimits> = is.object({ edge: is.integer(), tiles: is.integer() });

export const PlatformIds: is.Shape<types.PlatformIds> = is.object({
  bedrock: is.optional(is.string()),
  bedrock_mantle: is.optional(is.string()),
  vertex: is.optional(is.string()),
});

export const ModelSpec: is.Shape<types.ModelSpec> = is.object({
  id: is.string({ minLength: 1 }),
  aliases: is.optional(is.list(is.string())),
  display_name: is.optional(is.string()),
  line: is.optional(SpecLine),
  released: is.optional(is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" })),
  deprecated: is.optional(is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" })),
  retires: is.optional(is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" })),
  context_window: is.optional(is.integer()),
  max_output_tokens: is.optional(is.integer()),
  raised_limits: is.optional(is.list(RaisedLimits)),
  max_images: is.optional(is.integer()),
  max_pdf_pages: is.optional(is.integer()),
  min_cache_tokens: is.optional(is.integer()),
  tokenizer: is.optional(SpecTokenizer),
  thinking: is.optional(ThinkingSpec),
  effort: is.optional(EffortSpec),
  sampling: is.optional(SpecSampling),
  forced_tool: is.optional(is.boolean),
  prefill: is.optional(is.boolean),
  system_messages: is.optional(is.boolean),
  features: is.optional(FeatureSpec),
  text_after_tool_use: is.optional(is.boolean),
  tool_prompt: is.optional(ToolPromptSpec),
  refused_tool_types: is.optional(is.list(is.string())),
  refused_parameters: is.optional(is.list(SpecParameter)),
  advisor_rank: is.optional(is.integer()),
  image_limits: is.optional(ImageLimits),
  platform_ids: is.optional(PlatformIds),
  needs_inference_profile: is.optional(is.boolean),
  max_strict_tools: is.optional(is.integer()),
});

export const SpecPlatform: is.Shape<types.SpecPlatform> = is.oneOf(["bedrock", "bedrock-mantle", "vertex", "foundry", "aws"]);

export const SpecPlatformFeature: is.Shape<types.SpecPlatformFeature> = is.oneOf([
  "batches",
  "models_api",
  "files",
  "url_sources",
  "web_search",
  "web_fetch",
  "code_execution",
  "advisor",
  "skills",
  "mcp_connector",
  "programmatic_tool_calls",
  "toolsets",
  "structured_outputs",
  "fallbacks",
  "on_demand_compaction",
  "diagnostics",
  "automatic_caching",
  "fast_speed",
]);

export const PlatformSpec: is.Shape<types.PlatformSpec> = is.object({
  id: SpecPlatform,
  display_name: is.string(),
  body_version: is.optional(is.string()),
  headers_in_body: is.optional(is.boolean),
  profile_prefixes: is.optional(is.list(is.string())),
  max_body_bytes: is.optional(is.integer()),
  max_image_bytes: is.optional(is.integer()),
  lacks: is.optional(is.list(SpecPlatformFeature)),
  may_lack: is.optional(is.list(SpecPlatformFeature)),
  refused_betas: is.optional(is.list(is.string())),
  beta_names: is.optional(is.map(is.string())),
  lacks_models: is.optional(is.list(is.string())),
});

export const PriceTerms: is.Shape<types.PriceTerms> = is.object({
  batch_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  fast_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  us_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  regional_factor: is.optional(is.number({ minimum: 0, maximum: 100 })),
  web_search: is.optional(is.number({ minimum: 0, maximum: 100000 })),
});

export const PriceTable: is.Shape<types.PriceTable> = is.object({
  date: is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" }),
  source: is.string(),
  defaults: PriceTerms,
  models: is.map(ModelPrices),
  billed_refusals: is.optional(is.list(is.string())),
});

export const ModelTable: is.Shape<types.ModelTable> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 1 }),
  date: is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" }),
  models: is.list(ModelSpec),
  platforms: is.optional(is.list(PlatformSpec)),
  prices: is.optional(PriceTable),
});
