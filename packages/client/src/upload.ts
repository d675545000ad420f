import { messageOf, ZerolayerError } from "@zerolayer/wire/errors";
import type { JsonObject } from "@zerolayer/wire/json";
import { invalidOption } from "./errors.ts";
import type { Payload } from "./options.ts";

type Content = Blob | Uint8Array | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/**
 * A file to send. A `File` and a stream from `fs.createReadStream` bring their own names. For a
 * path, use `fileFromPath` from `@zerolayer/client/node`. A stream gets no retry. Browsers cannot
 * stream a request over HTTP/1.1, so there a stream is first collected into a `Blob`.
 */
export type Upload = Content | { name: string; type?: string; content: Content | string };

/** Params in which each file may be any `Upload`. */
export type WithUploads<Params> = {
  [Key in keyof Params]: Params[Key] extends Blob
    ? Upload
    : Params[Key] extends Blob[]
      ? readonly Upload[]
      : Params[Key];
};

type Piece = Content | string;

/** What the runtime reads of any kind of `Upload`. `path` and `on` are a Node stream's. */
interface Described {
  name?: string;
  type?: string;
  content?: Piece;
  path?: unknown;
  on?(event: "error", listener: () => void): unknown;
}

const isStream = (piece: Piece): piece is ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> =>
  typeof piece === "object" && (Symbol.asyncIterator in piece || "getReader" in piece);

/**
 * Writes params as `multipart/form-data`, without reading any file. If all the files are blobs or
 * bytes, the body is a `Blob`, which has a length and can be sent again. Otherwise it is a stream.
 */
export async function formOf(
  params: JsonObject,
  types: Record<string, string>,
): Promise<Payload<Blob | ReadableStream<Uint8Array>>> {
  const boundary = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const pieces: Piece[] = [];
  for (const [key, value] of Object.entries(params)) {
    const name = Array.isArray(value) ? `${key}[]` : key;
    for (const item of [value].flat()) {
      if (item === undefined || item === null) continue;
      const [more, content] = types[key]?.startsWith("upload")
        ? fileOf(key, item)
        : ["", `${item}`];
      const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quote(name)}${more}`;
      pieces.push(`${head}\r\n\r\n`, content, "\r\n");
    }
  }
  pieces.push(`--${boundary}--\r\n`);

  const headers = { "content-type": `multipart/form-data; boundary=${boundary}` };
  if (!pieces.some(isStream)) return { headers, body: new Blob(pieces as BlobPart[]) };
  const body = streamOf(pieces);
  // Browsers stream a request only over HTTP/2, if at all. They keep a large blob on disk.
  return { headers, body: "indexedDB" in globalThis ? await new Response(body).blob() : body };
}

/** The rest of a file's part headers, and its content. */
function fileOf(key: string, upload: unknown): [headers: string, content: Piece] {
  const { name, type, content: inner } = upload as Described;
  const content = inner ?? (upload as Piece);
  const isBytes = content instanceof Blob || ArrayBuffer.isView(content);
  if (!(isBytes || isStream(content) || typeof inner === "string")) {
    throw invalidOption(`${key} must be a File, bytes or a stream. For a path, use fileFromPath.`);
  }
  const own = content as Described;
  // A Node stream that fails before it is read would end the process. Reading it throws again.
  own.on?.("error", () => {});
  const filename = name ?? `${own.path ?? ""}`.replace(/.*[\\/]/s, "");
  const mediaType = (type || own.type || "application/octet-stream").replace(/[\r\n]/g, "");
  return [`; filename=${quote(filename)}\r\nContent-Type: ${mediaType}`, content];
}

/** As browsers quote a name. */
function quote(name: string): string {
  return `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
}

/** If a piece fails, so does the stream, and the server never sees the form's end. */
function streamOf(pieces: Piece[]): ReadableStream<Uint8Array> {
  const chunks = chunksOf(pieces);
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void chunks.return(),
  });
}

async function* chunksOf(pieces: Piece[]): AsyncGenerator<Uint8Array, void> {
  try {
    for (const piece of pieces) {
      const source = isStream(piece) ? piece : new Blob([piece as BlobPart]).stream();
      for await (const chunk of source as AsyncIterable<Uint8Array | string>) {
        yield typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
      }
    }
  } catch (cause) {
    throw unreadableUpload(cause);
  }
}

export function unreadableUpload(cause: unknown): ZerolayerError {
  const message = `The file to upload cannot be read (${messageOf(cause)}).`;
  return new ZerolayerError("unreadable_upload", message, { type: "invalid_request_error", cause });
}
