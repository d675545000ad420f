import { once } from "node:events";
import { createServer } from "node:http2";
import { gunzipSync } from "node:zlib";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
// OpenTelemetry's own code for its .proto files. Later releases of the package can only encode.
import definitions from "otlp-definitions/build/src/generated/root.js";
import { onTestFinished } from "vitest";
import { client, ENV, setUp, startUpstream } from "../support/harness.ts";

const { ExportTraceServiceRequest } = definitions.opentelemetry.proto.collector.trace.v1;

export const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";
export const PARENT_ID = "00f067aa0ba902b7";
export const TRACEPARENT = `00-${TRACE_ID}-${PARENT_ID}-01`;
export const CAPTURE = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: "true" };

/** The header that makes a request a child of this span. */
export const parentIs = ({ traceId, spanId }) => `00-${traceId}-${spanId}-01`;

const plain = ({ arrayValue, ...scalar }) =>
  arrayValue ? arrayValue.values.map(plain) : Object.values(scalar)[0];
const attributesOf = ({ attributes = [] }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)]));
const hex = (id) => (typeof id === "string" || !id ? id : Buffer.from(id).toString("hex"));

function spansIn({ resourceSpans }) {
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map((span) => ({
        name: span.name,
        kind: ["", "internal", "server", "client"][span.kind],
        traceId: hex(span.traceId),
        spanId: hex(span.spanId),
        parentId: hex(span.parentSpanId),
        start: Number(span.startTimeUnixNano),
        end: Number(span.endTimeUnixNano),
        failed: span.status?.code === 2,
        attributes: attributesOf(span),
        resource: attributesOf(resource),
      })),
  );
}

function decode(bytes) {
  const message = ExportTraceServiceRequest.decode(bytes);
  return spansIn(ExportTraceServiceRequest.toObject(message, { longs: Number }));
}

/** An OTLP receiver over HTTP. It answers with `status`, which may be changed. */
export async function startReceiver() {
  const receiver = await startUpstream((response, { headers, bytes, json }) => {
    const isJson = headers["content-type"] === "application/json";
    const body = headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes;
    if (receiver.status === 200) receiver.spans.push(...(isJson ? spansIn(json()) : decode(body)));
    response.writeHead(receiver.status).end();
  });
  return Object.assign(receiver, { status: 200, spans: [] });
}

/** An OTLP receiver over gRPC, where five bytes of framing stand before each message. */
export async function startGrpcReceiver() {
  const receiver = { url: "", seen: [], spans: [] };
  const server = createServer(async (request, response) => {
    receiver.seen.push({ url: request.url, headers: request.headers });
    receiver.spans.push(...decode(Buffer.concat(await request.toArray()).subarray(5)));
    response.writeHead(200, { "content-type": "application/grpc" });
    response.addTrailers({ "grpc-status": "0" });
    response.end(Buffer.alloc(5));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  receiver.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close());
  return receiver;
}

/** A traced gateway, before the mock unless the config has `upstreams`. `finish` closes it. */
export async function startTraced({ env, ...options } = {}) {
  const receiver = options.receiver ?? (await startReceiver());
  const mock = options.mock ?? (await createMock({ listen: false }));
  const folder = await setUp(options);
  const logs = [];
  const gateway = await createGateway({
    config: folder.file,
    upstream: options.config?.upstreams ? undefined : (options.upstream?.url ?? mock.handler),
    env: { ...ENV, OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url, ...env },
    log: (entry) => logs.push(entry),
  });
  onTestFinished(() => gateway.close());
  const finish = async () => {
    await gateway.close();
    return receiver.spans.toSorted((a, b) => a.start - b.start);
  };
  const key = Object.values(folder.issued)[0]?.key ?? "the-callers-own-key";
  return { ...client(gateway.url, key), key, gateway, receiver, mock, logs, finish };
}

export const named = (spans, start) => spans.filter(({ name }) => name.startsWith(start));
