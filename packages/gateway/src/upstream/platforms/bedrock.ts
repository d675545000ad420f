// Bedrock's runtime API. The URL names the model and says whether to stream, the body holds what the
// Claude API has in headers, and a stream is binary.
import { type HttpResponse, isAwsEventStream } from "@zerolayer/wire/http";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";
import { readAll } from "../../core/bytes.ts";
import {
  type Dialect,
  modelSegment,
  takeHeader,
  takeVersion,
  USER_PROFILE_HEADER,
} from "./dialect.ts";
import { toServerSentEvents } from "./event-stream.ts";

/** What Anthropic's SDKs put in a count. */
const COUNTED_MAX_TOKENS = 1024;

export function bedrockDialect(ownVersion: string | undefined): Dialect {
  return {
    write(request) {
      const { counting, headers, betas, body } = request;
      const url = `/model/${modelSegment(body)}`;
      const changes: JsonObject = {
        model: undefined,
        stream: undefined,
        anthropic_version: takeVersion(request, ownVersion),
      };
      if (betas.length > 0 && !body.has("anthropic_beta")) changes.anthropic_beta = betas;
      const userProfile = takeHeader(headers, USER_PROFILE_HEADER);
      if (counting) return { url: `${url}/count-tokens`, body: wrapCount(body.with(changes)) };
      if (userProfile && !body.has("user_profile_id")) changes.user_profile_id = userProfile;
      const action = body.get("stream") === true ? "invoke-with-response-stream" : "invoke";
      return { url: `${url}/${action}`, body: body.with(changes) };
    },

    read(answer, counting, redact) {
      if (counting) return readCount(answer);
      const { status, headers, body } = answer;
      if (!isAwsEventStream(headers)) return answer;
      headers["content-type"] = "text/event-stream; charset=utf-8";
      return { status, headers, body: toServerSentEvents(body, redact) };
    },
  };
}

/** Bedrock counts a whole request for a message, which needs a `max_tokens` above its thinking budget. */
function wrapCount(body: JsonDocument): Buffer {
  const { budget_tokens: budget } = fieldsOf(body.get("thinking"));
  const least = Math.max(COUNTED_MAX_TOKENS, typeof budget === "number" ? budget + 1 : 0);
  const counted = body.with({
    max_tokens: body.get("max_tokens") ?? least,
    user_profile_id: undefined,
  });
  return Buffer.from(
    `{"input":{"invokeModel":{"body":"${counted.toBuffer().toString("base64")}"}}}`,
  );
}

/** An answer that is no count is passed on as it is. */
async function readCount({ status, headers, body }: HttpResponse): Promise<HttpResponse> {
  const bytes = await readAll(body);
  try {
    const count = JsonDocument.parse(bytes);
    if (!count.has("inputTokens")) return { status, headers, body: bytes };
    const plain = count.with({ inputTokens: undefined, input_tokens: count.get("inputTokens") });
    return { status, headers, body: plain.toBuffer() };
  } catch {
    return { status, headers, body: bytes };
  }
}
