import type { ParamValue } from "@zerolayer/schema/profiles";
import { type ErrorCode, ZerolayerError } from "@zerolayer/wire";
import { digitsAt, isObject, isRounded, type JsonObject } from "@zerolayer/wire/json";
import { describeRange, type Param } from "./param.ts";
import type { Profile } from "./profile.ts";
import { quoted, suggestParam } from "./text.ts";

/** Has no prototype, so any name is an ordinary key. */
export type Params = Readonly<Record<string, ParamValue>>;

export interface ParamOptions {
  /** Whether the caller may set a restricted param. If left out, it may set none. */
  granted?: (param: string) => boolean;
  /**
   * Ignores params that the profile lacks, as a per-message profile must with the request's params.
   */
  ignoreUnknown?: boolean;
}

/** Checks a caller's params and fills in defaults. Any 400 comes before a 403. */
export function checkParams(profile: Profile, given: unknown, options: ParamOptions): Params {
  if (!isObject(given)) {
    throw invalid("invalid_param", "context_params: Must be an object of names and values.");
  }
  for (const name of options.ignoreUnknown ? [] : Object.keys(given)) {
    if (profile.params.has(name)) continue;
    const cure = suggestParam(name, profile.params);
    const message = `context_params: \`${profile.id}\` has no param ${quoted(name)}. ${cure}`;
    throw invalid("unknown_param", message);
  }

  const values: Record<string, ParamValue> = Object.create(null);
  let denied: string | undefined;
  for (const param of profile.params.values()) {
    const { name } = param;
    const set = checkParam(profile, param, given);
    if (set !== undefined && param.restricted && !options.granted?.(name)) denied ??= name;
    const value = set ?? defaultOf(param);
    if (value !== undefined) values[name] = value;
  }
  if (denied !== undefined) {
    const message = `context_params.${denied}: \`${profile.id}\` restricts this param. Leave it out, or use a key that was granted it.`;
    throw new ZerolayerError("restricted_param", message, { status: 403 });
  }
  return values;
}

function checkParam(profile: Profile, param: Param, given: JsonObject): ParamValue | undefined {
  const { name, schema, required, accepts } = param;
  const value = Object.hasOwn(given, name) ? given[name] : undefined;
  if (value === undefined && !required) return undefined;
  if (accepts(value)) return unrounded(param, given, value);
  // The value is not repeated, as it may be personal data on its way to a log.
  const [code, cause]: [ErrorCode, string] =
    value === undefined ? ["missing_param", "is required"] : ["invalid_param", "is out of range"];
  const message = `context_params.${name}: The value ${cause}. \`${profile.id}\` takes ${describeRange(schema)}.`;
  throw invalid(code, message);
}

/**
 * A number that a double rounds reaches the template as the text of its digits, if the parser kept
 * them. An integer whose digits are already lost is refused, since the prompt would show another.
 */
function unrounded(
  { name, schema, enforced }: Param,
  given: JsonObject,
  value: ParamValue,
): ParamValue {
  if (typeof value !== "number" || enforced) return value;
  const literal = digitsAt(given, name);
  if (literal) return isRounded(literal) ? literal : value;
  if (schema.type !== "integer" || Number.isSafeInteger(value)) return value;
  const message = `context_params.${name}: An integer beyond 2^53 would be rounded. Declare the param as a string, and send its digits as one.`;
  throw invalid("invalid_param", message);
}

function defaultOf({ schema, enforced }: Param): ParamValue | undefined {
  const literal = digitsAt(schema, "default");
  return literal && !enforced && isRounded(literal) ? literal : schema.default;
}

function invalid(code: ErrorCode, message: string): ZerolayerError {
  return new ZerolayerError(code, message, { status: 400 });
}
