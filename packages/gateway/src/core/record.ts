// What happened to one request. Features and the upstream's client write it while the request
// runs. When it has ended, sinks such as the log and the metrics read it. It holds no prompt, no
// answer and no secret. Times are by `performance.now()`.

import type { Guard, Policy, Profile } from "@zerolayer/profiles";
import type { KeyRecord } from "@zerolayer/schema/gateway";
import type { ZerolayerError } from "@zerolayer/wire";
import type { ContextValues, HttpResponse, RequestHead } from "@zerolayer/wire/http";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { CompiledUse } from "@zerolayer/wire/measure";
import type { Cost, Usage } from "@zerolayer/wire/prices";
import type { Assignment } from "./rollout.ts";
import type { Trace } from "./trace.ts";

export interface RequestRecord {
  /** A name from a fixed list, such as `messages.create`. */
  route: string;
  readonly startedAt: number;
  /** These three are set when the request ends. */
  endedAt: number;
  status: number;
  requestId: string;
  /** The code of what went wrong. A stream can fail after its status was 200. */
  error: ZerolayerError["code"] | undefined;
  /** The entry of the key that was sent, even if that was refused. */
  key: KeyRecord | undefined;
  /** Whether a limit in dollars applies. */
  hasSpendLimit: boolean;
  profile: Profile | undefined;
  /** The profiles' share of one attempt's input. */
  contextTokens: number | undefined;
  /** How far the profile moved the answer, if the upstream measures that. */
  contextWeight: number | undefined;
  /** Undefined while tracing is off. */
  trace: Trace | undefined;
  /** Set if the local engine put context tokens in place of the profile's text. */
  compiled: CompiledUse | undefined;
  readonly attempts: Attempt[];
  readonly retryEvents: RetryEvent[];
  readonly toolCalls: ToolCallRecord[];
  readonly guardHits: GuardHits[];
  /** When each of those first matched. */
  readonly guardTimes: number[];
  /** Undefined with no database, and until the caller is known. */
  entry: LedgerEntry | undefined;
  /** Undefined unless the console may show this request's prompts. */
  capture: Capture | undefined;
}

/** Keeps a request's bodies for the console, apart from the record, which holds none. */
export interface Capture {
  /** The caller's body. A later call gives it with its encoding undone. */
  noteBody(bytes: Uint8Array): void;
  /** Until this is called, nothing says how the bodies must be redacted. */
  noteProfiles(profiles: readonly Profile[], policy: Policy | undefined): void;
  noteAttempt(attempt: Attempt, head: Omit<RequestHead, "signal">, body: JsonDocument): void;
  /** Of the last answer of an upstream in this process. */
  context: ContextValues | undefined;
  /** The answer that the caller gets. The chunks of a stream follow. */
  noteAnswer(response: HttpResponse): void;
  noteChunk(chunk: string | Uint8Array): void;
}

/** A request's rows in the ledger, which unlike other sinks must not wait for the request to end. */
export interface LedgerEntry {
  /** Takes the model and the end user from the body of a message or a count. */
  noteBody(body: JsonDocument): void;
  /** The request's place in each rollout that it is evidence about. Nearly always there is none. */
  readonly assignments: readonly Assignment[];
  noteAssignment(assignment: Assignment): void;
  /** Puts on disk whatever is new in the record's attempts. It is cheap if nothing is, and never throws. */
  save(): void;
}

/** One call to an upstream. */
export interface Attempt {
  readonly upstream: string;
  /** A lookup asks whether the upstream holds a file, a skill or a batch. */
  readonly purpose: "message" | "count" | "forward" | "lookup";
  /** It sends again what the attempt before it sent. */
  readonly isRetry: boolean;
  /** As the request names it. It comes from the caller, and so may hold anything. */
  readonly model: string | undefined;
  /** What the upstream was asked for, which the config or a platform may have changed. */
  readonly upstreamModel: string | undefined;
  /** The model that did the work, by the model table's id if it has one. It is set with `usage`. */
  servedModel: string | undefined;
  readonly startedAt: number;
  firstTokenAt: number | undefined;
  endedAt: number | undefined;
  /** The upstream's own status, once it has sent one. */
  status: number | undefined;
  /** Undefined while the attempt is open. */
  outcome: Outcome | undefined;
  /** Undefined where nothing is billed. */
  usage: Usage | undefined;
  /** The cost of `usage`. An unpriced model has none, or an estimate under a dollar limit. */
  cost: Cost | undefined;
  /** The id of the container that the answer names. */
  container: string | undefined;
  /** The model refused to answer. It is looked for only in a request that has an assignment. */
  isRefusal: boolean;
}

