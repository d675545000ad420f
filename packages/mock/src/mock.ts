import type { Script } from "@zerolayer/schema/mock";
import { type Handler, toFetch } from "@zerolayer/wire/http";
import { type ListenOptions, listen, type RunningServer } from "@zerolayer/wire/node";
import { type ApiOptions, serveApi } from "./api/serve.ts";
import { Controls, type Core, type ScriptSource, toScript } from "./control/controls.ts";
import { CONSOLE_PREFIX, CONTROL_PREFIX, serveControls } from "./control/routes.ts";
import { behindGateway, type FrontGateway, type StartGateway } from "./gateway.ts";
import { Journal, type JournalLimits } from "./journal/journal.ts";
import { openSource, type RecordOptions } from "./record/source.ts";
import { checkedScript } from "./script/check.ts";
import { type Settings, World } from "./world.ts";

export interface HandlerOptions extends Settings, ApiOptions {
  journal?: JournalLimits;
  /** Host names under which the control routes answer, besides `localhost` and IP addresses. */
  allowedHosts?: readonly string[];
}

export interface MockOptions extends HandlerOptions, ListenOptions, RecordOptions {
  /** Scripts or their files, in order. Settings given here replace theirs. */
  script?: ScriptSource | ScriptSource[];
  /** `false` opens no socket, so the mock answers only through `fetch` and `handler`. */
  listen?: boolean;
  /** Puts a gateway in front of the mock, such as `testGateway()` of `@zerolayer/gateway`. */
  gateway?: StartGateway;
}

export interface Mock extends Controls, RunningServer {
  /** Calls the mock with no socket, whatever host the URL names. */
  fetch: typeof fetch;
  /** The mock as a handler, to embed in another server. */
  handler: Handler;
}

/** A name that never resolves, so a client that was not given the mock's `fetch` reaches nothing. */
const NO_HOST = "mock.invalid";

interface Parts {
  core: Core;
  controls: Controls;
  api: Handler;
  control: Handler;
  allowedHosts: string[];
}

function assemble(options: HandlerOptions, scripts: Script[], scheme: string): Parts {
  const {
    asOf,
    trustSignatures,
    source,
    journal: limits,
    allowedHosts: moreHosts = [],
    ...settings
  } = options;
  const world = new World();
  const journal = new Journal(limits);
  const initial = [...scripts, checkedScript({ version: 1, ...settings })];
  const core = { world, journal, initial };
  const controls = new Controls(core);
  controls.reset();

  const api = serveApi(world, journal, { asOf, trustSignatures, source }, scheme);
  const allowedHosts = [NO_HOST, ...moreHosts];
  const control = serveControls(controls, journal, allowedHosts, !source);
  return { core, controls, api, control, allowedHosts };
}

function route({ control, api }: Pick<Parts, "control" | "api">): Handler {
  const handler: Handler = (request) =>
    (request.url.startsWith(CONTROL_PREFIX) ? control : api)(request);
  handler.leavesUnread = api.leavesUnread;
  return handler;
}

function openGateway(start: StartGateway, parts: Parts, asOf?: string): Promise<FrontGateway> {
  // This second mock has none of the test's files or signatures, so it must take them on trust.
  const lenient = { asOf, trust_ids: true, trustSignatures: true };
  const counter = createMockHandler({ ...lenient, journal: { entries: 1 } });
  return behindGateway(start, { api: parts.api, counter }, parts.core, parts.allowedHosts);
}

/** The bare handler, for a server that only needs answers. */
export function createMockHandler(options: HandlerOptions = {}): Handler {
  return route(assemble(options, [], "http"));
}

/** Starts a mock on a free port of 127.0.0.1. Its `url` is a base URL for the official SDKs. */
export async function createMock(options: MockOptions = {}): Promise<Mock> {
  const {
    port,
    host,
    tls,
    script = [],
    listen: listens = true,
    record,
    recordTo,
    replay,
    gateway: startGateway,
    ...rest
  } = options;
  const scripts = await Promise.all([script].flat().map(toScript));
  const scheme = tls ? "https" : "http";
  const scripted = scripts.length > 0 || rest.reply !== undefined;
  const source = (await openSource({ record, recordTo, replay }, scripted, scheme)) ?? rest.source;
  const parts = assemble({ ...rest, source }, scripts, scheme);
  const gateway = startGateway && (await openGateway(startGateway, parts, rest.asOf));
  // A gateway's console shows more than the mock's: what callers sent, and what it refused.
  const control: Handler = (request) =>
    gateway && request.url.startsWith(CONSOLE_PREFIX)
      ? gateway.handler(request)
      : parts.control(request);
  const handler = route({ control, api: gateway?.handler ?? parts.api });

  let server: RunningServer | undefined;
  const close = async (graceMs?: number): Promise<void> => {
    await server?.close(graceMs);
    await gateway?.close();
  };
  try {
    if (listens) server = await listen(handler, { port, host, tls });
  } catch (error) {
    await close();
    throw error;
  }
  return Object.assign(parts.controls, {
    url: server?.url ?? `http://${NO_HOST}`,
    fetch: toFetch(handler),
    handler,
    close,
    [Symbol.asyncDispose]: () => close(),
  });
}
