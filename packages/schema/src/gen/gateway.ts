// Generated from proto/ by `npm run generate`. Do not edit.

import type * as models from "./models.ts";
import type * as context from "./context.ts";
import type * as profiles from "./profiles.ts";

/** With a certificate, the gateway speaks TLS 1.3 only. */
export interface TlsConfig {
  /** A PEM file with the certificate and its chain. */
  cert: string;
  /** A PEM file with the private key. */
  key: string;
}

/** A cloud's way to serve Claude. */
export type UpstreamPlatform =
  | "bedrock"
  | "bedrock-mantle"
  | "aws"
  | "vertex"
  | "google-cloud"
  | "foundry";

/** The names of the environment variables that hold an AWS access key. */
export interface AwsKeys {
  /** The variable with the access key's id. */
  access_key_id_env: string;
  /** The variable with its secret. */
  secret_access_key_env: string;
  /** The variable with the session token, for temporary credentials. */
  session_token_env?: string;
}

/**
 * A list of models, or a map from each to the upstream's id for it. A `*` in a name stands for
 * any text.
 */
export type UpstreamModels = string[] | Record<string, string>;

/**
 * A secret from the environment. In every tool result and error, `[secret]` replaces the tools'
 * secrets and the gateway's own, whether they are plain, URL-encoded or escaped for JSON. Other
 * encodings, such as base64, are not recognised.
 */
export interface ToolSecret {
  /** The name of the environment variable. */
  env: string;
  /** Text to put before it, such as `Bearer `. */
  prefix?: string;
}

/** Plain text, or a secret. */
export type ToolSetting = string | ToolSecret;

/** A server that answers. */
export interface UpstreamConfig {
  /**
   * What `X-Upstream`, the log and the metrics call it. Each of `upstreams` needs one, and a lone
   * `upstream` is `default` or `mock`. Conversations are placed by name, so renaming an upstream
   * moves them.
   */
  name?: string;
  /**
   * A base URL, which may have a path, or `local` or `mock`. It overrides a platform's address.
   * `upstream` has `mock` by default. The gateway follows no redirect, and keeps a DNS answer for
   * 30 seconds.
   */
  url?: string;
  /**
   * The cloud that serves Claude. Leave it out for the Claude API, or any server that speaks it.
   */
  platform?: UpstreamPlatform;
  /** On AWS and Vertex AI: the region, such as `us-east-1`, `europe-west1` or `global`. */
  region?: string;
  /** On Vertex AI and Google Cloud: the project's id. */
  project?: string;
  /** On Claude Platform on AWS and Google Cloud: the workspace's id. */
  workspace?: string;
  /** On Foundry: the resource's name, with which its address starts. */
  resource?: string;
  /**
   * On Bedrock's runtime: the prefix of model ids, such as `global`, or `none`. By default it
   * follows the region: `us`, `us-gov`, `eu`, `jp` for Tokyo and Osaka, `au` for Sydney and
   * Melbourne, and `apac` for any other `ap-*`. Other regions get none, which Bedrock refuses for
   * newer models.
   */
  inference_profile?: string;
  /** On AWS: the environment variables that hold an access key. */
  aws_keys?: AwsKeys;
  /** On AWS: a profile of the shared config and credentials files. */
  aws_profile?: string;
  /**
   * On Vertex AI and Google Cloud: a service account's key, or a workload identity's
   * configuration.
   */
  credentials_file?: string;
  /** Betas to leave out of requests, besides those that the platform is known to refuse. */
  drop_betas?: string[];
  /**
   * The environment variable that holds the upstream's key. It needs a key file. On Google's
   * platforms it holds an access token, which is not refreshed.
   */
  api_key_env?: string;
  /** An upstream is used only while those with a lower number cannot be: 1 by default. */
  priority?: number;
  /**
   * Its share of conversations, beside the others of its priority: 1 by default. With 0, it gets
   * only what they cannot serve.
   */
  weight?: number;
  /**
   * The only models that it serves: all by default. Give a list such as `[claude-haiku-4-5,
   * "claude-opus-*"]`, or a map from each model to its id there, in which `"*"` keeps the usual
   * id. One model stands in for another only if this map says so.
   */
  models?: UpstreamModels;
  /**
   * Its own prices, by model or by its id for one. They override the top-level `prices`. An entry
   * for `*` prices every other model that it serves.
   */
  prices?: Record<string, models.ModelPrices>;
  /**
   * Headers that every request to it gets, such as `anthropic-workspace-id`. Betas are added to
   * the caller's, and a caller with the `workspace` grant may name another workspace.
   */
  headers?: Record<string, ToolSetting>;
  /**
   * The URL of an HTTP proxy to reach it through, in place of `HTTPS_PROXY`, `HTTP_PROXY` and
   * `NO_PROXY`. If the URL has a password, give it as `{ env: NAME }`.
   */
  proxy?: ToolSetting;
  /**
   * The `anthropic-version` that it gets in place of the context version: 2023-06-01 by default.
   * All upstreams must have the same.
   */
  api_version?: string;
  /** How long to wait for an answer to start: 600 by default. */
  timeout_seconds?: number;
  /** How long an answer may then stay silent: 300 by default. */
  idle_timeout_seconds?: number;
  /**
   * With a key file: the callers' headers that the upstream gets, besides those of the API's
   * clients.
   */
  forward_headers?: string[];
}

