import type { Embedder, Upstream } from "@zerolayer/gateway";
import type * as Local from "@zerolayer/local";
import { ZerolayerError } from "@zerolayer/wire";

/** A variable, so that the bundler leaves the package out. It starts threads from its own files. */
const PACKAGE = "@zerolayer/local";

/** Loads the package, or says how to install it. */
export function loadLocal(): Promise<typeof Local> {
  return import(PACKAGE).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message =
      "The local engine is not installed. Run `npm run setup:local` in a clone of zerolayer and, for a CLI installed elsewhere, `npm install --no-save CLONE/packages/local` beside it.";
    throw new ZerolayerError("local_not_installed", message, { cause });
  });
}

export function startEngine(local: typeof Local, model?: string): Promise<Local.LocalEngine> {
  const { ZEROLAYER_LOCAL_MODEL, ZEROLAYER_LOCAL_THREADS = "" } = process.env;
  if (!/^\d{0,3}$/.test(ZEROLAYER_LOCAL_THREADS)) {
    const message = "ZEROLAYER_LOCAL_THREADS: Set it to a number of threads, or leave it unset.";
    throw new ZerolayerError("invalid_setting", message);
  }
  return local.createLocalEngine({
    model: model ?? (ZEROLAYER_LOCAL_MODEL || undefined),
    threads: Number(ZEROLAYER_LOCAL_THREADS),
    onDownload: local.showDownloads(process.stderr),
  });
}

/** The mock runs in front of the engine, for its journal and its control routes. */
export async function localUpstream(): Promise<Upstream> {
  const { model, handler: source, prepare, close } = await startEngine(await loadLocal());
  const { createMockHandler } = await import("@zerolayer/mock");
  console.error(`${model} answers every request, whatever model it names.`);
  return {
    handler: createMockHandler({ source }),
    async prepare(served) {
      for (const id of await prepare(served)) console.error(`${id} is served compiled.`);
    },
    close,
  };
}

export async function startEmbedder(model: string | undefined): Promise<Embedder> {
  const local = await loadLocal();
  return local.createEmbedder({ model, onDownload: local.showDownloads(process.stderr) });
}
