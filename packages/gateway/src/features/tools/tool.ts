import type { JsonObject } from "@zerolayer/wire/json";
import type { TraceContext } from "../../core/trace.ts";

/** No more than this is read of a result. The summary of a longer one says so. */
export const MAX_READ_BYTES = 8 * 1024 * 1024;

/** An MCP message cannot be read in part, so one over this ends its connection. */
export const MAX_MESSAGE_BYTES = 4 * MAX_READ_BYTES;

/** What a module tool's function gets besides its arguments. */
export interface ToolContext {
  /** Aborts when the call's time is up, or the caller has left. */
  signal: AbortSignal;
  /** The account of the caller's key. */
  account: string;
  /** The tool's `settings`, with secrets filled in. */
  settings: Readonly<Record<string, string>>;
  /** While the gateway traces, the headers that make a request a child of this call's span. */
  trace?: Readonly<TraceContext>;
}

export interface Output {
  /** Each becomes one text block. */
  texts: string[];
  /** JSON that follows the texts. It is summarised apart from them, so that neither hides the other. */
  structured?: string;
  isError?: boolean;
  /** There was more than `MAX_READ_BYTES`. */
  isCut?: boolean;
}

/** Gets arguments that fit the schema. What it throws becomes an error result. */
export type Invoke = (input: JsonObject, context: Omit<ToolContext, "settings">) => Promise<Output>;

/** What the upstream is told. It never changes while the gateway runs. */
export interface Definition {
  name: string;
  description?: string;
  input_schema: JsonObject;
}

export interface Tool {
  definition: Definition;
  invoke: Invoke;
  /** Why these arguments do not fit the schema, if they do not. */
  faultIn(input: JsonObject): string | undefined;
  timeoutSeconds: number;
  idempotent: boolean;
  summarize: boolean;
  /** Takes the gateway's secrets out of a text. */
  scrub(text: string): string;
}

export type Tools = ReadonlyMap<string, Tool>;
