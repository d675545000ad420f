// Generated from proto/ by `npm run generate`. Do not edit.

/** The values of the `anthropic-version` header, oldest first. */
export const apiVersions = ["2023-01-01", "2023-06-01", "2026-10-21"] as const;

export interface Route {
  /** The SDK method, such as `messages.batches.create`. */
  name: string;
  method: string;
  /** A name in braces stands for the param of that name. */
  path: string;
  /** The other params are the JSON body. */
  body?: true;
  /** The other params are the query. Each has its JSON type; a list has its items' and `[]`. */
  query?: Readonly<Record<string, string>>;
  /** The other params are a multipart body. They have types as in a query, or `upload`. */
  form?: Readonly<Record<string, string>>;
  /** How the answer is framed. */
  framing: "json" | "sse" | "jsonl" | "binary";
  /** The answer is a page of a list, which goes on by `after_id` or by a `page` token. */
  paging?: "id" | "token";
  /** The route applies when this field of the body is true. */
  when?: string;
  /** The scope that a gateway key needs, or `any`. A route with none is closed to such keys. */
  scope?: string;
}

export const consoleRoutes = {
  getSpend: {
    name: "console.spend",
    method: "GET",
    path: "/_zerolayer/console/spend",
    query: {
      since: "string",
      until: "string",
      by: "string",
      measure: "string",
    },
    framing: "json",
    scope: "admin.read",
  },
  listLimits: {
    name: "console.limits",
    method: "GET",
    path: "/_zerolayer/console/limits",
    framing: "json",
    scope: "admin.read",
  },
  listProfileVersions: {
    name: "console.profiles",
    method: "GET",
    path: "/_zerolayer/console/profiles",
    framing: "json",
    scope: "admin.read",
  },
  compareRollouts: {
    name: "console.rollouts",
    method: "GET",
    path: "/_zerolayer/console/rollouts",
    framing: "json",
    scope: "admin.read",
  },
  getProfileVersion: {
    name: "console.profile",
    method: "GET",
    path: "/_zerolayer/console/profiles/{id}",
    framing: "json",
    scope: "admin.read",
  },
  compareProfiles: {
    name: "console.diff",
    method: "GET",
    path: "/_zerolayer/console/profile-diff",
    query: { before: "string", after: "string" },
    framing: "json",
    scope: "admin.read",
  },
  renderProfile: {
    name: "console.render",
    method: "POST",
    path: "/_zerolayer/console/profile-text",
    body: true,
    framing: "json",
    scope: "admin.read",
  },
  listUpstreams: {
    name: "console.upstreams",
    method: "GET",
    path: "/_zerolayer/console/upstreams",
    framing: "json",
    scope: "admin.read",
  },
  getOverview: {
    name: "console.overview",
    method: "GET",
    path: "/_zerolayer/console/overview",
    framing: "json",
    scope: "admin.read",
  },
  listLive: {
    name: "console.live",
    method: "GET",
    path: "/_zerolayer/console/requests",
    query: { cursor: "string", filter: "string", problems: "boolean" },
    framing: "json",
    scope: "admin.read",
  },
  getRequest: {
    name: "console.request",
    method: "GET",
    path: "/_zerolayer/console/requests/{id}",
    framing: "json",
    scope: "admin.read",
  },
  listHistory: {
    name: "console.history",
    method: "GET",
    path: "/_zerolayer/console/history",
    query: { page: "string", filter: "string", problems: "boolean" },
    framing: "json",
    scope: "admin.read",
  },
} as const satisfies Record<string, Route>;

export const contextRoutes = {
  listProfiles: {
    name: "profiles.list",
    method: "GET",
    path: "/v1/profiles",
    query: { limit: "number", after_id: "string", before_id: "string" },
    framing: "json",
    paging: "id",
    scope: "messages.read",
  },
  getProfile: {
    name: "profiles.retrieve",
    method: "GET",
    path: "/v1/profiles/{name}",
    framing: "json",
    scope: "messages.read",
  },
  checkSafety: {
    name: "safety.check",
    method: "POST",
    path: "/v1/safety/check",
    body: true,
    framing: "json",
    scope: "messages.read",
  },
  getCaller: {
    name: "caller.retrieve",
    method: "GET",
    path: "/v1/caller",
    framing: "json",
    scope: "any",
  },
  getUsage: {
    name: "usage.retrieve",
    method: "GET",
    path: "/v1/usage",
    query: {
      by: "string",
      since: "string",
      until: "string",
      account: "string",
    },
    framing: "json",
    scope: "any",
  },
  createFeedback: {
    name: "feedback.create",
    method: "POST",
    path: "/v1/feedback",
    body: true,
    framing: "json",
    scope: "messages.write",
  },
  getRolloutStatus: {
    name: "rollouts.status",
    method: "GET",
    path: "/v1/rollouts",
    framing: "json",
    scope: "admin.read",
  },
} as const satisfies Record<string, Route>;

