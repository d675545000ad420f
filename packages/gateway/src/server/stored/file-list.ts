// The database says which files an account has, and in what order. Their metadata comes from the
// upstreams that hold them, so a file that was deleted there is not listed.

import { messagesRoutes } from "@zerolayer/schema";
import { type HttpResponse, jsonResponse, pathOf } from "@zerolayer/wire/http";
import { type JsonObject, listOf, objectsIn } from "@zerolayer/wire/json";
import { parseBetas } from "@zerolayer/wire/protocol";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { isObjectId } from "../../core/fields.ts";
import type { FileRow, FileTable } from "../../database/stored/files.ts";
import type { Cursor } from "../../database/stored/position.ts";
import type { Forwarder } from "../../upstream/routing/forwarder.ts";
import { boundsOf, idPage, pageSizeOf } from "./paging.ts";
import { NO_BODY, readObject, withRequest } from "./relay.ts";

/** The most ids that the API takes in one request for a list. */
const MAX_IDS = 100;
/** Older SDKs send this beta. Under it the API pages files by id, and takes no `ids[]`. */
const ID_PAGING_BETA = "files-api-2025-04-14";
const PAGE_TOKEN = /^page_(\d{1,18})_([\w-]{1,128})$/;

/** Each file's metadata by its id, or else the refusal of an upstream. */
type Described = Map<unknown, JsonObject> | HttpResponse;

/** Serves `GET /v1/files`. */
export async function listFiles(
  exchange: Exchange,
  query: JsonObject,
  table: FileTable,
  forwarder: Forwarder,
): Promise<HttpResponse> {
  const { request, caller } = exchange;
  const isPagedById = parseBetas(request.headers["anthropic-beta"]).includes(ID_PAGING_BETA);
  if (query.ids !== undefined) return listByIds(exchange, query, table, forwarder);
  const limit = pageSizeOf(query.limit);
  const search = new URLSearchParams(request.url.slice(pathOf(request.url).length));
  if (!isPagedById && (search.has("after_id") || search.has("before_id"))) {
    throw badRequest(
      "invalid_cursor",
      "This list takes `page`, and neither after_id nor before_id.",
    );
  }
  const findOwn = async (id: string): Promise<FileRow | undefined> =>
    (await table.find([id])).find(({ account }) => account === caller.account);
  const bounds = await boundsOf(Object.fromEntries(search), findOwn);
  bounds.after ??= cursorOf(query.page);

  // One file more than the page holds shows whether there is a next page.
  const found: [FileRow, JsonObject][] = [];
  for (let size = limit + 1; found.length <= limit; size = MAX_IDS) {
    const rows = await table.list(caller.account, bounds, size);
    const described = await describe(exchange, rows, forwarder);
    if (!(described instanceof Map)) return described;
    for (const row of rows) {
      const file = described.get(row.id);
      if (file) found.push([row, file]);
    }
    if (rows.length < size) break;
    bounds[bounds.before ? "before" : "after"] = rows.at(-1);
  }
  const data = found.slice(0, limit).map(([, file]) => file);
  if (isPagedById) return idPage(data, found.length > limit, bounds);
  const last = found.length > limit ? found[limit - 1]?.[0] : undefined;
  return jsonResponse({ data, next_page: last ? `page_${last.position}_${last.id}` : null });
}

async function listByIds(
  exchange: Exchange,
  { ids, limit, page }: JsonObject,
  table: FileTable,
  forwarder: Forwarder,
): Promise<HttpResponse> {
  const unique = [...new Set(listOf(ids))];
  if (limit !== undefined || page || unique.length > MAX_IDS) {
    const message = `ids: Send at most ${MAX_IDS}, and neither limit nor page.`;
    throw badRequest("invalid_file_ids", message);
  }
  const { account, key } = exchange.caller;
  const wanted = unique.filter(isObjectId);
  const rows = await table.find(wanted);
  const known = new Set(rows.map(({ id }) => id));
  const elsewhere = key?.grants?.includes("files") ? wanted.filter((id) => !known.has(id)) : [];
  const places = [
    ...rows
      .filter((row) => row.account === account)
      .sort((a, b) => Number(b.position - a.position)),
    ...forwarder.upstreamsWith(exchange).flatMap(({ name: upstream }) => {
      return elsewhere.map((id) => ({ id, upstream }));
    }),
  ];
  const described = await describe(exchange, places, forwarder);
  if (!(described instanceof Map)) return described;
  const data = [...new Set(places.map(({ id }) => id))].flatMap((id) => described.get(id) ?? []);
  return jsonResponse({ data, next_page: null });
}

async function describe(
  exchange: Exchange,
  files: readonly Pick<FileRow, "id" | "upstream">[],
  forwarder: Forwarder,
): Promise<Described> {
  const described = new Map<unknown, JsonObject>();
  const { "anthropic-beta": given, ...others } = exchange.request.headers;
  const betas = parseBetas(given).filter((beta) => beta !== ID_PAGING_BETA);
  const headers = betas.length > 0 ? { ...others, "anthropic-beta": betas.join(",") } : others;
  const endpoints = forwarder.upstreamsWith(exchange);
  const names = new Set(endpoints.map(({ name }) => name));
  for (const endpoint of endpoints) {
    // A file whose upstream has been renamed is looked for at each of them.
    const here = files.filter(({ upstream }) => upstream === endpoint.name || !names.has(upstream));
    for (let start = 0; start < here.length; start += MAX_IDS) {
      const ids = here.slice(start, start + MAX_IDS).map(({ id }) => ["ids[]", id]);
      const url = `${messagesRoutes.listFiles.path}?${new URLSearchParams(ids as string[][])}`;
      const asking = withRequest(exchange, { url, headers });
      const response = await forwarder.forwardTo(asking, [endpoint], () => NO_BODY);
      if (response.status !== 200) return response;
      const [page] = await readObject(response);
      for (const file of objectsIn(page.data)) described.set(file.id, file);
    }
  }
  return described;
}

function cursorOf(page: unknown): Cursor | undefined {
  if (!page) return undefined;
  const [, position, id] = PAGE_TOKEN.exec(String(page)) ?? [];
  if (position && id) return { position: BigInt(position), id };
  const message = "page: This is not a token of this list. Take next_page from an earlier answer.";
  throw badRequest("invalid_cursor", message);
}
