import type { MessagePort } from "node:worker_threads";
import type { ErrorInit, ZerolayerError } from "@zerolayer/wire";
import type { Download } from "../hub.ts";

/** What a thread offers. Each method yields until it is done, or until its signal aborts. */
export type Service = Record<
  string,
  (input: never, signal: AbortSignal) => AsyncGenerator<unknown>
>;

/** Each call has a port of its own, and closing that port cancels the call. */
export interface ThreadCall {
  method: string;
  input: unknown;
  port: MessagePort;
}

export type ThreadAnswer =
  | { value: unknown }
  | { error: { code: ZerolayerError["code"]; message: string; init: ErrorInit } }
  | { done: true };

/** What a thread says while it loads its model. */
export type Startup = { download: Download } | { failure: string } | { ready: true };
