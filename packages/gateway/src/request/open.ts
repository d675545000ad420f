import { ZerolayerError } from "@zerolayer/wire";
import { decompress } from "@zerolayer/wire/node";
import type { Exchange } from "../exchange.ts";
import { JsonDocument } from "../json/document.ts";
import { revise } from "../json/revise.ts";
import type { Store } from "../limits/store.ts";
import type { Call } from "../pipeline.ts";
import { asksForProfile, HEADER, headersToPassOn } from "./headers.ts";
import { checkSignature, checkStamp, refuseUnsigned } from "./signature.ts";

const ENVELOPE = /^application\/x-protobuf\b/i;

/** Reads a request's body. One that cannot be read, and need not be, is the upstream's to judge. */
export async function openCall(
  exchange: Exchange,
  counting: boolean,
  store: Store,
): Promise<Call | undefined> {
  const { request, caller } = exchange;
  const enveloped = ENVELOPE.test(request.headers["content-type"] ?? "");
  const signed = enveloped || request.headers[HEADER.signature] !== undefined;
  if (signed) await checkSignature(exchange);
  else refuseUnsigned(exchange);

  let document: JsonDocument;
  try {
    const bytes = await decompress(request);
    document = new JsonDocument(enveloped ? await openEnvelope(bytes) : bytes);
  } catch (error) {
    const needed = signed || caller.key || asksForProfile(request.headers);
    if (needed || isOverLimit(error)) throw error;
    return undefined;
  }

  let body = document.value;
  if (signed) {
    await checkStamp(body, exchange, store);
    body = revise(body, { issued_at: undefined, nonce: undefined });
  }
  return { exchange, counting, document, body, headers: headersToPassOn(request.headers) };
}

async function openEnvelope(bytes: Uint8Array): Promise<Buffer> {
  const { envelopeToJson } = await import("@zerolayer/wire/envelope");
  return Buffer.from(await envelopeToJson(bytes));
}

function isOverLimit(error: unknown): boolean {
  return (
    error instanceof ZerolayerError && ["request_too_large", "nested_too_deep"].includes(error.code)
  );
}
