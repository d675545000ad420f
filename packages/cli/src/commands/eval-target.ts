import { isOnMock, makeCacheFolder } from "@zerolayer/eval";
import { openTarget, type Target, type TargetOptions } from "@zerolayer/probe";
import { PriceList } from "@zerolayer/wire/prices";
import { localUpstream } from "../local.ts";

interface Flags extends TargetOptions {
  url?: string;
  config?: string;
  batch?: boolean;
  cacheFolder: string;
}

/** The gateway that an evaluation asks. */
interface EvalTarget extends AsyncDisposable {
  target: Target;
  /** What the question about cost calls it. */
  name: string;
  /** What is known of its setup. It enters the cache only through a hash. */
  origin: unknown;
  prices?: PriceList;
  /** Whether its upstream is known to cost nothing. */
  isFree(): Promise<boolean>;
}

/** Opens the gateway at `--url`, or else starts the folder's own in this process. */
export async function openEvalTarget(flags: Flags): Promise<EvalTarget> {
  if (flags.url === undefined) return startOwnGateway(flags);
  const target = await openTarget(flags.url, { ...flags, buffered: true });
  return {
    target,
    name: target.url.host,
    // A key's pin and grants bear on answers, and only its account can read its batches.
    origin: [target.url.href, flags.key],
    isFree: () => isOnMock(target),
    [Symbol.asyncDispose]: () => target[Symbol.asyncDispose](),
  };
}

async function startOwnGateway({
  config,
  key,
  batch,
  cacheFolder,
  timeout,
}: Flags): Promise<EvalTarget> {
  const { draftGateway, findConfig } = await import("@zerolayer/gateway");
  const mock = async () => {
    console.error("The built-in mock answers every request, so this only tries the suite out.");
    return { handler: (await import("@zerolayer/mock")).createMockHandler() };
  };
  makeCacheFolder(cacheFolder);
  const gateway = await draftGateway({
    config: findConfig(config),
    engines: { mock, local: localUpstream },
    upstreamKey: key,
    dataFolder: batch ? cacheFolder : undefined,
  });
  const target = await openTarget(gateway.url, { key: gateway.key, fetch: gateway.fetch, timeout });
  const { upstream, upstreams, tools, mcp_servers, max_turns, prices } = gateway.config;
  const localModel = process.env.ZEROLAYER_LOCAL_MODEL;
  return {
    target,
    name: "the config's upstream",
    origin: { upstream, upstreams, tools, mcp_servers, max_turns, localModel },
    prices: new PriceList([upstream?.prices, prices]),
    isFree: async () => gateway.isFree,
    [Symbol.asyncDispose]: () => gateway[Symbol.asyncDispose](),
  };
}
