import type { Policy, Profile, Rendering } from "@zerolayer/profiles";
import type { ContextValues, RequestHead } from "@zerolayer/wire/http";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { Answer } from "./answer.ts";
import type { Exchange, Settings } from "./exchange.ts";

/** A request for a message, or for its count, on its way to the upstream. */
export interface Call {
  readonly exchange: Exchange;
  readonly counting: boolean;
  /** The body's bytes as they came, which may be compressed or an envelope. */
  readonly sent: Uint8Array;
  /** The JSON that the caller sent. */
  readonly original: JsonDocument;
  /** The body as it stands. Its values are unchecked JSON, and are never changed in place. */
  readonly body: JsonDocument;
  /** The caller's headers as they stand. The upstream's client leaves out those that stay here. */
  readonly headers: RequestHead["headers"];
  /** Undefined where no profile applies. */
  readonly selection: Selection | undefined;
  /** For an upstream in this process. */
  readonly context: ContextValues | undefined;
  /** It wraps each attempt that the call leads to. */
  readonly aroundAttempt: AttemptStep | undefined;
}

/**
 * A step that runs once the upstream is chosen, and again for each retry. `send` goes to that
 * upstream alone, and has added its attempt to the record when it returns.
 */
export type AttemptStep = (
  call: Call,
  target: { upstream: string; modelId: string },
  send: (call: Call) => Promise<Answer>,
) => Promise<Answer>;

/** The profiles that apply to a call. Calls that ask for the same get the same object. */
export interface Selection {
  /** The one that the log and the metrics name. */
  readonly profile: Profile;
  /** Undefined where only messages name profiles. */
  readonly main: Rendering | undefined;
  /** The profiles of single messages, by the index of the message. */
  readonly turns: ReadonlyMap<number, Rendering>;
  /** What they require together. */
  readonly policy: Policy;
  /** The start of the prompt may differ from the last turn's, through no fault of the caller's. */
  readonly prefixMayChange: boolean;
  /** The call asks for a trace. */
  readonly debug: boolean;
}

export function newCall(
  exchange: Exchange,
  counting: boolean,
  sent: Uint8Array,
  body: JsonDocument,
): Call {
  const { headers } = exchange.request;
  exchange.record.entry?.noteBody(body);
  // Every key is here from the start, since on Node 20 a spread that adds one is slow.
  return {
    exchange,
    counting,
    sent,
    original: body,
    body,
    headers,
    selection: undefined,
    context: undefined,
    aroundAttempt: undefined,
  };
}

/** Whether a call uses no extension and no held key, and so goes on exactly as it came. */
export function isUntouched({ body, original, selection, exchange }: Call): boolean {
  return body === original && !selection && !exchange.caller.key;
}

/** Whether `cache: auto` applies. A profile's setting overrides the config's. */
export function placesMarkers(to: {
  settings: Settings;
  selection: Selection | undefined;
}): boolean {
  return (to.selection?.profile.cache ?? to.settings.cache) === "auto";
}
