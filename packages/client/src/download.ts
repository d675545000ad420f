import { openBody } from "./body.ts";
import { type Call, prepare } from "./request.ts";

/**
 * Calls a route that answers with bytes. The response's body is read as the caller asks for it,
 * within `idleTimeout`, and fails with the client's own errors. To save a large one in Node, pass
 * the body to `writeFile` of `node:fs/promises`.
 */
export async function download(call: Call): Promise<Response> {
  const body = await openBody(prepare(call));
  const chunks = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const chunk = await body.read().catch((thrown) => {
        body.cancel();
        throw body.failure(thrown);
      });
      if (chunk) return controller.enqueue(chunk);
      controller.close();
      body.finish();
    },
    cancel: body.cancel,
  });
  return new Response(chunks, body.response);
}
