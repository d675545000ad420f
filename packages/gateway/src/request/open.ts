import { ZerolayerError } from "@zerolayer/wire";
import { decompress, MAX_BYTES_IN_FLIGHT, overloaded } from "@zerolayer/wire/node";
import type { Exchange } from "../exchange.ts";
import { JsonDocument } from "../json/document.ts";
import { revise } from "../json/revise.ts";
import type { Store } from "../limits/store.ts";
import type { Call } from "../pipeline.ts";
import { asksForProfile, HEADER, headersToPassOn } from "./headers.ts";
import { checkSignature, checkStamp } from "./signature.ts";

const ENVELOPE = /^application\/x-protobuf\b/i;
const LIMITS = ["request_too_large", "nested_too_deep", "too_many_bytes_in_flight"];

/** Reads a request's body. One that cannot be read, and need not be, is the upstream's to judge. */
export async function openCall(
  exchange: Exchange,
  counting: boolean,
  store: Store,
): Promise<Call | undefined> {
  const { request, caller } = exchange;
  const enveloped = ENVELOPE.test(request.headers["content-type"] ?? "");
  const signed = enveloped || request.headers[HEADER.signature] !== undefined;
  if (signed || caller.key?.require_signature) await checkSignature(exchange);

  let document: JsonDocument;
  try {
    const inflated = await decompress(request);
    const bytes = enveloped ? await openEnvelope(inflated) : inflated;
    if (bytes !== request.body) hold(bytes.length, exchange);
    document = new JsonDocument(bytes);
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
  const headers = headersToPassOn(request.headers);
  // Every key is here from the start. On Node 20, a spread that adds one makes a new hidden class
  // each time, and so slows every later step.
  return {
    exchange,
    counting,
    document,
    body,
    headers,
    policy: undefined,
    debug: false,
    selection: undefined,
    tools: undefined,
    budget: undefined,
    url: undefined,
    probe: undefined,
  };
}

async function openEnvelope(bytes: Uint8Array): Promise<Buffer> {
  const { envelopeToJson } = await import("@zerolayer/wire/envelope");
  return Buffer.from(await envelopeToJson(bytes));
}

/** The server bounds the bytes that came. This bounds what they have been unpacked to. */
let unpackedBytes = 0;

function hold(size: number, { report }: Exchange): void {
  if (unpackedBytes + size > MAX_BYTES_IN_FLIGHT) throw overloaded();
  unpackedBytes += size;
  report.onEnd.push(() => {
    unpackedBytes -= size;
  });
}

function isOverLimit(error: unknown): boolean {
  return error instanceof ZerolayerError && LIMITS.includes(error.code);
}
