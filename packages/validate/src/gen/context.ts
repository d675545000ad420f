// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/context";
import * as is from "../shape/index.ts";

export const ProfileListParams: is.Shape<types.ProfileListParams> = is.object({
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  after_id: is.optional(is.string()),
  before_id: is.optional(is.string()),
});

export const ProfileRetrieveParams: is.Shape<types.ProfileRetrieveParams> = is.object({ name: is.string() });

export const ContextParamValue: is.Shape<types.ContextParamValue> = is.byKind({
  string: is.string(),
  number: is.number(),
  boolean: is.boolean,
});

export const SafetyCheckParams: is.Shape<types.SafetyCheckParams> = is.object({
  text: is.string(),
  context_profile: is.optional(is.string()),
  context_params: is.optional(is.map(ContextParamValue)),
});

export const CallerRetrieveParams: is.Shape<types.CallerRetrieveParams> = is.object({});

export const UsageParams: is.Shape<types.UsageParams> = is.object({
  by: is.optional(is.string()),
  since: is.optional(is.string()),
  until: is.optional(is.string()),
  account: is.optional(is.string()),
});

/** The shape of each route's params. */
export const paramShapes = {
  listProfiles: ProfileListParams,
  getProfile: ProfileRetrieveParams,
  checkSafety: SafetyCheckParams,
  getCaller: CallerRetrieveParams,
  getUsage: UsageParams,
};
