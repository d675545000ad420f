// An upload may be 500 MB, so the mock reads it as it arrives and never holds it whole.

import { messagesRoutes, type Route } from "@zerolayer/schema";
import {
  createRouter,
  type Handler,
  type HttpRequest,
  type HttpResponse,
  type RequestHead,
} from "@zerolayer/wire/http";
import { withoutFoundryPrefix } from "../platforms/routes.ts";

/** How much of an upload the journal gets. */
const START_BYTES = 64 * 1024;

const forms = Object.entries<Route>(messagesRoutes).filter(([, { form }]) => form);
const matchForm = createRouter(Object.fromEntries(forms));

/** A compressed upload is read whole, like any other body. */
export function isUpload({ method, url, headers }: RequestHead): boolean {
  const isForm = /^multipart\//i.test(headers["content-type"] ?? "");
  // The router throws on a broken escape, which is the simulator's to refuse. No id has one.
  return (
    isForm &&
    !headers["content-encoding"] &&
    !!matchForm(method, withoutFoundryPrefix(url).replaceAll("%", "_"))
  );
}

/** Calls the handler with the upload's start as `body`, and with all of it still in `unread`. */
export async function withStart(
  { method, url, headers, signal, context }: HttpRequest,
  whole: AsyncIterable<Uint8Array>,
  handler: Handler,
): Promise<HttpResponse> {
  const chunks = whole[Symbol.asyncIterator]();
  const read: Uint8Array[] = [];
  let length = 0;
  async function* again(): AsyncIterable<Uint8Array> {
    yield* read;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  try {
    while (length <= START_BYTES) {
      const { done, value } = await chunks.next();
      if (done) break;
      read.push(value);
      length += value.length;
    }
    const body = Buffer.concat(read, Math.min(length, START_BYTES));
    const unread = length > START_BYTES ? again() : undefined;
    return await handler({ method, url, headers, signal, context, body, unread });
  } finally {
    // After a refusal, this lets the transport discard the rest. A read may still be waiting.
    chunks.return?.().catch(() => {});
  }
}
