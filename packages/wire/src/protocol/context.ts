/** The `anthropic-version` under which the gateway answers with `content` as one string. */
export const CONTEXT_VERSION = "20241022";

/** On a request it names a profile, and on an answer the version that was used. */
export const PROFILE_HEADER = "x-context-profile";

/** A profile's params, as a JSON object. */
export const PARAMS_HEADER = "x-context-params";

/** On a whole answer under a profile that has guards: how many matches they found, in and out. */
export const GUARD_HITS_HEADER = "x-guard-hits";