/** How failed calls are tried again. */
export interface FailoverConfig {
  /**
   * The most tries for one call, the first included: by default, two more than there are
   * upstreams.
   */
  max_attempts?: number;
  /**
   * How long all tries and waits may take until an answer starts: by default, the longest
   * `timeout_seconds`.
   */
  deadline_seconds?: number;
  /**
   * Holds a stream back until its first token, and tries elsewhere if that takes longer than this.
   * Off by default. Thinking that is not displayed sends no token, so allow time for it.
   */
  first_token_timeout_seconds?: number;
  /**
   * The first wait before an upstream is tried again: 0.25 by default. Waits double, up to 32
   * times this, and each is shortened at random by up to half.
   */
  backoff_seconds?: number;
  /**
   * The longest `retry-after` that the gateway waits for: 60 by default. A longer one is ignored.
   */
  max_retry_after_seconds?: number;
  /**
   * The share of open requests that may be retries: 20 by default. Each account may always have
   * three, and further retries wait. A retry counts until its answer starts, for 2 seconds at
   * most.
   */
  retry_budget_percent?: number;
  /**
   * How long an upstream that keeps failing is first avoided: 2 by default. Rests double, up to 32
   * times this, and shorten again while it works.
   */
  rest_seconds?: number;
  /** The share of upstreams that may rest at once: 90 by default. */
  max_resting_percent?: number;
}

/** Splits a profile's conversations between two of its versions. */
export interface Rollout {
  /** The version for conversations that do not get the canary. */
  stable: string;
  /** The version on trial. */
  canary?: string;
  /** The canary's share of conversations: 0 by default. */
  percent?: number;
  /**
   * The canary is rolled back once it is shown to be worse on one of these. It needs a database.
   */
  rollback_on?: context.RolloutMeasure[];
  /** Raise it to try the same canary again, with fresh evidence: 1 by default. */
  attempt?: number;
  /**
   * The only accounts whose conversations count: all by default. Any that counts can cause a
   * rollback.
   */
  evidence_from?: string[];
}

/** The most that may pass in any 60 seconds, and be spent in a day or a month of UTC. */
export interface Limits {
  /** With no key file, a batch counts as one request. */
  requests_per_minute?: number;
  /**
   * Input and output together, over all of `usage.iterations`. Cache reads and `max_tokens` do not
   * count. A request that is estimated above the whole limit is served when half of the limit is
   * free.
   */
  tokens_per_minute?: number;
  /** US dollars. It needs `database`. */
  dollars_per_day?: number;
  /** US dollars. It needs `database`. */
  dollars_per_month?: number;
}

export interface LimitsConfig {
  /** For each key that has no limit of its own. */
  key?: Limits;
  /** For each account that `accounts` gives none. */
  account?: Limits;
  /**
   * By account name. If no key has one of these accounts, the gateway logs `unknown_account` when
   * it starts or reloads.
   */
  accounts?: Record<string, Limits>;
}

