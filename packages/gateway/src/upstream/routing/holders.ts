// A file, a skill, a batch or a container exists at one upstream, so a request that names it can go
// only there. A gateway remembers the ones that it saw being made, and those that its database has
// told it of. For any other it asks the upstreams, with the id alone.

import { messagesRoutes } from "@zerolayer/schema";
import { ZerolayerError } from "@zerolayer/wire";
import { createRouter, omit, pathOf } from "@zerolayer/wire/http";
import { isObject } from "@zerolayer/wire/json";
import { type JsonDocument, ROOT } from "@zerolayer/wire/json/document";
import { LRUCache } from "lru-cache";
import { readAll } from "../../core/bytes.ts";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { findFields } from "../../core/fields.ts";
import type { AttemptOptions } from "../client.ts";
import type { Endpoint } from "../endpoint.ts";

/** An object at an upstream. A container has no route of its own, and so no `path`. */
export interface StoredObject {
  id: string;
  path: string | undefined;
}

const OBJECT_PATH = /^\/v1\/(?:files|skills|messages\/batches)\/([\w-]{1,128})(?=\/|$)/;
const matchRoute = createRouter(messagesRoutes);
const BODY_HEADERS = new Set([
  "content-encoding",
  "content-length",
  "content-type",
  "idempotency-key",
]);
const LOOKUP: AttemptOptions = {
  isRetry: false,
  limitMs: 5000,
  startsWith: "event",
  timedOut: () =>
    new ZerolayerError(
      "upstream_timeout",
      "An upstream did not say in time whether it has what the request names.",
      { status: 504 },
    ),
};

/** The object that a route's path names, if any. */
export function objectInPath(url: string): StoredObject[] {
  const [path, id] = OBJECT_PATH.exec(pathOf(url)) ?? [];
  return id === undefined ? [] : [{ id, path }];
}

/** The objects that a message or a batch names. Anthropic's own skills are at every upstream. */
export function objectsInBody(body: JsonDocument): StoredObject[] {
  const idsAt = (field: string): unknown[] =>
    findFields(body, field).map(({ value }) => body.outline.parse(value));
  const files = idsAt("file_id").flatMap((id) => objectInPath(`/v1/files/${id}`));
  const named = files.filter(({ id }) => id !== "null");
  if (body.outline.member(ROOT, "container") === undefined) return named;
  const container = body.get("container");
  const id = isObject(container) ? container.id : container;
  const skills = idsAt("skill_id").flatMap((id) => objectInPath(`/v1/skills/${id}`));
  const own = skills.filter(({ id }) => id.startsWith("skill_"));
  return [...(typeof id === "string" ? [{ id, path: undefined }] : []), ...named, ...own];
}

export class Holders {
  #names: LRUCache<string, string> | undefined;

  remember(id: string, upstream: string): void {
    this.#names ??= new LRUCache({ max: 100_000 });
    this.#names.set(id, upstream);
  }

  nameOf(id: unknown): string | undefined {
    return typeof id === "string" ? this.#names?.get(id) : undefined;
  }

  /** Whether any of these objects is remembered, or can be looked up. */
  canLocate(objects: readonly StoredObject[]): boolean {
    return objects.some(({ id, path }) => path !== undefined || this.#names?.has(id));
  }

  /**
   * Returns the upstream that holds these objects. If none confirms it, returns the first that has
   * not denied it. If all deny it, returns the first, and the caller gets its 404.
   */
  async find(
    exchange: Exchange,
    objects: readonly StoredObject[],
    endpoints: readonly Endpoint[],
  ): Promise<Endpoint> {
    const [name, other] = new Set(objects.flatMap(({ id }) => this.#names?.get(id) ?? []));
    if (other !== undefined) {
      const message = `The request names objects that the upstreams \`${name}\` and \`${other}\` hold, and it can go to only one. Upload its files again, together.`;
      throw badRequest("no_upstream", message);
    }
    const known = endpoints.find((endpoint) => endpoint.name === name);
    const wanted = objects.find(({ path }) => path !== undefined);
    if (known || !wanted) return known ?? (endpoints[0] as Endpoint);
    return (await this.#search(exchange, wanted, endpoints)) ?? (endpoints[0] as Endpoint);
  }

  /** False if every upstream denies that it holds an object. */
  async mayExist(
    exchange: Exchange,
    object: StoredObject,
    endpoints: readonly Endpoint[],
  ): Promise<boolean> {
    if (this.#names?.has(object.id)) return true;
    return (await this.#search(exchange, object, endpoints)) !== undefined;
  }

  async #search(
    exchange: Exchange,
    wanted: StoredObject,
    endpoints: readonly Endpoint[],
  ): Promise<Endpoint | undefined> {
    let undecided: Endpoint | undefined;
    let timeout: ZerolayerError | undefined;
    for (const endpoint of endpoints) {
      const isThere = await holds(endpoint, wanted, exchange).catch((error) => {
        exchange.request.signal.throwIfAborted();
        if (error.status !== 504) return undefined;
        // The request itself would hang there for far longer.
        timeout = error;
        return false;
      });
      if (isThere === undefined) undecided ??= endpoint;
      if (!isThere) continue;
      this.remember(wanted.id, endpoint.name);
      return endpoint;
    }
    if (timeout && !undecided) throw timeout;
    return undecided;
  }
}

/** Undefined if the upstream gave no clear answer. */
async function holds(
  { client, lacks }: Endpoint,
  { id, path = "" }: StoredObject,
  exchange: Exchange,
): Promise<boolean | undefined> {
  const headers = omit(exchange.request.headers, BODY_HEADERS);
  const route = matchRoute("GET", path)?.route.name ?? "other";
  if (lacks({ route, headers, body: undefined }) !== undefined) return false;
  const request = { method: "GET", url: path, headers, body: Buffer.alloc(0) };
  const { status, body } = await client.forward(exchange, request, LOOKUP, "lookup");
  const found = idIn(await readAll(body));
  return status === 404 ? false : found === id || undefined;
}

/** The id of the object that an answer describes. */
export function idIn(body: Buffer): string | undefined {
  try {
    const { id } = JSON.parse(body.toString());
    return typeof id === "string" ? id : undefined;
  } catch {
    return undefined;
  }
}
