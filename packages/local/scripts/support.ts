import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGateway, type Gateway } from "@zerolayer/gateway";
import { createLocalEngine, type LocalEngine, showDownloads } from "@zerolayer/local";

export function startEngine(savedBytes?: number): Promise<LocalEngine> {
  return createLocalEngine({
    model: process.env.ZEROLAYER_LOCAL_MODEL,
    threads: Number(process.env.ZEROLAYER_LOCAL_THREADS ?? 0),
    savedBytes,
    onDownload: showDownloads(process.stderr),
  });
}

export function serve(engine: LocalEngine, profiles?: string): Promise<Gateway> {
  const engines = { local: () => engine };
  return createGateway({ upstream: "local", engines, config: { profiles } });
}

export async function ask(gateway: Gateway, question: string, fields: object): Promise<Response> {
  const messages = [{ role: "user", content: question }];
  const response = await fetch(`${gateway.url}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": "test", "anthropic-version": "2023-06-01" },
    body: JSON.stringify({ model: "local", temperature: 0, messages, ...fields }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function scratchFolder(): Promise<{ path: string } & AsyncDisposable> {
  const path = await mkdtemp(join(tmpdir(), "zerolayer-"));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true }) };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
