import { JsonDocument } from "@zerolayer/wire/json/document";
import { decompress, type Lease } from "@zerolayer/wire/node";
import { toBuffer } from "../core/bytes.ts";
import { type Call, newCall } from "../core/call.ts";
import type { Exchange } from "../core/exchange.ts";
import { HEADER } from "../core/headers.ts";
import type { Store } from "../core/store.ts";
import { checkSignature, checkStamp } from "../keys/signature.ts";

const ENVELOPE = /^application\/x-protobuf\b/i;
/** What a key or a value may cost once it is parsed, in the bytes of a usual body. */
const BYTES_PER_TOKEN = 32;

/** A request's body, and the memory that it holds. */
export interface Body {
  bytes: Uint8Array;
  lease: Lease;
}

/**
 * Makes a call of a request's body, or throws a 4xx. A body that cannot be read is never passed on,
 * since it may name a profile. Plain JSON gives its call at once.
 */
export function openCall(
  exchange: Exchange,
  counting: boolean,
  body: Body,
  store: Store,
): Call | Promise<Call> {
  const { headers } = exchange.request;
  const isPlain = !mustBeSigned(exchange) && headers["content-encoding"] === undefined;
  if (!isPlain) return openPacked(exchange, counting, body, store);
  return newCall(exchange, counting, body.bytes, parse(body.bytes, body.lease));
}

/** The body with its `content-encoding` undone. */
export async function inflate({ request }: Exchange, { bytes, lease }: Body): Promise<Buffer> {
  const inflated = await decompress({ url: request.url, headers: request.headers, body: bytes });
  if (inflated !== bytes) lease.add(inflated.length);
  return toBuffer(inflated);
}

function isEnvelope({ request }: Exchange): boolean {
  const type = request.headers["content-type"];
  return type !== "application/json" && ENVELOPE.test(type ?? "");
}

export function mustBeSigned(exchange: Exchange): boolean {
  const { request, caller } = exchange;
  const isSigned = request.headers[HEADER.signature] !== undefined;
  return isSigned || caller.key?.require_signature === true || isEnvelope(exchange);
}

async function openPacked(
  exchange: Exchange,
  counting: boolean,
  body: Body,
  store: Store,
): Promise<Call> {
  const isSigned = mustBeSigned(exchange);
  if (isSigned) await checkSignature(exchange, body.bytes);
  let json = await inflate(exchange, body);
  if (isEnvelope(exchange)) {
    const { envelopeToJson } = await import("@zerolayer/wire/envelope");
    json = Buffer.from(await envelopeToJson(json));
    body.lease.add(json.length);
  }
  exchange.record.capture?.noteBody(json);
  const document = parse(json, body.lease);
  const call = newCall(exchange, counting, body.bytes, document);
  if (!isSigned) return call;
  await checkStamp(document, exchange, store);
  return { ...call, body: document.with({ issued_at: undefined, nonce: undefined }) };
}

function parse(json: Uint8Array, lease: Lease): JsonDocument {
  // What a step parses, and may rewrite, counts a second time.
  let unparsed = json.length;
  const document = JsonDocument.parse(toBuffer(json), (bytes) => {
    const more = Math.min(bytes, unparsed);
    if (more > 0) lease.add(more);
    unparsed -= more;
  });
  // A body of tiny values, such as `[0,0,0]`, takes many times its size.
  const excess = document.outline.size * BYTES_PER_TOKEN - json.length;
  if (excess > 0) lease.add(excess);
  return document;
}
