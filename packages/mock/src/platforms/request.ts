import { unescape as decodeSegment } from "node:querystring";
import { apiVersionOfBody, check, unwrapBedrockCount } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import { decodeText, fieldsOf, type JsonObject, listOf, parseJson } from "@zerolayer/wire/json";
import { findPlatformModel } from "@zerolayer/wire/prompt";
import { type ApiCall, report, requireVersion } from "../api/call.ts";
import { refuseGatewayFields } from "../api/gateway-only.ts";
import { excusePause } from "../model/pause.ts";
import type { PlatformRoute } from "./routes.ts";

/**
 * Checks a request under its platform's rules, and returns it as the API's own route would have
 * received it. It also sets the call's version and betas, which the body may hold.
 */
export function admitOnPlatform(call: ApiCall, route: PlatformRoute): JsonObject {
  const sent = parseJson(decodeText(call.request.body));
  // Bedrock counts the tokens of a whole request to invoke a model.
  const isWrapped = route.platform === "bedrock" && route.id === "countTokens";
  const body = isWrapped ? unwrapBedrockCount(sent) : sent;
  if (body === undefined)
    throw invalidBody(
      "input.invokeModel.body: Field required. Send the request to count there, as JSON in base64.",
    );
  refuseGatewayFields(body);
  const { anthropic_version, anthropic_beta, user_profile_id: _, ...params } = fieldsOf(body);
  const model = route.model === undefined ? params.model : decodeSegment(route.model);
  const { checking } = call;

  checking.platform = route.platform;
  if (route.platform === "foundry") {
    requireVersion(checking.apiVersion);
    if (`${model}`.startsWith("anthropic.")) checking.platform = "bedrock-mantle";
  } else {
    checking.apiVersion = apiVersionOfBody(anthropic_version);
    // Bedrock reads betas from the body alone.
    if (route.platform === "bedrock") checking.betas = [];
    if (route.model !== undefined) checking.model = `${model}`;
  }
  const { diagnostics } = check(sent, { ...checking, route: route.id });
  report(call, excusePause(call.caller, body, diagnostics));
  if (checking.model !== undefined && anthropic_version === undefined) {
    throw invalidBody(
      "anthropic_version: Field required. On this platform the URL names the model, and the body the version.",
    );
  }

  checking.betas = [...checking.betas, ...listOf(anthropic_beta).map(String)];
  params.model = findPlatformModel(`${model}`)?.id ?? model;
  if (route.stream) params.stream = true;
  return params;
}

function invalidBody(message: string): ZerolayerError {
  return new ZerolayerError("invalid_platform_body", message, { status: 400 });
}
