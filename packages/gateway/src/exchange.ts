import type { Guard, Profile } from "@zerolayer/profiles";
import type { HttpRequest } from "@zerolayer/wire/http";
import type { Caller } from "./keys/caller.ts";
import type { Settings } from "./settings.ts";
import type { ToolCallReport } from "./tools/tool.ts";
import type { Meter } from "./upstream/meter.ts";

/** A guard's matches in one request, as the metrics label them. */
export interface GuardHits {
  guard: string;
  /** What was done, which is `block` wherever a match cannot be replaced. */
  action: Guard["action"];
  direction: "input" | "output";
  count: number;
}

/** What is learnt of a request on its way, for its log line and the metrics. */
export interface Report {
  /** A name from a fixed list. */
  route: string;
  caller?: Caller;
  profile?: Profile;
  contextTokens?: number;
  contextWeight?: number;
  guardHits?: GuardHits[];
  /** One for each message asked of the upstream. */
  readonly meters: Meter[];
  readonly toolCalls: ToolCallReport[];
  /** Set once the request has been counted. It settles the tokens of its latest call. */
  settle?: () => void;
  /** The code of what went wrong. A stream can fail after its status was 200. */
  error?: string;
  /** Headers for the answer, whether that is an error or not. */
  readonly headers: Record<string, string>;
  /** Each runs once, when the answer has ended, broken or been left. */
  readonly onEnd: (() => void)[];
}

/** A request from a known caller. */
export interface Exchange {
  readonly request: HttpRequest;
  readonly caller: Caller;
  readonly settings: Settings;
  readonly report: Report;
}
