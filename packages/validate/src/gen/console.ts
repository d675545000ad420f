// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/console";
import * as is from "../shape/index.ts";
import * as context from "./context.ts";

export const SpendDimension: is.Shape<types.SpendDimension> = is.oneOf(["account", "model", "profile"]);

export const SpendMeasure: is.Shape<types.SpendMeasure> = is.oneOf(["dollars", "tokens"]);

export const SpendParams: is.Shape<types.SpendParams> = is.object({
  since: is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" }),
  until: is.string({ pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" }),
  by: SpendDimension,
  measure: SpendMeasure,
});

export const LimitParams: is.Shape<types.LimitParams> = is.object({});

export const ProfileListingParams: is.Shape<types.ProfileListingParams> = is.object({});

export const ProfileVersionParams: is.Shape<types.ProfileVersionParams> = is.object({ id: is.string({ maxLength: 200 }) });

export const ProfileComparisonParams: is.Shape<types.ProfileComparisonParams> = is.object({
  before: is.string({ maxLength: 200 }),
  after: is.string({ maxLength: 200 }),
});

export const ProfileRenderParams: is.Shape<types.ProfileRenderParams> = is.object({
  id: is.string({ maxLength: 200 }),
  params: is.string({ maxLength: 2000000 }),
});

export const UpstreamParams: is.Shape<types.UpstreamParams> = is.object({});

export const OverviewParams: is.Shape<types.OverviewParams> = is.object({});

export const LiveParams: is.Shape<types.LiveParams> = is.object({
  cursor: is.optional(is.string({ maxLength: 200 })),
  filter: is.optional(is.string({ maxLength: 500 })),
  problems: is.optional(is.boolean),
});

export const RequestParams: is.Shape<types.RequestParams> = is.object({ id: is.string({ maxLength: 200 }) });

export const HistoryParams: is.Shape<types.HistoryParams> = is.object({
  page: is.optional(is.string({ maxLength: 200 })),
  filter: is.optional(is.string({ maxLength: 500 })),
  problems: is.optional(is.boolean),
});

/** The shape of each route's params. */
export const paramShapes = {
  getSpend: SpendParams,
  listLimits: LimitParams,
  listProfileVersions: ProfileListingParams,
  compareRollouts: context.RolloutStatusParams,
  getProfileVersion: ProfileVersionParams,
  compareProfiles: ProfileComparisonParams,
  renderProfile: ProfileRenderParams,
  listUpstreams: UpstreamParams,
  getOverview: OverviewParams,
  listLive: LiveParams,
  getRequest: RequestParams,
  listHistory: HistoryParams,
};
