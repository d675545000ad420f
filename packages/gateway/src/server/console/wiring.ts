// Wires the console in, without loading it.

import type { ConsoleRoute, ConsoleSource, ScanParams } from "@zerolayer/console";
import type { CaptureConfig } from "@zerolayer/schema/gateway";
import type { HttpResponse, RequestHead } from "@zerolayer/wire/http";
import type { RequestRecord, Sink } from "../../core/record.ts";
import { Recent } from "../../sinks/recent/recent.ts";
import type { Siblings } from "../options.ts";
import type { Live } from "./live.ts";
import type { ConsoleParts } from "./open.ts";

export interface Console {
  /** Call it once a request's route is known. */
  watch(request: RequestHead, record: RequestRecord): void;
  readonly sink: Sink;
  page(request: RequestHead): Promise<HttpResponse>;
  /** The caller must have the route's scope. */
  route(id: ConsoleRoute, params: unknown): Promise<HttpResponse>;
}

const EVERYTHING: CaptureConfig = { all: true };

export function createConsole(
  parts: Omit<ConsoleParts, "scan" | "detail">,
  siblings: Siblings | undefined,
): Console {
  const { keyring, upstreams, settings } = parts;
  const recent = new Recent();
  // A gateway with no keys on the mock or the local engine is someone trying things out.
  const capture = (): CaptureConfig | undefined =>
    settings().capture ?? (!keyring && upstreams.isBuiltIn ? EVERYTHING : undefined);
  const load = () => import("./open.ts");

  let live: Live | undefined;
  const own = async (): Promise<Live> => {
    const { openLive } = await load();
    const access = () => ({ capture: capture(), hasKeys: keyring !== undefined });
    live ??= openLive(recent, access, siblings !== undefined);
    return live;
  };
  const share: Siblings["share"] =
    siblings?.share ?? ((_, ask) => async (given) => [await ask(given)]);
  const scan = share("scan", async (params: ScanParams) => (await own()).scan(params));
  const detail = share("detail", async (id: string) => (await own()).detail(id));

  let source: Partial<ConsoleSource> | undefined;
  return {
    watch: (request, record) => recent.begin(request, record, capture()),
    sink: (record) => recent.end(record),
    page: async (request) => (await load()).servePage(request),
    async route(id, params) {
      const { consoleSource, serveRoute } = await load();
      source ??= consoleSource({ ...parts, scan, detail });
      return serveRoute(source, id, params);
    },
  };
}
