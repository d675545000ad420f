// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/gateway";
import * as is from "../shape/index.ts";
import * as models from "./models.ts";
import * as context from "./context.ts";
import * as profiles from "./profiles.ts";

export const TlsConfig: is.Shape<types.TlsConfig> = is.object({ cert: is.string(), key: is.string() });

export const UpstreamPlatform: is.Shape<types.UpstreamPlatform> = is.oneOf([
  "bedrock",
  "bedrock-mantle",
  "aws",
  "vertex",
  "google-cloud",
  "foundry",
]);

export const AwsKeys: is.Shape<types.AwsKeys> = is.object({
  access_key_id_env: is.string({ minLength: 1 }),
  secret_access_key_env: is.string({ minLength: 1 }),
  session_token_env: is.optional(is.string({ minLength: 1 })),
});

export const UpstreamModels: is.Shape<types.UpstreamModels> = is.byKind({
  object: is.map(is.string({ minLength: 1 })),
  array: is.list(is.string({ minLength: 1 }), { minItems: 1 }),
});

export const ToolSecret: is.Shape<types.ToolSecret> = is.object({
  env: is.string({ minLength: 1 }),
  prefix: is.optional(is.string()),
});

export const ToolSetting: is.Shape<types.ToolSetting> = is.byKind({ object: ToolSecret, string: is.string() });

export const UpstreamConfig: is.Shape<types.UpstreamConfig> = is.object({
  name: is.optional(is.string({ pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$" })),
  url: is.optional(is.string()),
  platform: is.optional(UpstreamPlatform),
  region: is.optional(is.string({ pattern: "^[a-z][a-z0-9-]{0,62}$" })),
  project: is.optional(is.string({ minLength: 1 })),
  workspace: is.optional(is.string({ pattern: "^[A-Za-z0-9_-]+$" })),
  resource: is.optional(is.string({ pattern: "^[A-Za-z0-9][A-Za-z0-9-]{0,63}$" })),
  inference_profile: is.optional(is.string({ pattern: "^[a-z][a-z-]{0,31}$" })),
  aws_keys: is.optional(AwsKeys),
  aws_profile: is.optional(is.string({ minLength: 1 })),
  credentials_file: is.optional(is.string({ minLength: 1 })),
  drop_betas: is.optional(is.list(is.string())),
  api_key_env: is.optional(is.string({ minLength: 1 })),
  priority: is.optional(is.integer({ minimum: 0 })),
  weight: is.optional(is.number({ minimum: 0, maximum: 1000000 })),
  models: is.optional(UpstreamModels),
  prices: is.optional(is.map(models.ModelPrices)),
  headers: is.optional(is.map(ToolSetting)),
  proxy: is.optional(ToolSetting),
  api_version: is.optional(is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" })),
  timeout_seconds: is.optional(is.number({ minimum: 1, maximum: 86400 })),
  idle_timeout_seconds: is.optional(is.number({ minimum: 1, maximum: 86400 })),
  forward_headers: is.optional(is.list(is.string())),
});

export const FailoverConfig: is.Shape<types.FailoverConfig> = is.object({
  max_attempts: is.optional(is.integer({ minimum: 1, maximum: 100 })),
  deadline_seconds: is.optional(is.number({ minimum: 0.01, maximum: 86400 })),
  first_token_timeout_seconds: is.optional(is.number({ minimum: 0.01, maximum: 86400 })),
  backoff_seconds: is.optional(is.number({ minimum: 0.001, maximum: 60 })),
  max_retry_after_seconds: is.optional(is.number({ minimum: 0, maximum: 3600 })),
  retry_budget_percent: is.optional(is.number({ minimum: 0, maximum: 100 })),
  rest_seconds: is.optional(is.number({ minimum: 0.01, maximum: 3600 })),
  max_resting_percent: is.optional(is.number({ minimum: 0, maximum: 100 })),
});

export const Rollout: is.Shape<types.Rollout> = is.object({
  stable: is.string(),
  canary: is.optional(is.string()),
  percent: is.optional(is.number({ minimum: 0, maximum: 100 })),
  rollback_on: is.optional(is.list(context.RolloutMeasure)),
  attempt: is.optional(is.integer({ minimum: 1 })),
  evidence_from: is.optional(is.list(is.string())),
});

export const Limits: is.Shape<types.Limits> = is.object({
  requests_per_minute: is.optional(is.integer({ minimum: 1 })),
  tokens_per_minute: is.optional(is.integer({ minimum: 1 })),
  dollars_per_day: is.optional(is.number({ minimum: 0, maximum: 5000000 })),
  dollars_per_month: is.optional(is.number({ minimum: 0, maximum: 5000000 })),
});

export const LimitsConfig: is.Shape<types.LimitsConfig> = is.object({
  key: is.optional(Limits),
  account: is.optional(Limits),
  accounts: is.optional(is.map(Limits)),
});

export const StoreConfig: is.Shape<types.StoreConfig> = is.object({
  url: is.string({ pattern: "^rediss?://" }),
  password_env: is.optional(is.string({ minLength: 1 })),
});

export const DatabaseConfig: is.Shape<types.DatabaseConfig> = is.object({
  url: is.string({ pattern: "^(sqlite:.|postgres(ql)?://)" }),
  password_env: is.optional(is.string({ minLength: 1 })),
  retention_days: is.optional(is.integer({ minimum: 1, maximum: 36500 })),
  max_waiting_mb: is.optional(is.integer({ minimum: 1 })),
});

export const MismatchConfig: is.Shape<types.MismatchConfig> = is.object({
  sample: is.optional(is.number({ minimum: 0, maximum: 1 })),
  model: is.optional(is.string({ minLength: 1 })),
});

export const CaptureConfig: is.Shape<types.CaptureConfig> = is.object({
  profiles: is.optional(is.list(is.string())),
  keys: is.optional(is.list(is.string())),
  all: is.optional(is.boolean),
});

export const ConsoleConfig: is.Shape<types.ConsoleConfig> = is.object({
  enabled: is.optional(is.boolean),
  capture: is.optional(CaptureConfig),
});

export const HttpToolMethod: is.Shape<types.HttpToolMethod> = is.oneOf(["GET", "POST", "PUT", "PATCH", "DELETE"]);

export const HttpToolConfig: is.Shape<types.HttpToolConfig> = is.object({
  url: is.string({ pattern: "^https?://[^/?#@{} ]+([/?][^#]*)?$" }),
  method: is.optional(HttpToolMethod),
  headers: is.optional(is.map(ToolSetting)),
  query: is.optional(is.map(ToolSetting)),
});

export const McpToolSource: is.Shape<types.McpToolSource> = is.object({ server: is.string(), tool: is.optional(is.string()) });

export const ModuleToolConfig: is.Shape<types.ModuleToolConfig> = is.object({
  path: is.string({ minLength: 1 }),
  export: is.optional(is.string()),
  settings: is.optional(is.map(ToolSetting)),
});

export const ToolConfig: is.Shape<types.ToolConfig> = is.object({
  description: is.optional(is.string()),
  input_schema: is.optional(is.anyObject),
  http: is.optional(HttpToolConfig),
  mcp: is.optional(McpToolSource),
  module: is.optional(ModuleToolConfig),
  timeout_seconds: is.optional(is.number({ minimum: 0.001, maximum: 86400 })),
  idempotent: is.optional(is.boolean),
  summarize: is.optional(is.boolean),
});

export const McpServerConfig: is.Shape<types.McpServerConfig> = is.object({
  command: is.optional(is.string({ minLength: 1 })),
  args: is.optional(is.list(is.string())),
  env: is.optional(is.map(ToolSetting)),
  url: is.optional(is.string({ pattern: "^https?://[^/?#@ ]+([/?][^#]*)?$" })),
  headers: is.optional(is.map(ToolSetting)),
  shared: is.optional(is.boolean),
  idle_seconds: is.optional(is.number({ minimum: 0.001, maximum: 604800 })),
  max_connections: is.optional(is.integer({ minimum: 1 })),
});

export const GatewayConfig: is.Shape<types.GatewayConfig> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 1 }),
  host: is.optional(is.string({ minLength: 1 })),
  port: is.optional(is.integer({ minimum: 0, maximum: 65535 })),
  public_url: is.optional(is.string({ pattern: "^https?://[^/?#@ ]+(/[^?# ]*)?$" })),
  tls: is.optional(TlsConfig),
  upstream: is.optional(UpstreamConfig),
  upstreams: is.optional(is.list(UpstreamConfig, { minItems: 1, maxItems: 64 })),
  failover: is.optional(FailoverConfig),
  profiles: is.optional(is.string({ minLength: 1 })),
  rollouts: is.optional(is.map(Rollout)),
  withdrawn: is.optional(is.list(is.string())),
  cache: is.optional(profiles.CacheMode),
  keys: is.optional(is.string({ minLength: 1 })),
  master_secret_envs: is.optional(is.list(is.string())),
  accept_key_signed_ids: is.optional(is.boolean),
  limits: is.optional(LimitsConfig),
  prices: is.optional(is.map(models.ModelPrices)),
  store: is.optional(StoreConfig),
  database: is.optional(DatabaseConfig),
  data_folder: is.optional(is.string({ minLength: 1 })),
  drain_seconds: is.optional(is.number({ minimum: 0, maximum: 86400 })),
  workers: is.optional(is.integer({ minimum: 1, maximum: 256 })),
  mismatch: is.optional(MismatchConfig),
  console: is.optional(ConsoleConfig),
  tools: is.optional(is.map(ToolConfig)),
  mcp_servers: is.optional(is.map(McpServerConfig)),
  max_turns: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
});

