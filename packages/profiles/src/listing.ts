import type { ParamsSchema, RequestDefaults } from "@zerolayer/schema/profiles";
import type { Profile } from "./profile.ts";

/** What a caller may know of a profile. Its text and its guards' patterns are not in it. */
export interface ProfileInfo {
  type: "profile";
  name: string;
  version: string;
  /** Every version that is served, oldest first. */
  versions: string[];
  description: string;
  built_in: boolean;
  /** The parent's `name@version`. */
  extends?: string;
  hash: string;
  /** The JSON Schema of `context_params`. */
  params: ParamsSchema;
  /** The params that the gateway enforces. The others are instructions to the model. */
  enforced: string[];
  defaults: RequestDefaults;
  tools: string[];
  guards: string[];
}

export function infoOf(profile: Profile, versions: readonly Profile[]): ProfileInfo {
  const params = [...profile.params.values()];
  return {
    type: "profile",
    name: profile.name,
    version: profile.version,
    versions: versions.map(({ version }) => version),
    description: profile.description,
    built_in: profile.builtIn,
    extends: profile.parent?.id,
    hash: profile.hash,
    params: {
      type: "object",
      properties: Object.fromEntries(params.map(({ name, schema }) => [name, schema])),
      required: params.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    },
    enforced: params.filter(({ enforced }) => enforced).map(({ name }) => name),
    defaults: profile.defaults,
    tools: [...profile.tools],
    guards: profile.guards.map(({ name }) => name),
  };
}
