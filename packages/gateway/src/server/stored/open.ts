// With a key file, all accounts share the gateway's upstream key, so the upstream cannot tell them
// apart. This folder serves files and batches so that each account has only its own.
// docs/guides/files.md describes what callers get.

import { messagesRoutes } from "@zerolayer/schema";
import type { HttpResponse } from "@zerolayer/wire/http";
import type { Exchange } from "../../core/exchange.ts";
import type { Send } from "../../core/pipeline.ts";
import { BatchTable } from "../../database/stored/batches.ts";
import { FileTable } from "../../database/stored/files.ts";
import { FileOwners } from "../../features/files/owners.ts";
import { admitRequest } from "../../features/limits/admit.ts";
import type { Toolbox } from "../../features/tools/toolbox.ts";
import { checkSignature } from "../../keys/signature.ts";
import type { Forwarded } from "../../upstream/client.ts";
import { entryPipeline } from "../features.ts";
import type { RouteHandler, StoredRoute } from "../forward.ts";
import { createBatch } from "./batch-create.ts";
import { collect } from "./batch-entries.ts";
import { BatchWatcher } from "./batch-watcher.ts";
import { BatchRoutes } from "./batches.ts";
import { listFiles } from "./file-list.ts";
import { FileRoutes } from "./files.ts";
import type { StoredParts } from "./parts.ts";
import { inBackground } from "./relay.ts";

const { getFile, downloadFile, getBatch, cancelBatch } = messagesRoutes;

export interface Stored {
  readonly owners: FileOwners;
  readonly handlers: Record<StoredRoute, RouteHandler>;
  /** Serves an upload whose body has not been read. */
  upload(exchange: Exchange, body: Forwarded["body"]): Promise<HttpResponse>;
  close(): void;
}

/** Starts to serve files and batches, and to follow the batches that are open. */
export function openStored(
  given: Omit<StoredParts, "batches" | "owners"> & { toolbox: Toolbox; send: Send },
): Stored {
  const { database, forwarder, store, spending, toolbox, sink, log } = given;
  const owners = new FileOwners(
    new FileTable(database),
    {
      remember: (id, upstream) => forwarder.remember(id, upstream),
      mayExist: (exchange, id) =>
        inBackground(exchange, sink, (own) => forwarder.mayHoldFile(own, id)),
    },
    log,
  );
  const parts = { ...given, owners, batches: new BatchTable(database) };
  const watcher = new BatchWatcher(parts);
  const files = new FileRoutes(owners, forwarder);
  const batches = new BatchRoutes(parts, watcher);
  // A token budget may need an entry's input counted, and that count is really sent.
  const send: Send = (call) =>
    call.counting
      ? inBackground(call.exchange, sink, (exchange) => given.send({ ...call, exchange }))
      : collect(call);
  const pipeline = entryPipeline({ send, sink, spending, toolbox, owners });

  /** Checks the signature where the key needs one, and counts the request against its limits. */
  const admitted =
    (handler: RouteHandler): RouteHandler =>
    async (exchange, body, params) => {
      if (exchange.caller.key?.require_signature) await checkSignature(exchange, body.bytes);
      await admitRequest(exchange, store);
      return handler(exchange, body, params);
    };
  return {
    owners,
    handlers: {
      uploadFile: admitted((exchange, { bytes }) => files.upload(exchange, bytes)),
      listFiles: admitted((exchange, _, query) =>
        listFiles(exchange, query, owners.table, forwarder),
      ),
      getFile: admitted((exchange, _, { file_id }) => files.read(exchange, getFile, `${file_id}`)),
      downloadFile: admitted((exchange, _, { file_id }) =>
        files.read(exchange, downloadFile, `${file_id}`),
      ),
      deleteFile: admitted((exchange, _, { file_id }) => files.delete(exchange, `${file_id}`)),
      createBatch: (exchange, body) => createBatch(exchange, body, { ...parts, pipeline, watcher }),
      listBatches: admitted((exchange, _, query) => batches.list(exchange, query)),
      getBatch: admitted((exchange, _, { message_batch_id: id }) =>
        batches.describe(exchange, getBatch, id),
      ),
      cancelBatch: admitted((exchange, _, { message_batch_id: id }) =>
        batches.describe(exchange, cancelBatch, id),
      ),
      deleteBatch: admitted((exchange, _, { message_batch_id: id }) =>
        batches.delete(exchange, id),
      ),
      getBatchResults: admitted((exchange, _, { message_batch_id: id }) =>
        batches.results(exchange, id),
      ),
    },
    async upload(exchange, body) {
      await admitRequest(exchange, store);
      return files.upload(exchange, body);
    },
    close() {
      watcher.close();
      owners.close();
    },
  };
}