/** A Redis or Valkey server that several gateways share. */
export interface StoreConfig {
  /** Such as `redis://127.0.0.1:6379/0`, or `rediss://` for TLS. */
  url: string;
  /** The environment variable that holds its password. */
  password_env?: string;
}

/**
 * SQLite for one machine, or PostgreSQL for several. A gateway creates and upgrades its tables
 * when it starts, and any number may start at once. It refuses a database that a newer version
 * has changed.
 */
export interface DatabaseConfig {
  /**
   * `sqlite:FILE`, relative to the data folder, or `postgres://USER@HOST:PORT/NAME`. Add
   * `?sslmode=verify-full` for TLS.
   */
  url: string;
  /** The environment variable that holds PostgreSQL's password. */
  password_env?: string;
  /**
   * How many days of rows to keep, besides today's: all by default. It also covers feedback and
   * the requests of rollouts, but a conversation's hash is kept for at least 30 idle days. Daily
   * totals, the totals of rollouts and the audit trail are never deleted.
   */
  retention_days?: number;
  /**
   * How many megabytes of rows may wait in the data folder while the database is down: 1024 by
   * default. Past that, the gateway refuses requests. A request takes about 500 bytes, and a
   * stream 1,000.
   */
  max_waiting_mb?: number;
}

/** Compares requests with their profiles, on an embedding model in the gateway's own process. */
export interface MismatchConfig {
  /** The share of requests that are compared: 0.1 by default. */
  sample?: number;
  /** A Hugging Face name or a folder: Xenova/all-MiniLM-L6-v2 by default. */
  model?: string;
}

/**
 * Behind a key file, what is captured is shown with the matches of its profiles' guards
 * replaced.
 */
export interface CaptureConfig {
  /** Requests all of whose profiles are listed, as `name` or `name@version`. */
  profiles?: string[];
  /** Requests under the keys with these ids. */
  keys?: string[];
  /** Every request. */
  all?: boolean;
}

export interface ConsoleConfig {
  /** `false` turns the page and its routes off, and keeps no requests in memory. */
  enabled?: boolean;
  /**
   * Whose prompts and replies the console shows. They are kept in memory only. By default
   * nobody's, but a gateway with no key file on the built-in mock or the local engine shows all.
   */
  capture?: CaptureConfig;
}

export type HttpToolMethod = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/**
 * An HTTP endpoint. A status of 400 or more is an error result with the body. A redirect is an
 * error result, and is not followed. An argument that the schema does not declare is refused,
 * unless the schema sets `additionalProperties`.
 */
export interface HttpToolConfig {
  /**
   * `{name}` in the path or the query stands for that argument, percent-encoded. A call is refused
   * if a path argument, or a part of it between slashes, is empty, `.` or `..`.
   */
  url: string;
  /**
   * POST by default. The other arguments go in a JSON body. For a GET or a DELETE they go in the
   * query, where a list repeats its name.
   */
  method?: HttpToolMethod;
  /** Headers that every call has. */
  headers?: Record<string, ToolSetting>;
  /** Query parameters that every call has. An argument with the name of one is refused. */
  query?: Record<string, ToolSetting>;
}

/**
 * One tool of an MCP server. Only the tools that the config lists are offered. The description
 * and schema are read once, at the start. If the config gives both, the server is not needed
 * until the first call. A result's `structuredContent` follows its text as JSON, unless the text
 * is already that JSON.
 */
export interface McpToolSource {
  /** One of the config's `mcp_servers`. */
  server: string;
  /** The server's name for the tool, if that differs. */
  tool?: string;
}

/**
 * A function, called with `(input, { signal, account, settings, trace })`. It returns text, JSON
 * or bytes, and throws to fail. An integer beyond 2^53 is a `bigint`. `signal` aborts at the
 * time limit, or when the caller leaves. `trace` has the headers that continue the trace, if
 * there is one. A rejection or exception that the module leaves unhandled is logged as
 * `tool_fault`, and the gateway stays up. A program that embeds the gateway also sees it in its
 * own `uncaughtException` and `unhandledRejection` listeners.
 */
