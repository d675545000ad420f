import { setTimeout as delay } from "node:timers/promises";
import type { Tracer } from "@opentelemetry/api";
import { ExportResultCode, getNumberFromEnv, getStringFromEnv } from "@opentelemetry/core";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import {
  BasicTracerProvider,
  BatchSpanProcessor,
  type SpanExporter,
} from "@opentelemetry/sdk-trace-base";
import type { Env } from "../../config/config.ts";
import type { Log } from "../../core/log.ts";
import type { Protocol } from "./open.ts";

/** The packages are CommonJS, whose named exports a bundle keeps only through a static import. */
const EXPORTERS = {
  "http/protobuf": () => import("./exporters/protobuf.ts"),
  "http/json": () => import("./exporters/json.ts"),
  grpc: () => import("./exporters/grpc.ts"),
};

/**
 * The wait for the last spans. It must be shorter than the time that the primary gives a worker
 * after its drain.
 */
const FLUSH_MS = 3000;
/** The values of the convention's variable that put content on spans. */
const CAPTURES = /^(true|span_only|span_and_event)$/i;
const CONTENT_LENGTH = 16_384;
/** Collectors take 4 MB in one gRPC message by default, which 512 spans with content would pass. */
const BATCH_WITH_CONTENT = 32;

export interface Provider {
  readonly tracer: Tracer;
  /** The most characters in an attribute that holds content. Undefined unless content is wanted. */
  readonly contentLength: number | undefined;
  /** Sends the spans that are waiting. It never rejects, and waits only briefly for a collector. */
  close(): Promise<void>;
}

/** Sets up the official SDK. It registers nothing globally, so a host program's own is untouched. */
export async function openProvider(env: Env, protocol: Protocol, log: Log): Promise<Provider> {
  const { OTLPTraceExporter } = await EXPORTERS[protocol]();
  const report = outageLog(log);
  const { provider, contentLength } = withEnv(env, () => {
    const contentLength = readContentLength();
    const maxExportBatchSize =
      getNumberFromEnv("OTEL_BSP_MAX_EXPORT_BATCH_SIZE") ?? (contentLength && BATCH_WITH_CONTENT);
    const exporter = reporting(new OTLPTraceExporter(), report);
    // The one detector reads two variables. Those for clouds would call a metadata service.
    const resource = defaultResource()
      .merge(resourceFromAttributes({ "service.name": "zerolayer", "process.pid": process.pid }))
      .merge(detectResources({ detectors: [envDetector] }));
    const spanProcessors = [new BatchSpanProcessor(exporter, { maxExportBatchSize })];
    return { provider: new BasicTracerProvider({ resource, spanProcessors }), contentLength };
  });
  return {
    tracer: provider.getTracer("zerolayer"),
    contentLength,
    async close() {
      const late = delay(FLUSH_MS, "It did not answer in time.", { ref: false });
      const cause = await Promise.race([provider.shutdown().catch(() => {}), late]);
      if (cause) report(cause);
    },
  };
}

/**
 * The libraries read their settings from `process.env` as they are constructed, and merge its
 * headers with any that they are given. Standing `env` in its place keeps their own reading of every
 * variable, and keeps a host program's credentials from our collector. `construct` is synchronous,
 * so no other code sees the change.
 */
function withEnv<Result>(env: Env, construct: () => Result): Result {
  const real = process.env;
  process.env = env;
  try {
    return construct();
  } finally {
    process.env = real;
  }
}

function readContentLength(): number | undefined {
  const capture = getStringFromEnv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT");
  if (!CAPTURES.test(capture?.trim() ?? "")) return undefined;
  return (
    getNumberFromEnv("OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT") ||
    getNumberFromEnv("OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT") ||
    CONTENT_LENGTH
  );
}

/** Takes why an export failed, or undefined if it succeeded. */
type Report = (cause: string | undefined) => void;

/** Logs one line when exports begin to fail, and one when they work again. */
function outageLog(log: Log): Report {
  let isDown = false;
  return (cause) => {
    if (isDown === (cause !== undefined)) return;
    isDown = !isDown;
    if (isDown) log({ level: "error", event: "tracing_failed", cause });
    else log({ level: "info", event: "tracing_recovered" });
  };
}

function reporting(exporter: SpanExporter, report: Report): SpanExporter {
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        // A connection that failed at each of a host's addresses has a code and no message.
        const { message, code } = (result.error ?? {}) as NodeJS.ErrnoException;
        report(result.code === ExportResultCode.SUCCESS ? undefined : message || String(code));
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}
