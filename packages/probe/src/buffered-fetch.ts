import type { ClientOptions } from "@zerolayer/client";
import type { Dispatcher } from "undici";

/**
 * A `fetch` for the client that reads each answer whole. For a short answer, most of the time of the
 * standard one goes into web streams, so this makes a stream only if `body` is asked for. Its answers
 * have just the members that the client reads.
 */
export function bufferedFetch(dispatcher: Dispatcher): NonNullable<ClientOptions["fetch"]> {
  return async (url, { method = "GET", headers, body, signal }) => {
    const { origin, pathname, search } = new URL(url);
    const answer = await dispatcher.request({
      ...{ origin, path: pathname + search, method, signal },
      headers: headers as Record<string, string>,
      body: body as string | Uint8Array | undefined,
    });
    const bytes = Buffer.from(await answer.body.arrayBuffer());
    const { statusCode: status } = answer;
    let stream: Response["body"] | undefined;
    return {
      status,
      ok: status >= 200 && status < 300,
      headers: new Headers(answer.headers as Record<string, string>),
      text: async () => bytes.toString(),
      get body() {
        stream ??= new Response(bytes).body;
        return stream;
      },
    } as Response;
  };
}