export interface ModuleToolConfig {
  /** A JavaScript module, which runs in the gateway's process. */
  path: string;
  /** The name of the function that it exports: `default` by default. */
  export?: string;
  /** Values that the function gets with each call. */
  settings?: Record<string, ToolSetting>;
}

/** A gateway tool. It has exactly one of `http`, `mcp` and `module`. */
export interface ToolConfig {
  /** What the model is told. An MCP tool has its server's by default. */
  description?: string;
  /**
   * The JSON Schema (2020-12) of its arguments, which are checked against all of it but `format`.
   * By default it takes none, or what its MCP server says.
   */
  input_schema?: Record<string, unknown>;
  /** Calls an HTTP endpoint. */
  http?: HttpToolConfig;
  /** Calls a tool of an MCP server. */
  mcp?: McpToolSource;
  /** Calls a JavaScript function. */
  module?: ModuleToolConfig;
  /** How long a call may take: 30 by default. */
  timeout_seconds?: number;
  /** Running it twice does no harm, so a request that ran it may be repeated. False by default. */
  idempotent?: boolean;
  /**
   * Summarises every result but an error, and not only those over 1 MB. A table in JSON, JSON
   * Lines, CSV, TSV or Markdown keeps its columns and five rows of up to 2,000 characters. In a
   * JSON object, the table is the longest list. Other text keeps ten sentences, and at most 8,000
   * characters.
   */
  summarize?: boolean;
}

/**
 * An MCP server: a `command` that speaks over stdio, or a `url` that speaks Streamable HTTP. The
 * gateway speaks MCP 2026-07-28 and falls back to earlier revisions, for which it may start a
 * command twice. It does not answer requests for input, such as elicitation or sampling. After a
 * crash or a time-out, the next call gets a new connection. A call is sent again only if the
 * server refused it because its session had expired.
 */
export interface McpServerConfig {
  /**
   * It runs in the config's folder, with no shell. To stop it, the gateway closes its input, and
   * sends SIGTERM after 2 s and SIGKILL after 4 s.
   */
  command?: string;
  /** The command's arguments. */
  args?: string[];
  /**
   * The command's environment. Of the gateway's own, it gets only `HOME`, `LOGNAME`, `PATH`,
   * `SHELL`, `TERM` and `USER`.
   */
  env?: Record<string, ToolSetting>;
  /** The server's endpoint. */
  url?: string;
  /** Headers that every request to the `url` has. */
  headers?: Record<string, ToolSetting>;
  /**
   * One connection serves every account, and stays open. Use it for a server that keeps no state,
   * or that can run only once. By default each account has its own session or process.
   */
  shared?: boolean;
  /**
   * How long an account's connection stays open with no call: 600 by default. Its session's state
   * is then lost.
   */
  idle_seconds?: number;
  /**
   * The most connections at once: by default 32 for a `command`, and 1,000 for a `url`. At the
   * limit, a new account replaces the connection that has been idle longest. If all are busy, its
   * call waits, within its `timeout_seconds`.
   */
  max_connections?: number;
}

