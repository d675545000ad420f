import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ZerolayerError } from "@zerolayer/wire";
import { acceptConnections, listen } from "@zerolayer/wire/node";
import { type Config, readConfig, readTls } from "../config/config.ts";
import { createReloader, inTurn } from "../config/reloader.ts";
import { addressOf, type Gateway, startGateway } from "../server/gateway.ts";
import type { GatewayOptions } from "../server/options.ts";
import { findEngine, type Upstream } from "../upstream/open.ts";
import { WORKER_ENV } from "./channel.ts";

export interface ServeOptions extends GatewayOptions {
  /** How many processes serve the port. It overrides the config's. */
  workers?: number;
}

export type ServedGateway = Pick<Gateway, "url" | "config" | "reload" | "close">;

/**
 * Starts a gateway as a program's main job, in one process or several. Each worker is this same
 * program, run again with the same arguments, and in a worker the result is undefined. Workers log
 * to their standard output, which the primary copies to its own. If no worker is left and none can
 * start, the program exits with 1.
 */
export async function serveGateway(options: ServeOptions): Promise<ServedGateway | undefined> {
  const assignment = process.send && process.env[WORKER_ENV];
  if (assignment) {
    await (await import("./worker.ts")).runWorker(options, JSON.parse(assignment));
    return undefined;
  }
  const config = await readConfig(options.config ?? {});
  const count = options.workers ?? config.workers ?? 1;
  return count > 1 ? startPrimary(options, config, count) : startGateway(options, config);
}

async function startPrimary(
  options: GatewayOptions,
  config: Config,
  count: number,
): Promise<ServedGateway> {
  const { log = () => {} } = options;
  const address = { ...addressOf(options, config), tls: await readTls(config) };
  // The primary reads the files first, so that a fault in them is logged once and reaches no worker.
  const checker = await createReloader(options.config ?? {}, config, (entry) => {
    if (entry.level === "error") log(entry);
  });
  const engine = await findEngine(options.upstream, options.engines ?? {}, config)?.();
  const shared = engine && (await share(engine));
  const { Pool } = await import("./pool.ts");
  const pool = new Pool({ count, socketPath: shared?.socketPath }, log, () => {
    // A process that holds the port and answers nothing would never be restarted.
    log({ level: "error", event: "no_workers_left" });
    process.exitCode = 1;
    void close().then(() => setTimeout(process.exit, 1000).unref());
  });
  let port: { url: string; stop(): void } | undefined;
  const close = async (graceMs = 0): Promise<void> => {
    port?.stop();
    await pool.stop(graceMs);
    await shared?.close();
  };
  const reload = inTurn(async () => {
    const isDone = (await checker.reload()) && (await pool.reload());
    if (isDone) log({ level: "info", event: "reloaded" });
    return isDone;
  });
  try {
    await pool.start();
    port = await acceptConnections((socket) => pool.assign(socket), address);
    return { url: port.url, config, reload, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Serves an engine to the workers, on a socket in a folder that only this user can open. */
async function share(engine: Upstream): Promise<{ socketPath: string; close(): Promise<void> }> {
  if (engine.prepare) {
    await engine.close?.();
    const message =
      "The local engine uses every core itself, and serves one process. Leave out `workers`.";
    throw new ZerolayerError("invalid_setting", message);
  }
  const folder = await mkdtemp(join(tmpdir(), "zerolayer-"));
  const socketPath = join(folder, "upstream");
  const server = await listen(engine.handler, { socketPath });
  const close = async (): Promise<void> => {
    await server.close();
    await Promise.all([engine.close?.(), rm(folder, { recursive: true, force: true })]);
  };
  return { socketPath, close };
}