export type Outcome =
  /** The whole answer came. */
  | "answered"
  /** The upstream answered with an error status, or its stream began with an error. */
  | "refused"
  /** The request was never sent, as when the connection failed to open. */
  | "unreachable"
  /** The request was sent, and no answer came in time, or a 504 did. It is possibly billed. */
  | "lost"
  /** The answer began, and then stalled, broke off or ended in an error event. */
  | "broken"
  /** The caller left, or the gateway stopped reading. */
  | "abandoned";

/** What the gateway did about a failed attempt. */
export interface RetryEvent {
  /** The upstream whose attempt failed. For `recovered`, the one that then answered. */
  upstream: string;
  event: "retried" | "recovered" | "over_budget" | "attempts_spent" | "deadline_passed";
}

/** One call of a gateway tool. */
export interface ToolCallRecord {
  tool: string;
  outcome: "ok" | "error" | "invalid" | "timeout" | "cancelled";
  startedAt: number;
  seconds: number;
}

/** The matches of one guard, in one direction, about which the same thing was done. */
export interface GuardHits {
  guard: string;
  /** It is `block` wherever a match could not be replaced. */
  action: Guard["action"];
  direction: "input" | "output";
  count: number;
}

/** Reads the record of each request that has ended. It must not throw, or change the record. */
export type Sink = (record: Readonly<RequestRecord>) => void;

/** The name of the built-in mock as a lone upstream. What it answers costs no real money. */
export const MOCK = "mock";

/** The status of a request whose caller left before it had one, as nginx logs it. It is never sent. */
export const LEFT_STATUS = 499;

/** The route of the calls that the gateway makes for itself, with no caller waiting. */
export const BACKGROUND = "background";

export function newRecord(route: string): RequestRecord {
  return {
    route,
    startedAt: performance.now(),
    endedAt: 0,
    status: 0,
    requestId: "",
    error: undefined,
    key: undefined,
    hasSpendLimit: false,
    profile: undefined,
    contextTokens: undefined,
    contextWeight: undefined,
    trace: undefined,
    compiled: undefined,
    attempts: [],
    retryEvents: [],
    toolCalls: [],
    guardHits: [],
    guardTimes: [],
    entry: undefined,
    capture: undefined,
  };
}

const POLLED = new Set(["health", "readiness", "metrics", "control"]);

export function isPolled({ route }: Readonly<RequestRecord>): boolean {
  return POLLED.has(route);
}

/** Of the routes that are polled, only failures are logged and counted. */
export function isQuietPoll({ route, status }: Readonly<RequestRecord>): boolean {
  return status === 200 && POLLED.has(route);
}

/** Whether sending the request again would run a tool again, or pay for a second answer. */
export function hasCostSomething({ attempts, toolCalls }: RequestRecord): boolean {
  return toolCalls.length > 0 || attempts.some(isPaid);
}

/** Whether the upstream began a message. */
export function isPaid({ purpose, status, outcome }: Attempt): boolean {
  return purpose === "message" && status === 200 && outcome !== "refused";
}

/** The attempts of the first call for a message from an index on: its first try, and its retries. */
export function triesOfCall(attempts: readonly Attempt[], from: number): Attempt[] {
  const messages = attempts.filter(({ purpose }, index) => index >= from && purpose === "message");
  const nextCall = messages.findIndex(({ isRetry }, index) => index > 0 && !isRetry);
  return nextCall === -1 ? messages : messages.slice(0, nextCall);
}
