import { ZerolayerError } from "@zerolayer/wire";
import {
  type Handler,
  type HttpRequest,
  type HttpResponse,
  isWhole,
  omit,
} from "@zerolayer/wire/http";
import { readAll } from "../bytes.ts";
import { JsonDocument } from "../json/document.ts";
import { type Call, isUntouched, type Send } from "../pipeline.ts";
import { Meter } from "./meter.ts";
import { watchStream } from "./stream.ts";

const OF_THE_OLD_BODY = new Set(["content-encoding", "content-length"]);

/** The pipeline's end: one call to the upstream, with a meter on it. */
export function sendTo(upstream: Handler): Send {
  return async (call) => {
    const { request, report } = call.exchange;
    const outgoing = toRequest(call);
    const meter = new Meter(call.body);
    if (!call.counting) report.meters.push(meter);

    let response: HttpResponse;
    try {
      response = await upstream(outgoing);
    } catch (error) {
      const timedOut = error instanceof ZerolayerError && error.status === 504;
      if (!request.signal.aborted && !timedOut) meter.waive();
      throw error;
    }
    const { status, body } = response;
    const headers = Object.assign({}, response.headers);
    if (status >= 300) meter.waive();
    const readable = status === 200 && (headers["content-encoding"] ?? "identity") === "identity";
    if (!readable) return { kind: "other", status, headers, body };

    if (String(headers["content-type"]).startsWith("text/event-stream")) {
      const chunks = watchStream(isWhole(body) ? [body] : body, meter, call.exchange);
      return { kind: "stream", status, headers: omit(headers, OF_THE_OLD_BODY), chunks };
    }
    const bytes = await readAll(body);
    const document = JsonDocument.from(bytes);
    if (!document) return { kind: "other", status, headers, body: bytes };
    meter.read(document.value.usage, true);
    return { kind: "json", status, headers, document, body: document.value };
  };
}

function toRequest(call: Call): HttpRequest {
  const { request, report } = call.exchange;
  const { method, body, signal } = request;
  const { url = request.url } = call;
  if (isUntouched(call)) return { method, url, headers: call.headers, body, signal };
  // The upstream gets the very text that the gateway read, with no encoding or charset to differ on.
  const headers = omit(call.headers, OF_THE_OLD_BODY);
  headers["content-type"] = "application/json";
  // An upstream that honours the key would give its first answer to each further call.
  if (report.meters.length > 0 || url !== request.url) delete headers["idempotency-key"];
  return { method, url, headers, body: call.document.write(call.body), signal, probe: call.probe };
}
