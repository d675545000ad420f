// What passes between a gateway, a measuring upstream and the console, all in one process.
import type { CompiledTrace } from "@zerolayer/schema/context";
import type { ContextValues } from "./http/exchange.ts";
import { isObject } from "./json/values.ts";

/** Where the profiles are in a request, for an upstream that measures what they do. */
export interface Probe {
  /** The index in `system` of the request's own profile. Absent where that has no text. */
  block?: number;
  /** That profile's hash, by which the upstream finds its compiled form. */
  hash?: string;
  /** The upstream calls this before it answers, if it used that compiled form. */
  onCompiled?: (use: CompiledUse) => void;
  /** The text blocks that the profiles of single messages put into `messages`. */
  turnTexts: string[];
  /** Under `debug-verbose`: each param, and the profile's text without it. */
  without?: [param: string, text: string][];
}

export interface CompiledUse {
  /** The context tokens, and those of any text that follows them. */
  tokens: number;
  trace: CompiledTrace;
}

/** What a gateway tells a measuring upstream when it starts or reloads. */
export interface ServedProfiles {
  /** The operator's folder of profiles, if there is one. */
  folder: string | undefined;
  /** Every version. One that is worth reading ahead of its requests has its default `text`. */
  profiles: { id: string; hash: string; text?: string }[];
}

/** The length of a piece of text, and its `context_weight`. */
export type Weight = [length: number, weight: number];

/** The context values of a request to a measuring upstream, and of its answer. */
export interface MeasureContext {
  [name: string]: unknown;
  probe?: Probe;
  /** What the deltas of a whole answer would have said, had it been streamed. */
  weights?: Weight[];
}

export function measureContextOf({ context }: { context?: ContextValues }): MeasureContext {
  return context ?? {};
}

export function weightsOf(events: readonly unknown[]): Weight[] {
  return events.flatMap((event): Weight[] => {
    const { text, context_weight } = isObject(event) && isObject(event.delta) ? event.delta : {};
    const isWeighed = typeof text === "string" && typeof context_weight === "number";
    return isWeighed ? [[text.length, context_weight]] : [];
  });
}
