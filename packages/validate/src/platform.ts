// Bedrock's and Vertex's bodies differ from the API's only at the top level: the model moves to the
// URL, and some headers move into the body. So the API's own shape checks them, less those fields,
// and the rule `platform-body` checks the rest.

import { apiVersions } from "@zerolayer/schema";
import type { PlatformSpec } from "@zerolayer/schema/models";
import { decodeText, isObject, type JsonObject, parseJson } from "@zerolayer/wire/json";
import { platformsOf } from "@zerolayer/wire/prompt";
import { bytesOf } from "./media/base64.ts";
import type { CheckOptions } from "./options.ts";
import type { Fault } from "./shape/fault.ts";
import { valueAt } from "./view/item.ts";

/** The API version that a body's `anthropic_version` names. A platform's own value is the older one. */
export function apiVersionOfBody(anthropicVersion: unknown): string {
  return apiVersions.find((each) => each === anthropicVersion) ?? "2023-06-01";
}

/** Where a request to Bedrock's token count holds the request to count, as base64. */
export const BEDROCK_COUNT_BODY: readonly string[] = ["input", "invokeModel", "body"];

/**
 * The request inside a request to Bedrock's token count. It is undefined if the value is no such
 * wrapper, or holds no JSON.
 */
export function unwrapBedrockCount(wrapper: unknown): unknown {
  const body = valueAt(wrapper, BEDROCK_COUNT_BODY);
  if (typeof body !== "string") return undefined;
  try {
    return parseJson(decodeText(bytesOf(body)));
  } catch {
    return undefined;
  }
}

/** The platform that a request is for, and the options with what its body says of the headers. */
export function resolvePlatform(
  request: unknown,
  given: CheckOptions,
): { platform?: PlatformSpec; options: CheckOptions } {
  if (!isObject(request)) return { options: given };
  const id = given.platform ?? platformShownBy(request, given);
  const platform = id && platformsOf(given.models).find((each) => each.id === id);
  if (!platform) return { options: given };

  const options = { ...given };
  const { anthropic_version: version, anthropic_beta: betas = [] } = request;
  if (platform.body_version && version !== undefined) {
    options.apiVersion = apiVersionOfBody(version);
    if (platform.headers_in_body && isStringList(betas))
      options.betas = [...(given.betas ?? []), ...betas];
  }
  return { platform, options };
}

function platformShownBy(request: JsonObject, options: CheckOptions): CheckOptions["platform"] {
  const model = request.model ?? options.model;
  if (typeof model === "string") {
    if (/^claude-[\w-]+@\d{8}$/.test(model)) return "vertex";
    if (
      /^anthropic\.claude-[a-z\d-]+$/.test(model) &&
      !/-v\d$/.test(model) &&
      request.anthropic_version === undefined
    )
      return "bedrock-mantle";
    if (/^([a-z-]+\.)?anthropic\.claude-|^arn:aws[\w-]*:bedrock:/.test(model)) return "bedrock";
  }
  // Beside the API's own name for a model, the field is more likely a misplaced header.
  if (request.model !== undefined || request.anthropic_version === undefined) return undefined;
  return platformsOf(options.models).find((each) => each.body_version === request.anthropic_version)
    ?.id;
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}

/** Whether a fault against the API's shape is in a field that the platform treats differently. */
export function isPlatformField(
  { kind, location }: Fault,
  platform: PlatformSpec | undefined,
): boolean {
  if (!platform || location.length !== 1) return false;
  const [field] = location;
  if (kind === "missing") return field === "model" && platform.body_version !== undefined;
  if (field === "user_profile_id") return platform.id.startsWith("bedrock");
  // Vertex documents betas as a header, and is reported to take them in the body too.
  const isMovedHeader = field === "anthropic_version" || field === "anthropic_beta";
  return isMovedHeader && platform.body_version !== undefined;
}
