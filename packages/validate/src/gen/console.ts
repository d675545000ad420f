// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/console";
import * as is from "../shape/index.ts";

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
  getOverview: OverviewParams,
  listLive: LiveParams,
  getRequest: RequestParams,
  listHistory: HistoryParams,
};
