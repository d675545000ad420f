import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startCli, tempDir } from "@zerolayer/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { client, question, startUpstream } from "../support/harness.ts";
import { startGrpcReceiver, startReceiver, startTraced, TRACEPARENT } from "./support.ts";

const AT_ONCE = { OTEL_BSP_SCHEDULE_DELAY: "1" };
const eventsOf = (logs) => logs.map(({ event }) => event).filter((name) => /^tracing/.test(name));

test.each([
  ["http/protobuf", startReceiver, "/v1/traces"],
  ["http/json", startReceiver, "/v1/traces"],
  ["grpc", startGrpcReceiver, "/opentelemetry.proto.collector.trace.v1.TraceService/Export"],
])("the standard variables apply over %s, and only from `env`", async (protocol, start, path) => {
  vi.stubEnv("OTEL_EXPORTER_OTLP_HEADERS", "x-host-program=secret");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { post, finish, receiver } = await startTraced({
    receiver: await start(),
    env: {
      OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
      OTEL_EXPORTER_OTLP_HEADERS: "authorization=Bearer%20t",
      OTEL_SERVICE_NAME: "edge",
      OTEL_RESOURCE_ATTRIBUTES: "deployment.environment.name=test",
    },
  });
  await post();
  const [root] = await finish();
  expect(root.resource).toMatchObject({
    "service.name": "edge",
    "deployment.environment.name": "test",
  });
  const [{ url, headers }] = receiver.seen;
  expect([url, headers.authorization, headers["x-host-program"]]).toEqual([
    path,
    "Bearer t",
    undefined,
  ]);
});

test("the sampler is the one that is named", async () => {
  const env = { OTEL_TRACES_SAMPLER: "traceidratio", OTEL_TRACES_SAMPLER_ARG: "0" };
  const { post, finish } = await startTraced({ env });
  await post(question, { traceparent: TRACEPARENT });
  expect(await finish()).toEqual([]);
});

test.each([
  { OTEL_EXPORTER_OTLP_ENDPOINT: "" },
  { OTEL_SDK_DISABLED: "TRUE" },
  { OTEL_TRACES_EXPORTER: "none" },
])("tracing is off with %o", async (env) => {
  const upstream = await startUpstream();
  const { post, finish, logs } = await startTraced({ upstream, env });
  await post(question, { traceparent: TRACEPARENT });
  expect([await finish(), logs[0].trace_id]).toEqual([[], undefined]);
  expect(upstream.seen[0].headers.traceparent).toBe(TRACEPARENT);
});

test.each([false, true])("the SDK is loaded only if tracing is on (%s)", async (isOn) => {
  // Node's coverage report lists every function that a process has loaded.
  const report = tempDir({});
  const endpoint = isOn ? (await startReceiver()).url : "";
  const env = { NODE_V8_COVERAGE: report, OTEL_EXPORTER_OTLP_ENDPOINT: endpoint };
  const server = await startCli(["serve"], { cwd: tempDir({}), env });
  await client(server.url, "k").post();
  server.child.kill("SIGTERM");
  await server.exited;
  const loaded = readdirSync(report).map((file) => readFileSync(join(report, file), "utf8"));
  expect(/BatchSpanProcessor|OTLPTraceExporter/.test(loaded.join())).toBe(isOn);
});

test.each([
  ["OTEL_EXPORTER_OTLP_ENDPOINT", "127.0.0.1:4318"],
  ["OTEL_EXPORTER_OTLP_TRACES_PROTOCOL", "http"],
  ["OTEL_TRACES_EXPORTER", "zipkin"],
  ["OTEL_TRACES_SAMPLER", "ratio"],
  ["OTEL_TRACES_SAMPLER_ARG", "10%"],
])("%s=%s is refused by name", async (name, value) => {
  const env = { OTEL_TRACES_SAMPLER: "traceidratio", [name]: value };
  await expect(startTraced({ env })).rejects.toThrow(`${name} must be`);
});

test("a failing collector costs no request, and is logged once for each outage", async () => {
  const { post, receiver, logs } = await startTraced({ env: AT_ONCE });
  receiver.status = 500;
  for (let sent = 1; sent <= 3; sent++) {
    expect((await post()).status).toBe(200);
    await vi.waitFor(() => expect(receiver.seen.length).toBeGreaterThanOrEqual(sent));
  }
  expect(eventsOf(logs)).toEqual(["tracing_failed"]);
  receiver.status = 200;
  await post();
  await vi.waitFor(() => expect(eventsOf(logs)).toEqual(["tracing_failed", "tracing_recovered"]));
});

test("a collector that never answers does not hold up a drain for long", async () => {
  const receiver = Object.assign(await startUpstream(() => {}), { spans: [] });
  const env = { OTEL_EXPORTER_OTLP_TIMEOUT: "600000" };
  const { post, finish, logs } = await startTraced({ receiver, env });
  expect((await post()).status).toBe(200);
  await finish();
  expect(eventsOf(logs)).toEqual(["tracing_failed"]);
});

test.each([
  ["http/protobuf", startReceiver],
  ["grpc", startGrpcReceiver],
])("every worker sends its spans when the CLI drains, over %s", async (protocol, start) => {
  const receiver = await start();
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
    OTEL_BSP_SCHEDULE_DELAY: "600000",
  };
  const server = await startCli(["serve", "--workers", "2"], { cwd: tempDir({}), env });
  for (let sent = 0; sent < 4; sent++) await client(server.url, "k").post();
  expect(receiver.spans).toEqual([]);
  server.child.kill("SIGTERM");
  expect(await server.exited).toBe(0);
  const processes = new Set(receiver.spans.map(({ resource }) => resource["process.pid"]));
  expect([receiver.spans.length, processes.size]).toEqual([8, 2]);
});