export const KeyHash: is.Shape<types.KeyHash> = is.object({
  hash: is.string({ pattern: "^[0-9a-f]{64}$" }),
  expires: is.optional(is.string()),
});

export const KeyScope: is.Shape<types.KeyScope> = is.oneOf([
  "messages.read",
  "messages.write",
  "profiles.debug",
  "metrics.read",
  "admin.read",
]);

export const KeyGrant: is.Shape<types.KeyGrant> = is.oneOf(["workspace", "user_profile", "files", "container"]);

export const KeyRecord: is.Shape<types.KeyRecord> = is.object({
  id: is.string({ pattern: "^[A-Za-z0-9][A-Za-z0-9_.@-]{0,63}$" }),
  account: is.string({ pattern: "^[A-Za-z0-9][A-Za-z0-9_.@-]{0,63}$" }),
  hash: is.string({ pattern: "^[0-9a-f]{64}$" }),
  expires: is.optional(is.string()),
  retiring: is.optional(is.list(KeyHash)),
  revoked: is.optional(is.string()),
  scopes: is.list(KeyScope),
  profiles: is.optional(is.list(is.string())),
  pin: is.optional(is.string({ minLength: 1 })),
  params: is.optional(is.list(is.string())),
  grants: is.optional(is.list(KeyGrant)),
  require_signature: is.optional(is.boolean),
  limits: is.optional(Limits),
  tools: is.optional(is.list(is.string())),
  public_keys: is.optional(is.list(is.string())),
  models: is.optional(is.list(is.string({ minLength: 1 }), { minItems: 1 })),
});

export const KeyFile: is.Shape<types.KeyFile> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 2 }),
  keys: is.list(KeyRecord),
});
