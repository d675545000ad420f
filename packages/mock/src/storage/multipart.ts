import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { ApiCall } from "../api/call.ts";

/** A file of a form. It holds only as much of its start as the route keeps. */
export class ReceivedFile extends File {
  /** The size of the whole. */
  sentBytes = 0;
}

export interface FormLimits {
  /** The most bytes in all of the form's files together. */
  bytes: number;
  /** The message of the 413 for more. */
  tooLarge: string;
  /** How much of each file is kept. The rest is only counted. */
  keptBytes: number;
  maxParts: number;
}

/** What the parts' headers and the fields may add to the files. */
const OVERHEAD_BYTES = 4 * 1024 * 1024;
const MAX_FIELD_BYTES = 4096;

type Part = [name: string, value: string | ReceivedFile];

/** Reads a multipart body as it arrives. `types` are those of the route's params. */
export async function readParts(
  { request }: ApiCall,
  types: Readonly<Record<string, string>>,
  limits: FormLimits,
): Promise<Part[]> {
  const { "content-type": contentType = "", "content-length": declared } = request.headers;
  if (!/^multipart\/form-data\b/i.test(contentType)) {
    throw invalidForm("The content-type must be multipart/form-data.");
  }
  const tooLarge = () => new ZerolayerError("request_too_large", limits.tooLarge, { status: 413 });
  if (Number(declared) > limits.bytes + OVERHEAD_BYTES) throw tooLarge();

  const parts: Part[] = [];
  let fileBytes = 0;
  let refusal: ZerolayerError | undefined;
  async function* withinLimits(): AsyncIterable<Uint8Array> {
    let bytes = 0;
    for await (const chunk of request.unread ?? [request.body]) {
      bytes += chunk.length;
      if (bytes > limits.bytes + OVERHEAD_BYTES) refusal ??= tooLarge();
      if (refusal) throw refusal;
      yield chunk;
    }
  }

  try {
    const parser = Busboy({
      headers: { "content-type": contentType },
      preservePath: true,
      limits: { parts: limits.maxParts, fieldSize: MAX_FIELD_BYTES },
      // A file may come with no name, and is then known only by its field.
      isPartAFile: (field = "", _type, filename) =>
        filename !== undefined || `${types[field.replace(/\[\]$/, "")]}`.startsWith("upload"),
    });
    parser.on("partsLimit", () => {
      refusal ??= invalidForm(`The form has more than ${limits.maxParts} parts.`);
    });
    parser.on("field", (name = "", value) => parts.push([name, value]));
    parser.on("file", (name = "", stream, filename = "", _encoding, type) => {
      const kept: Uint8Array<ArrayBuffer>[] = [];
      let sentBytes = 0;
      stream.on("error", (error) => parser.destroy(error));
      stream.on("data", (chunk: Buffer) => {
        fileBytes += chunk.length;
        if (fileBytes > limits.bytes) refusal ??= tooLarge();
        // A copy, as a slice would hold on to the whole chunk.
        const room = refusal ? 0 : limits.keptBytes - sentBytes;
        if (room > 0) kept.push(new Uint8Array(chunk.subarray(0, room)));
        sentBytes += chunk.length;
      });
      stream.on("end", () => {
        parts.push([
          name,
          Object.assign(new ReceivedFile(kept, filename, { type }), { sentBytes }),
        ]);
      });
    });
    await pipeline(withinLimits, parser);
  } catch (cause) {
    if (request.signal.aborted) throw cause;
    refusal ??= invalidForm(`The body is not a whole multipart form (${messageOf(cause)}).`);
  }
  if (refusal) throw refusal;
  return parts;
}

export function invalidForm(message: string): ZerolayerError {
  return new ZerolayerError("invalid_form", message, { status: 400 });
}
