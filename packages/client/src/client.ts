import type { Route } from "@zerolayer/schema";
import { contextRoutes, messagesRoutes } from "@zerolayer/schema/routes";
import type { JsonObject } from "@zerolayer/wire/json";
import { batchResults } from "./batch-results.ts";
import { callJson } from "./call.ts";
import { download } from "./download.ts";
import { runTools, toolRunner } from "./loop.ts";
import { type CallOptions, type ClientOptions, settingsOf } from "./options.ts";
import { callPages } from "./pages.ts";
import type { Call } from "./request.ts";
import { openStream, parse } from "./typed/parse.ts";
import type { BetaView, Resources, StableView } from "./views.ts";

export type Client<Version extends string = string> = Resources<StableView, Version> & {
  /** The same methods, typed with the beta fields, blocks and tools, and with `betas`. */
  beta: Resources<BetaView, Version>;
};

/**
 * Makes a client for Anthropic's API, the mock or the gateway. It reads no environment variables.
 * Each method takes `CallOptions` last, and fails with a `ZerolayerError`. The options stay in
 * closures, so logging a client shows no key.
 */
export function createClient<Version extends string = string>(
  options: ClientOptions<Version>,
): Client<Version> {
  const client = { ...options };
  // A wrong option is refused here, not at the first call.
  settingsOf(client);
  const resources: JsonObject = {
    messages: {
      parse: parse.bind(undefined, client),
      runTools: runTools.bind(undefined, client),
      toolRunner: toolRunner.bind(undefined, client),
    },
  };
  for (const route of Object.values<Route>({ ...messagesRoutes, ...contextRoutes })) {
    const groups = route.name.split(".");
    const name = groups.pop() as string;
    let holder = resources;
    for (const group of groups) {
      holder[group] ??= {};
      holder = holder[group] as JsonObject;
    }
    holder[name] = methodOf(client, route);
  }
  return { ...resources, beta: resources } as unknown as Client<Version>;
}

/** A method takes the ids in its path, then its params if it has any, then options. */
function methodOf(client: ClientOptions, route: Route): (...args: unknown[]) => unknown {
  const idCount = route.path.split("{").length - 1;
  return (...args) => {
    const ids = args.splice(0, idCount);
    const params =
      route.body || route.query || route.form ? (args.shift() as JsonObject) : undefined;
    const call: Call = { client, route, ids, params, options: args[0] as CallOptions };
    if (route.framing === "sse") return openStream(call);
    if (route.framing === "jsonl") return batchResults(call);
    if (route.framing === "binary") return download(call);
    return route.paging ? callPages(call) : callJson(call);
  };
}
