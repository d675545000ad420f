import { gzipSync } from "node:zlib";
import type { Operations } from "@zerolayer/schema/console";
import { paramShapes } from "@zerolayer/validate/shapes/console";
import { ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, pathOf, type RequestHead } from "@zerolayer/wire/http";
import { stringifyExact } from "@zerolayer/wire/json";
import { DOCUMENT, POLICY } from "./document.ts";

export type ConsoleRoute = keyof Operations;

/** What a server answers to each of the console's routes. The params have been checked. */
export type ConsoleSource = {
  [Id in ConsoleRoute]: (
    params: Operations[Id]["params"],
  ) => Operations[Id]["answer"] | Promise<Operations[Id]["answer"]>;
};

/** The model for examples, where a server serves any. */
export const EXAMPLE_MODEL = "claude-sonnet-5-5";

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": POLICY,
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

let gzipped: Uint8Array | undefined;

/** Answers `/_zerolayer/` and `/_zerolayer`. The page holds no data, so anyone may have it. */
export function servePage({ url, headers: asked }: RequestHead): HttpResponse {
  // The page's own addresses are relative, so that it works behind a proxy's prefix.
  if (!pathOf(url).endsWith("/")) {
    return { status: 308, headers: { location: "_zerolayer/" }, body: "" };
  }
  const headers = { ...HEADERS, "content-type": "text/html; charset=utf-8" };
  if (!/\bgzip\b/.test(asked["accept-encoding"] ?? "")) {
    return { status: 200, headers, body: DOCUMENT };
  }
  gzipped ??= gzipSync(DOCUMENT);
  return { status: 200, headers: { ...headers, "content-encoding": "gzip" }, body: gzipped };
}

/** Answers one of the routes, to a caller who may read it. It rejects with a 400 or a 404. */
export async function serveRoute(
  source: Partial<ConsoleSource>,
  id: ConsoleRoute,
  params: unknown,
): Promise<HttpResponse> {
  const answer = source[id];
  if (!answer) {
    const message = "This server has no data for that page of the console.";
    throw new ZerolayerError("route_not_found", message, { status: 404 });
  }
  const [fault] = paramShapes[id](params) ?? [];
  if (fault) {
    const message = `${fault.location.join(".")}: ${fault.message}.`;
    throw new ZerolayerError("invalid_control_request", message, { status: 400 });
  }
  // The numbers in requests and replies keep their digits.
  const body = stringifyExact(await answer(params as never));
  return { status: 200, headers: { ...HEADERS, "content-type": "application/json" }, body };
}
