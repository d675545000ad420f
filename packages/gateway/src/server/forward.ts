// Without a key file, the routes that the gateway does not serve itself are passed on. With one, files
// and batches are served by the folder `stored`, and the rest are closed.

import { isUtf8 } from "node:buffer";
import { type HttpResponse, pathOf, type RequestHead } from "@zerolayer/wire/http";
import type { JsonObject } from "@zerolayer/wire/json";
import { forbidden } from "../core/errors.ts";
import type { Exchange } from "../core/exchange.ts";
import { hasProfileHeader, isContextVersion } from "../core/headers.ts";
import { NEEDS_DATABASE } from "../database/open.ts";
import { namesProfile, notApplied } from "../features/profiles/misplaced.ts";
import { type Body, inflate } from "./open-call.ts";

export type RouteHandler = (
  exchange: Exchange,
  body: Body,
  params: JsonObject,
) => HttpResponse | Promise<HttpResponse>;

const STORED_ROUTES = [
  "uploadFile",
  "listFiles",
  "getFile",
  "downloadFile",
  "deleteFile",
  "createBatch",
  "listBatches",
  "getBatch",
  "cancelBatch",
  "deleteBatch",
  "getBatchResults",
] as const;

/** The routes of files and batches. */
export type StoredRoute = (typeof STORED_ROUTES)[number];

export function isStoredRoute(id: string | undefined): id is StoredRoute {
  return STORED_ROUTES.includes(id as StoredRoute);
}

export function noOwners(): Error {
  const message = `With a gateway key, files and batches are served only where the gateway can record who owns them. ${NEEDS_DATABASE}`;
  return forbidden("route_not_allowed", message);
}

const UPLOAD_PATH = /^\/v1\/(files|skills(\/[\w-]+\/versions)?)$/;

/** An upload is a file and no prompt, so it is streamed through unread. */
export function isUpload({ url, headers }: RequestHead): boolean {
  const isForm = /^multipart\/form-data\b/i.test(headers["content-type"] ?? "");
  return isForm && UPLOAD_PATH.test(pathOf(url));
}

/** Any other route is a way to a model, or to stored data, that no profile or key would see. */
export function refuseClosedRoute({ caller, request: { headers } }: Exchange): void {
  if (caller.key) throw routeNotAllowed("With a gateway key", "files, batches, ");
  if (hasProfileHeader(headers) || isContextVersion(headers))
    throw routeNotAllowed("Under a profile");
}

/** A lax upstream would ignore the profile, and answer as if it had applied. */
export async function refuseProfileInBody(exchange: Exchange, body: Body): Promise<void> {
  const isFile = UPLOAD_PATH.test(pathOf(exchange.request.url)) && !isUtf8(body.bytes);
  if (body.bytes.length === 0 || isFile || !namesProfile(await inflate(exchange, body))) return;
  if (exchange.record.route === "messages.batches.create") throw routeNotAllowed("Under a profile");
  const cure = "Post it to /v1/messages, spelt exactly so.";
  throw notApplied(
    `The body names a profile, its params or a budget, and this path applies none. ${cure}`,
  );
}

/** An upstream may resolve `..` or `%2F` in a model's id, and so land on another route. */
export function isPlainModelId(id: unknown): boolean {
  return typeof id === "string" && /^\w[\w.:@/-]*$/.test(id) && !id.includes("..");
}

function routeNotAllowed(condition: string, alsoServed = ""): Error {
  const message = `${condition}, the gateway serves only /v1/messages, /v1/messages/count_tokens, ${alsoServed}/v1/models and its own routes.`;
  return forbidden("route_not_allowed", message);
}
