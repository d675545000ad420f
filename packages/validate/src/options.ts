import type { ModelTable, SpecPlatform } from "@zerolayer/schema/models";
import { hasBeta } from "@zerolayer/wire/protocol";
import type { Severity } from "./diagnostic.ts";
import type { paramShapes } from "./gen/messages.ts";

export interface CheckOptions {
  /** The route that the request is for. `createMessage` by default. */
  route?: keyof typeof paramShapes;
  /** The request is the `params` of one entry in a batch. */
  inBatch?: boolean;
  /** The `anthropic-version` header. Without it, what depends on the version is a warning. */
  apiVersion?: string;
  /** The `anthropic-beta` header; `[]` for none. Without it, what needs a beta is a warning. */
  betas?: readonly string[];
  /** The day that decides which models are retired. By default the table's own, never the clock's. */
  asOf?: string;
  /** A model table to use in place of the built-in one. */
  models?: ModelTable;
  /**
   * Where the request goes. Without it, a body or a model id in Bedrock's or Vertex's form is
   * checked for that platform, and any other for Anthropic's own API.
   */
  platform?: "anthropic" | SpecPlatform;
  /** The model that the URL names, on a platform whose bodies have none. */
  model?: string;
  /** A model or a beta that may simply be new is an error, not a warning. */
  strict?: boolean;
}

/** The API version that first refuses some content which earlier ones accept. */
export const STRICTER_VERSION = "2026-10-21";

/** How grave it is to do what only one of `wanted` allows. Undefined if the request has one. */
export function severityWithout(
  wanted: readonly string[],
  { betas }: CheckOptions,
): Severity | undefined {
  if (!betas) return "warning";
  return wanted.some((beta) => hasBeta(betas, beta)) ? undefined : "error";
}

/** How grave it is to do what `version` and later ones refuse. Undefined on an earlier one. */
export function severitySince(version: string, { apiVersion }: CheckOptions): Severity | undefined {
  if (!apiVersion) return "warning";
  return apiVersion < version ? undefined : "error";
}
