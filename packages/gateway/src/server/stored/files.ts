import { messagesRoutes, type Route } from "@zerolayer/schema";
import type { HttpResponse } from "@zerolayer/wire/http";
import { forbidden } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { isObjectId } from "../../core/fields.ts";
import { type FileOwners, fileNotFound } from "../../features/files/owners.ts";
import type { Forwarded } from "../../upstream/client.ts";
import type { Forwarder } from "../../upstream/routing/forwarder.ts";
import { about, NO_BODY, readObject, unreadable, upstreamOf } from "./relay.ts";

const LISTED_AFTER_EXPIRY_MS = 30 * 86_400_000;

/** The routes for one file, as a gateway key gets them. */
export class FileRoutes {
  readonly #owners: FileOwners;
  readonly #forwarder: Forwarder;

  constructor(owners: FileOwners, forwarder: Forwarder) {
    this.#owners = owners;
    this.#forwarder = forwarder;
  }

  /** The caller learns the file's id only once the database has its owner. */
  async upload(exchange: Exchange, body: Forwarded["body"]): Promise<HttpResponse> {
    const given = await this.#forwarder.forward(exchange, body);
    if (given.status !== 200) return given;
    const [{ id, expires_at }, response] = await readObject(given);
    if (!isObjectId(id)) throw unreadable("names no file");
    const expiry = Date.parse(String(expires_at));
    const listed_until = expiry ? BigInt(expiry + LISTED_AFTER_EXPIRY_MS) : null;
    const { account } = exchange.caller;
    try {
      await this.#owners.table.add([{ id, account, upstream: upstreamOf(exchange), listed_until }]);
    } catch (error) {
      // Nobody could reach or delete a file with no owner.
      await this.#pass(exchange, messagesRoutes.deleteFile, id).catch(() => {});
      throw error;
    }
    return response;
  }

  /** Passes on a request for a file's metadata or its content. */
  async read(exchange: Exchange, route: Route, id: string): Promise<HttpResponse> {
    await this.#owners.require(exchange, [id]);
    return this.#pass(exchange, route, id);
  }

  async delete(exchange: Exchange, id: string): Promise<HttpResponse> {
    await this.#owners.require(exchange, [id]);
    if (!(await this.#owners.isOwn(exchange.caller.account, id))) {
      const message =
        "This file was not uploaded through the gateway. The grant `files` reads and uses such a file, and does not delete it.";
      throw forbidden("route_not_allowed", message);
    }
    const response = await this.#pass(exchange, messagesRoutes.deleteFile, id);
    // A failure here is harmless, since lists leave out files that the upstream has deleted.
    if (response.status === 200) await this.#owners.table.unlist(id).catch(() => {});
    return response;
  }

  async #pass(exchange: Exchange, route: Route, id: string): Promise<HttpResponse> {
    const response = await this.#forwarder.forward(about(exchange, route, id), NO_BODY);
    // An expired file is a 404 as well, and its error says so.
    const isGone = response.status === 404 && route !== messagesRoutes.downloadFile;
    if (isGone) throw fileNotFound(id);
    return response;
  }
}
