import { ZerolayerError } from "@zerolayer/wire";
import type { Env } from "../../config/config.ts";
import type { Log } from "../../core/log.ts";
import type { FindUpstream } from "./attributes.ts";
import type { Tracing } from "./tracing.ts";

const PROTOCOLS = ["http/protobuf", "http/json", "grpc"] as const;
const SAMPLERS = ["always_on", "always_off", "traceidratio"].flatMap((name) => [
  `parentbased_${name}`,
  name,
]);

export type Protocol = (typeof PROTOCOLS)[number];

/**
 * Starts tracing if the `OTEL_*` variables in `env` name an endpoint or an exporter. Otherwise it
 * returns undefined, and OpenTelemetry's libraries are never loaded.
 *
 * Those libraries put a default in place of a value that they cannot read. That would send spans to
 * an address which nobody named, or keep them all in place of a sample, so such a value throws here.
 */
export async function openTracing(
  env: Env,
  findUpstream: FindUpstream,
  log: Log,
): Promise<Tracing | undefined> {
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;
  const choose = <Choice extends string>(name: string, choices: readonly Choice[]) => {
    const value = read(name) as Choice | undefined;
    if (value === undefined || choices.includes(value)) return value;
    throw invalid(name, `one of ${choices.join(", ")}`);
  };
  /** A variable for traces alone wins over the one for all signals. */
  const otlp = (suffix: string): string =>
    `OTEL_EXPORTER_OTLP_${read(`OTEL_EXPORTER_OTLP_TRACES_${suffix}`) ? "TRACES_" : ""}${suffix}`;

  if (read("OTEL_SDK_DISABLED")?.toLowerCase() === "true") return undefined;
  const exporter = choose("OTEL_TRACES_EXPORTER", ["otlp", "none"]);
  const endpoint = read(otlp("ENDPOINT"));
  if (exporter === "none" || !(exporter ?? endpoint)) return undefined;

  const protocol = choose(otlp("PROTOCOL"), PROTOCOLS) ?? "http/protobuf";
  if (endpoint && !isAddress(endpoint, protocol)) {
    throw invalid(otlp("ENDPOINT"), "an http or https URL, such as http://localhost:4318");
  }
  const isRatio = choose("OTEL_TRACES_SAMPLER", SAMPLERS)?.endsWith("ratio");
  const ratio = Number(read("OTEL_TRACES_SAMPLER_ARG") ?? 1);
  if (isRatio && !(ratio >= 0 && ratio <= 1)) {
    throw invalid("OTEL_TRACES_SAMPLER_ARG", "a number from 0 to 1");
  }

  const { startTracing } = await import("./tracing.ts");
  return startTracing({ env, protocol, findUpstream, log });
}

/** gRPC also takes a bare `host:port`. */
function isAddress(endpoint: string, protocol: Protocol): boolean {
  if (protocol !== "grpc") return /^https?:\/\//i.test(endpoint) && URL.canParse(endpoint);
  return URL.canParse(endpoint.includes("://") ? endpoint : `https://${endpoint}`);
}

/** The value is not quoted, since an address may hold a password. */
function invalid(name: string, expected: string): ZerolayerError {
  const message = `${name} must be ${expected}. To run without tracing, set OTEL_TRACES_EXPORTER=none.`;
  return new ZerolayerError("invalid_setting", message);
}