export const messagesRoutes = {
  createMessage: {
    name: "messages.create",
    method: "POST",
    path: "/v1/messages",
    body: true,
    framing: "json",
    scope: "messages.write",
  },
  streamMessage: {
    name: "messages.stream",
    method: "POST",
    path: "/v1/messages",
    body: true,
    framing: "sse",
    when: "stream",
    scope: "messages.write",
  },
  countTokens: {
    name: "messages.countTokens",
    method: "POST",
    path: "/v1/messages/count_tokens",
    body: true,
    framing: "json",
    scope: "messages.read",
  },
  createBatch: {
    name: "messages.batches.create",
    method: "POST",
    path: "/v1/messages/batches",
    body: true,
    framing: "json",
    scope: "messages.write",
  },
  listBatches: {
    name: "messages.batches.list",
    method: "GET",
    path: "/v1/messages/batches",
    query: { limit: "number", after_id: "string", before_id: "string" },
    framing: "json",
    paging: "id",
    scope: "messages.read",
  },
  getBatch: {
    name: "messages.batches.retrieve",
    method: "GET",
    path: "/v1/messages/batches/{message_batch_id}",
    framing: "json",
    scope: "messages.read",
  },
  cancelBatch: {
    name: "messages.batches.cancel",
    method: "POST",
    path: "/v1/messages/batches/{message_batch_id}/cancel",
    framing: "json",
    scope: "messages.write",
  },
  deleteBatch: {
    name: "messages.batches.delete",
    method: "DELETE",
    path: "/v1/messages/batches/{message_batch_id}",
    framing: "json",
    scope: "messages.write",
  },
  getBatchResults: {
    name: "messages.batches.results",
    method: "GET",
    path: "/v1/messages/batches/{message_batch_id}/results",
    framing: "jsonl",
    scope: "messages.read",
  },
  listModels: {
    name: "models.list",
    method: "GET",
    path: "/v1/models",
    query: {
      limit: "number",
      after_id: "string",
      before_id: "string",
      lifecycle: "string[]",
    },
    framing: "json",
    paging: "id",
    scope: "messages.read",
  },
  getModel: {
    name: "models.retrieve",
    method: "GET",
    path: "/v1/models/{model_id}",
    framing: "json",
    scope: "messages.read",
  },
  uploadFile: {
    name: "files.upload",
    method: "POST",
    path: "/v1/files",
    form: { file: "upload", expires_in_seconds: "number" },
    framing: "json",
    scope: "messages.write",
  },
  listFiles: {
    name: "files.list",
    method: "GET",
    path: "/v1/files",
    query: { limit: "number", page: "string", ids: "string[]" },
    framing: "json",
    paging: "token",
    scope: "messages.read",
  },
  getFile: {
    name: "files.retrieveMetadata",
    method: "GET",
    path: "/v1/files/{file_id}",
    framing: "json",
    scope: "messages.read",
  },
  downloadFile: {
    name: "files.download",
    method: "GET",
    path: "/v1/files/{file_id}/content",
    framing: "binary",
    scope: "messages.read",
  },
  deleteFile: {
    name: "files.delete",
    method: "DELETE",
    path: "/v1/files/{file_id}",
    framing: "json",
    scope: "messages.write",
  },
  createSkill: {
    name: "skills.create",
    method: "POST",
    path: "/v1/skills",
    form: { files: "upload[]", display_name: "string" },
    framing: "json",
  },
  listSkills: {
    name: "skills.list",
    method: "GET",
    path: "/v1/skills",
    query: { limit: "number", page: "string", source: "string" },
    framing: "json",
    paging: "token",
  },
  getSkill: {
    name: "skills.retrieve",
    method: "GET",
    path: "/v1/skills/{skill_id}",
    framing: "json",
  },
  deleteSkill: {
    name: "skills.delete",
    method: "DELETE",
    path: "/v1/skills/{skill_id}",
    framing: "json",
  },
  createSkillVersion: {
    name: "skills.versions.create",
    method: "POST",
    path: "/v1/skills/{skill_id}/versions",
    form: { files: "upload[]" },
    framing: "json",
  },
  listSkillVersions: {
    name: "skills.versions.list",
    method: "GET",
    path: "/v1/skills/{skill_id}/versions",
    query: { limit: "number", page: "string" },
    framing: "json",
    paging: "token",
  },
  getSkillVersion: {
    name: "skills.versions.retrieve",
    method: "GET",
    path: "/v1/skills/{skill_id}/versions/{version}",
    framing: "json",
  },
  downloadSkillVersion: {
    name: "skills.versions.download",
    method: "GET",
    path: "/v1/skills/{skill_id}/versions/{version}/content",
    framing: "binary",
  },
  deleteSkillVersion: {
    name: "skills.versions.delete",
    method: "DELETE",
    path: "/v1/skills/{skill_id}/versions/{version}",
    framing: "json",
  },
} as const satisfies Record<string, Route>;

export const mockRoutes = {
  addScript: {
    name: "mock.load",
    method: "POST",
    path: "/_zerolayer/script",
    body: true,
    framing: "json",
  },
  advanceClock: {
    name: "mock.advance",
    method: "POST",
    path: "/_zerolayer/clock",
    body: true,
    framing: "json",
  },
  getState: {
    name: "mock.state",
    method: "GET",
    path: "/_zerolayer/state",
    framing: "json",
  },
  reset: {
    name: "mock.reset",
    method: "POST",
    path: "/_zerolayer/reset",
    framing: "json",
  },
  listRequests: {
    name: "mock.requests",
    method: "GET",
    path: "/_zerolayer/requests",
    query: { since: "number", limit: "number" },
    framing: "json",
  },
  listCacheMisses: {
    name: "mock.cache_misses",
    method: "GET",
    path: "/_zerolayer/cache-misses",
    framing: "json",
  },
} as const satisfies Record<string, Route>;
