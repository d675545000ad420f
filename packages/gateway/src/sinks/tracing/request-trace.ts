import {
  type Attributes,
  type Context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import type { Policy } from "@zerolayer/profiles";
import type { RequestHead } from "@zerolayer/wire/http";
import type { JsonObject } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { HEADER } from "../../core/headers.ts";
import type { Attempt, RequestRecord, ToolCallRecord } from "../../core/record.ts";
import type { GuardStage, Trace, TraceContext } from "../../core/trace.ts";
import {
  attemptEnding,
  attemptOpening,
  type Description,
  type FindUpstream,
  parametersOf,
  requestOf,
  toolCallOf,
} from "./attributes.ts";
import { Content } from "./content.ts";
import { GuardRuns } from "./guard-runs.ts";
import type { Provider } from "./provider.ts";
import { Scrubber } from "./scrubber.ts";

const W3C = new W3CTraceContextPropagator();

/** A record's trace, unless tracing is off or the sampler has left this request out. */
export function traceOf({ trace }: Readonly<RequestRecord>): RequestTrace | undefined {
  return trace instanceof RequestTrace && trace.isSampled ? trace : undefined;
}

/**
 * The spans of one request. Those of attempts and tool calls start with their work, because their
 * ids go out with it. All are ended together, with the times and the outcomes in the record.
 */
export class RequestTrace implements Trace {
  readonly traceId: string;
  readonly spanId: string;
  readonly isSampled: boolean;
  readonly scrubber: Scrubber;
  /** Undefined unless content is wanted. */
  readonly content: Content | undefined;
  readonly #tracer: Tracer;
  readonly #findUpstream: FindUpstream;
  readonly #request: RequestHead;
  readonly #record: RequestRecord;
  /** Turns the record's times into wall-clock times. One reading keeps spans inside their parent. */
  readonly #clockOffset = Date.now() - performance.now();
  readonly #root: Span;
  readonly #inRoot: Context;
  readonly #attempts = new Map<Attempt, Span>();
  readonly #toolCalls: { entry: ToolCallRecord; id: unknown; span: Span; startedAt: number }[] = [];
  readonly #guardRuns: GuardRuns;

  constructor(
    { tracer, contentLength }: Provider,
    findUpstream: FindUpstream,
    request: RequestHead,
    record: RequestRecord,
  ) {
    this.#tracer = tracer;
    this.#findUpstream = findUpstream;
    this.#request = request;
    this.#record = record;
    // A malformed `traceparent` gives no parent, and so a new trace.
    const parent = W3C.extract(ROOT_CONTEXT, request.headers, defaultTextMapGetter);
    this.#root = this.#start(SpanKind.SERVER, record.startedAt, parent);
    this.#inRoot = trace.setSpan(ROOT_CONTEXT, this.#root);
    ({ traceId: this.traceId, spanId: this.spanId } = this.#root.spanContext());
    this.isSampled = this.#root.isRecording();
    this.scrubber = new Scrubber(request.headers);
    this.content = contentLength ? new Content(contentLength, this.scrubber) : undefined;
    this.#guardRuns = new GuardRuns(record);
  }

  beginAttempt(attempt: Attempt, headers: Record<string, string>, body?: JsonDocument): void {
    const span = this.#start(SpanKind.CLIENT, attempt.startedAt);
    // The caller's own may be here, and belongs to no trace if its `traceparent` was malformed.
    if ("tracestate" in headers) delete headers.tracestate;
    Object.assign(headers, contextOf(span));
    if (!this.isSampled) return;
    this.#attempts.set(attempt, span);
    describe(span, attemptOpening(attempt, this.#findUpstream(attempt.upstream), this.scrubber));
    if (!body || attempt.purpose !== "message") return;
    const conversation = this.scrubber.label(this.#request.headers[HEADER.conversation]);
    if (conversation) span.setAttribute("gen_ai.conversation.id", conversation);
    this.annotate(attempt, () => parametersOf(body));
    this.annotate(attempt, () => this.content?.ofRequest(body));
  }

  beginToolCall(entry: ToolCallRecord, { id }: JsonObject): TraceContext {
    const startedAt = performance.now();
    const span = this.#start(SpanKind.INTERNAL, startedAt);
    this.#toolCalls.push({ entry, id, span, startedAt });
    return contextOf(span);
  }

  beginGuards(stage: GuardStage, policy: Policy): () => void {
    this.content?.withholdExemptCalls(policy);
    return this.#guardRuns.begin(stage, policy);
  }

  /**
   * Adds attributes to an attempt's span. If `read` throws on a malformed body, nothing is added.
   */
  annotate(attempt: Attempt, read: () => Attributes | undefined): void {
    try {
      this.#attempts.get(attempt)?.setAttributes(read() ?? {});
    } catch {
      // Whether the body is valid is for the upstream and the caller to say.
    }
  }

  /** Call it once, when the record is complete. */
  end(): void {
    const record = this.#record;
    for (const [attempt, span] of this.#attempts) {
      this.#end(span, attemptEnding(attempt), attempt.endedAt ?? record.endedAt);
    }
    for (const { entry, id, span, startedAt } of this.#toolCalls) {
      const endedAt = entry.seconds ? startedAt + entry.seconds * 1000 : record.endedAt;
      this.#end(span, toolCallOf(entry, this.scrubber.label(id)), endedAt);
    }
    for (const run of this.#guardRuns.describe()) {
      this.#end(this.#start(SpanKind.INTERNAL, run.startedAt), run, run.endedAt);
    }
    this.#end(this.#root, requestOf(record, this.#request.method, this.scrubber), record.endedAt);
  }

  /** A span gets its name from `describe`, once that is known. */
  #start(kind: SpanKind, startedAt: number, parent = this.#inRoot): Span {
    return this.#tracer.startSpan("", { kind, startTime: this.#clockOffset + startedAt }, parent);
  }

  #end(span: Span, description: Description, endedAt: number): void {
    describe(span, description);
    span.end(this.#clockOffset + endedAt);
  }
}

function describe(span: Span, { name, attributes, error }: Description): void {
  if (name) span.updateName(name);
  span.setAttributes(attributes);
  if (error) span.setAttribute("error.type", error).setStatus({ code: SpanStatusCode.ERROR });
}

function contextOf(span: Span): TraceContext {
  const carrier = {} as TraceContext;
  W3C.inject(trace.setSpan(ROOT_CONTEXT, span), carrier, defaultTextMapSetter);
  return carrier;
}