/** How `zerolayer serve` runs. */
export interface GatewayConfig {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. */
  version: number;
  /** The address to bind: 127.0.0.1 by default. Any but a loopback address needs a key file. */
  host?: string;
  /** 4000 by default, or 0 for a free one. */
  port?: number;
  /**
   * Where callers reach the gateway, if a proxy stands between. A batch's `results_url` uses it.
   */
  public_url?: string;
  /** A certificate, with which the gateway ends TLS itself. */
  tls?: TlsConfig;
  /** The one server that answers. For several, use `upstreams`. */
  upstream?: UpstreamConfig;
  /** The servers that answer. Requests are spread over them, and move on when one fails. */
  upstreams?: UpstreamConfig[];
  /** How failed calls are tried again. With one upstream, they are not unless this is set. */
  failover?: FailoverConfig;
  /** The folder of your profiles and their lock: `profiles` by default, if it exists. */
  profiles?: string;
  /** By profile name, which version a request gets when it names none. */
  rollouts?: Record<string, Rollout>;
  /** The versions that nobody is served, each as `name@version`. */
  withdrawn?: string[];
  /**
   * Whether the gateway adds cache markers to requests: `off` by default. A profile may override
   * it.
   */
  cache?: profiles.CacheMode;
  /**
   * The key file: `zerolayer.keys.json` by default, if it exists. Every caller then needs a key.
   */
  keys?: string;
  /**
   * The environment variables that hold master secrets, each of at least 32 characters. Signing
   * secrets and signed tool ids derive from them. The first signs, and all verify.
   */
  master_secret_envs?: string[];
  /**
   * Under a master secret, also takes the tool ids that were signed without one. Set it with your
   * first secret, until the earlier conversations have ended. While it is set, a key's holder can
   * sign ids.
   */
  accept_key_signed_ids?: boolean;
  /** Limits on requests, tokens and dollars, for keys and accounts. */
  limits?: LimitsConfig;
  /**
   * Prices that add to the built-in ones or override them, under any of a model's names. What an
   * entry leaves out keeps its proportion in the list prices.
   */
  prices?: Record<string, models.ModelPrices>;
  /** Where limits and nonces are kept. In memory, if left out. */
  store?: StoreConfig;
  /** Where the ledger is kept. Without one, the gateway writes nothing to disk. */
  database?: DatabaseConfig;
  /**
   * The folder for a SQLite file, and for ledger rows that wait for the database: the config's own
   * by default. The environment variable ZEROLAYER_DATA_FOLDER overrides it.
   */
  data_folder?: string;
  /** How long open requests may run on after SIGTERM: 30 by default. */
  drain_seconds?: number;
  /** How many processes serve the port: 1 by default. */
  workers?: number;
  /** Turns on the metric `profile_mismatch_rate`. It needs the local engine's package. */
  mismatch?: MismatchConfig;
  /** The web console at `/_zerolayer/`. */
  console?: ConsoleConfig;
  /** The tools that the gateway runs itself, by the name that the model calls. */
  tools?: Record<string, ToolConfig>;
  /** The MCP servers that those tools name. */
  mcp_servers?: Record<string, McpServerConfig>;
  /** The most calls to the model in one request's tool loop: 8 by default. */
  max_turns?: number;
}

export interface KeyHash {
  /** The key's SHA-256, in hex. */
  hash: string;
  /** When it stops working. */
  expires?: string;
}

export type KeyScope =
  | "messages.read"
  | "messages.write"
  | "profiles.debug"
  | "metrics.read"
  | "admin.read";

export type KeyGrant = "workspace" | "user_profile" | "files" | "container";

/** One caller's key, and what it may do. */
export interface KeyRecord {
  /** Its name in logs and commands. It outlasts rotation. */
  id: string;
  /** Keys of one account share its limits. */
  account: string;
  /** The key's SHA-256, in hex. */
  hash: string;
  /** When it stops working. */
  expires?: string;
  /** Earlier keys, which work until their overlap ends. */
  retiring?: KeyHash[];
  /** When it was revoked. */
  revoked?: string;
  /** What it may do. The guide explains each scope. */
  scopes: KeyScope[];
  /**
   * The profiles that it may name, as `name` or `name@version`: any by default. With a list, each
   * request must name one, unless the list has `none`.
   */
  profiles?: string[];
  /** A profile that always applies, as `name` or `name@version`. */
  pin?: string;
  /** The restricted params that it may set. */
  params?: string[];
  /** What it may reach of the upstream's state, which all accounts share. */
  grants?: KeyGrant[];
  /** Whether it takes only signed requests. */
  require_signature?: boolean;
  /** Its own limits, in place of those in the config's `limits.key`. */
  limits?: Limits;
  /** The gateway tools that it may name. Those of a profile that it lists or pins need no grant. */
  tools?: string[];
  /**
   * The Ed25519 public keys, in base64url, that verify the tool ids which this key and its
   * predecessors signed. They cannot sign one.
   */
  public_keys?: string[];
  /**
   * The only models that it may use, also as a fallback or an advisor: any by default. A `*`
   * stands for any text.
   */
  models?: string[];
}

/** The keys that a gateway accepts. */
export interface KeyFile {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. Version 2 added `public_keys`. */
  version: number;
  /** One entry for each key. A revoked key keeps its entry. */
  keys: KeyRecord[];
}
