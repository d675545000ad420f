// Bedrock, Vertex AI and Foundry serve the Messages API under other paths, and move some of a
// request's fields between its body, its URL and its headers.

import type { SpecPlatform } from "@zerolayer/schema/models";
import { pathOf, type RequestHead } from "@zerolayer/wire/http";

/** What a platform's URL says of a request. */
export interface PlatformRoute {
  platform: SpecPlatform;
  id: "createMessage" | "countTokens";
  /** Still percent-encoded. It is undefined where the body names the model. */
  model?: string;
  /** It is undefined where the body says whether to stream. */
  stream?: boolean;
}

const BEDROCK = /^\/model\/(.+)\/(invoke|invoke-with-response-stream|count-tokens)$/;
const VERTEX =
  /^(?:\/v1)?\/projects\/[^/]+\/locations\/[^/]+\/publishers\/anthropic\/models\/([^/]+)(?::|%3A)(?:raw|streamRaw)Predict$/;
/** Bedrock Mantle has the same paths as Foundry. Only its model ids tell it apart. */
const FOUNDRY = /^\/anthropic\/v1\/messages(\/count_tokens)?$/;

export function platformRouteOf({ method, url }: RequestHead): PlatformRoute | undefined {
  if (method !== "POST" || url.startsWith("/v1/messages")) return undefined;
  const path = pathOf(url);
  const [, bedrockModel, action] = BEDROCK.exec(path) ?? [];
  if (bedrockModel) {
    const id = action === "count-tokens" ? "countTokens" : "createMessage";
    const stream = action === "invoke-with-response-stream";
    return { platform: "bedrock", id, model: bedrockModel, stream };
  }
  const model = VERTEX.exec(path)?.[1];
  if (model === "count-tokens") return { platform: "vertex", id: "countTokens" };
  if (model) return { platform: "vertex", id: "createMessage", model };
  const foundry = FOUNDRY.exec(path);
  return foundry
    ? { platform: "foundry", id: foundry[1] ? "countTokens" : "createMessage" }
    : undefined;
}

/**
 * The caller's name in Azure's `api-key` header, or in an AWS signature, which is not verified.
 * Claude Platform on AWS takes a signature on the API's own routes.
 */
export function platformKeyOf({ url, headers }: RequestHead): string | undefined {
  const signer = /^AWS4-\S+ Credential=([^/\s]+)/.exec(headers.authorization ?? "")?.[1];
  return (url.startsWith("/anthropic/") && headers["api-key"]) || signer;
}

/** Foundry serves files and skills as the API does, under its prefix. Other URLs come back as they are. */
export function withoutFoundryPrefix(url: string): string {
  return /^\/anthropic\/v1\/(files|skills)\b/.test(url) ? url.slice("/anthropic".length) : url;
}
