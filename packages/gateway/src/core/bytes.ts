import { ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { MAX_BODY_BYTES } from "@zerolayer/wire/protocol";

/** From this size on, a body is worth the work of keeping it small in memory, or refusing it early. */
export const LARGE_BYTES = 256 * 1024;

export function toBuffer(chunk: string | Uint8Array): Buffer {
  if (typeof chunk === "string") return Buffer.from(chunk);
  return Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
}

/** Reads an answer's body to its end, within the limit for a body. */
export async function readAll(body: HttpResponse["body"]): Promise<Buffer> {
  if (isWhole(body)) return toBuffer(body);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw answerTooLarge();
    chunks.push(toBuffer(chunk));
  }
  return Buffer.concat(chunks);
}

export function answerTooLarge(): ZerolayerError {
  const message = "The upstream sent more than 128 MB in one piece.";
  return new ZerolayerError("upstream_answer_too_large", message, { status: 502 });
}
