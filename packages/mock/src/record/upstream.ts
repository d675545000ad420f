import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { randomId, ZerolayerError } from "@zerolayer/wire";
import { type HttpRequest, NOT_FOR_UPSTREAM, omit } from "@zerolayer/wire/http";

/** Sends requests to a base URL. It follows no redirect, never retries, and waits as the caller does. */
export function connectTo(address: string): (request: HttpRequest) => Promise<IncomingMessage> {
  const base = URL.canParse(address) ? new URL(address) : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password || base.search) {
    const message =
      "The address to record from must be an http or https base URL with no credentials or query, such as https://api.anthropic.com.";
    throw new ZerolayerError("invalid_record_url", message);
  }
  const prefix = base.pathname.replace(/\/+$/, "");
  const via = `1.1 ${randomId("zerolayer")}`;

  return async ({ method, url, headers: sent, body, signal }) => {
    if (!url.startsWith("/"))
      throw refusal("invalid_path", "The mock is no HTTP proxy. Use it as the base URL.", 400);
    if (sent.via?.includes(via))
      throw refusal(
        "record_loop",
        `${base.origin} leads back to this mock. Record from another address.`,
      );
    const headers = {
      ...omit(sent, NOT_FOR_UPSTREAM),
      "accept-encoding": "identity",
      via: sent.via ? `${sent.via}, ${via}` : via,
    };
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      (base.protocol === "https:" ? https : http)(
        base,
        { method, path: prefix + url, headers, signal },
        resolve,
      )
        .on("error", (cause: NodeJS.ErrnoException) => {
          const message = `The connection to ${base.origin} failed (${cause.code}), so nothing was recorded. Check the address, and try again.`;
          reject(
            signal.aborted
              ? cause
              : new ZerolayerError("upstream_failed", message, { status: 502, cause }),
          );
        })
        .end(body);
    });
    const problem = problemWith(answer, base.origin);
    if (!problem) return answer;
    answer.destroy();
    throw problem;
  };
}

function problemWith(
  { statusCode = 0, headers }: IncomingMessage,
  origin: string,
): Error | undefined {
  // Passed on, a redirect would have the client take its key there, and later go online in replay.
  if (statusCode >= 300 && statusCode < 400 && headers.location) {
    const target = headers.location.replace(/\?.*/, "");
    return refusal(
      "redirect_refused",
      `${origin} redirects to ${target}, and the mock follows no redirect. If you trust that address, record from it.`,
    );
  }
  if ((headers["content-encoding"] ?? "identity") === "identity") return undefined;
  return refusal(
    "answer_compressed",
    `${origin} compressed its answer, though it was asked not to. Record from an address that honours accept-encoding.`,
  );
}

/** A failure that would only come again. */
export function refusal(code: string, message: string, status = 502): ZerolayerError {
  return new ZerolayerError(code, message, { status, headers: { "x-should-retry": "false" } });
}
