import { fieldsOf, isObject, type JsonObject, listOf } from "../json/values.ts";
import { createEventDecoder } from "../stream/index.ts";

/** A request for a message, with whatever else is known of it. */
export interface SentRequest {
  /** Undefined where only the answer was kept, as in a transcript. */
  body: JsonObject | undefined;
  /** For a body that names none, as on Bedrock and Vertex. */
  model?: string;
  /** Requests of different owners share no cache. */
  owner?: string;
  /** When it was sent, in milliseconds since 1970. */
  time?: number;
  /** The `usage` of its answer. */
  usage?: JsonObject;
  /** It was refused, and so never reached the cache. */
  failed?: boolean;
}

const MODEL_IN_URL = /\/models?\/([^/]+?)(?:\/invoke[\w-]*|:(?:streamR|r)awPredict)$/;

/**
 * Reads a bare request, an entry of a batch, an entry of the mock's journal, a recording, or a
 * line of a log with `request` and `response` or `sse`. Returns undefined for a call to another
 * route, such as a token count.
 */
export function readSentRequest(record: unknown): SentRequest | undefined {
  const fields = fieldsOf(record);
  if ("messages" in fields) return { body: fields };
  if (isObject(fields.params)) return { body: fields.params };

  const request = fieldsOf(fields.request);
  const response = fieldsOf(fields.response);
  const url = [request.url, fields.url, fields.path].find((each) => typeof each === "string");
  const path = url?.split("?")[0];
  const model = path && MODEL_IN_URL.exec(path)?.[1];
  if (path && (model === "count-tokens" || !(model || path.endsWith("/messages"))))
    return undefined;

  const status = response.status ?? fields.status ?? 200;
  return {
    body: fields.truncated === true ? undefined : fieldsOf(request.json ?? request),
    model: model?.replace(/%3A/gi, ":").replace(/%2F/gi, "/").replace(/%40/g, "@"),
    owner: typeof fields.caller === "string" ? fields.caller : undefined,
    time: timeOf(fields.time),
    usage: usageOf(response, fields.sse),
    failed: typeof status === "number" && status >= 400,
  };
}

/** Reads a date, or a count since 1970. As milliseconds, a count below 1e11 would be before 1974. */
function timeOf(time: unknown): number | undefined {
  if (typeof time === "number") return time < 1e11 ? time * 1000 : time;
  const parsed = typeof time === "string" ? Date.parse(time) : Number.NaN;
  return Number.isNaN(parsed) ? undefined : parsed;
}

/** A stream's first event has the counts of the prompt itself, without later calls for server tools. */
function usageOf(response: JsonObject, sse: unknown): JsonObject | undefined {
  const events = typeof sse === "string" ? firstEventIn(sse) : listOf(response.events);
  const start = fieldsOf(events.find((event) => fieldsOf(event).type === "message_start"));
  const { usage } = fieldsOf(start.message ?? response.json ?? response);
  return isObject(usage) && "cache_read_input_tokens" in usage ? usage : undefined;
}

function firstEventIn(sse: string): readonly unknown[] {
  try {
    return createEventDecoder()(`${sse.split(/\r?\n\r?\n/, 1)[0]}\n\n`);
  } catch {
    // A broken stream has no usage, and its request is still worth reading.
    return [];
  }
}
