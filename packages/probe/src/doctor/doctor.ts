import { estimateTokens } from "@zerolayer/wire/prompt";
import type { Spend } from "../consent.ts";
import { DEFAULT_MODEL, type ProfileOptions, type Target } from "../target.ts";
import { checkClock, checkScopes, greet } from "./caller.ts";
import {
  checkLargeBody,
  checkSignature,
  checkUpstream,
  NEEDS_SECRET,
  type Probe,
} from "./counts.ts";
import { findingOf } from "./cures.ts";
import { type Finding, undecided } from "./finding.ts";
import { checkStreaming, STREAM_TOKENS } from "./streaming.ts";
import { checkTls } from "./tls.ts";
import { checkEachUpstream } from "./upstreams.ts";

const CHECKS = [
  "tls",
  "gateway",
  "key",
  "scopes",
  "clock",
  "upstream",
  "signature",
  "large-body",
  "streaming",
] as const;

/** A gateway with several upstreams gets a further check for each. */
type Check = (typeof CHECKS)[number] | `upstream:${string}`;

export interface DoctorOptions extends ProfileOptions {
  model?: string;
  /** Those that the key should have. By default `messages.read` and `messages.write`. */
  scopes?: readonly string[];
  /** False leaves out the one check that spends tokens. */
  spend?: boolean;
}

export interface DoctorReport {
  url: string;
  /** No check failed. Some may be undecided. */
  ok: boolean;
  checks: ({ name: Check } & Finding)[];
}

export function doctorSpend(options: DoctorOptions): Spend {
  const inputTokens = estimateTokens(requestOf(options));
  return { requests: 1, inputTokens, outputTokens: STREAM_TOKENS };
}

export async function runDoctor(
  target: Target,
  options: DoctorOptions = {},
): Promise<DoctorReport> {
  const found: Partial<Record<Check, Finding>> = {};
  const notRun = undecided(await examine(target, options, found));
  const eachUpstream = Object.keys(found).filter((name) => name.startsWith("upstream:")) as Check[];
  const names = CHECKS.flatMap((name) => (name === "upstream" ? [name, ...eachUpstream] : name));
  const checks = names.map((name) => ({ name, ...(found[name] ?? notRun) }));
  return { url: target.url.href, ok: checks.every(({ status }) => status !== "fail"), checks };
}

/** Makes the checks that can be made, and says why the rest were not. */
async function examine(
  target: Target,
  options: DoctorOptions,
  found: Partial<Record<Check, Finding>>,
): Promise<string> {
  const { scopes = ["messages.read", "messages.write"], spend = true } = options;
  const tls = await checkTls(target);
  found.tls = tls.finding;
  if (!tls.connects) return "It needs a connection.";

  const { gateway, key, caller } = await greet(target);
  Object.assign(found, { gateway, key });
  if (!key) return "It needs an answer from the gateway.";
  if (key.status !== "pass") return "It needs a key that the gateway takes.";

  const unsaid = undecided("The gateway does not tell a key that takes only signed requests.");
  found.scopes = caller ? checkScopes(caller, scopes) : unsaid;
  found.clock = caller ? checkClock(caller) : unsaid;
  if (!caller && !target.secret) return NEEDS_SECRET;

  const probe = {
    target,
    request: requestOf(options),
    signWith: caller ? undefined : target.secret,
  };
  found.upstream = await checkUpstream(probe).catch(findingOf);
  Object.assign(found, await checkEachUpstream(probe, caller?.upstreams ?? []));
  if (found.upstream.status === "fail") return "It needs a plain request to get through.";
  found.signature = await checkSignature(probe, caller).catch(findingOf);
  found["large-body"] = await checkLargeBody(probe).catch(findingOf);
  if (spend) found.streaming = await checkStreaming(probe).catch(findingOf);
  return "It spends tokens, which --no-spend rules out.";
}

/** It asks for more than the stream has room for, so that the model writes for all of it. */
function requestOf({ model = DEFAULT_MODEL, profile, params }: DoctorOptions): Probe["request"] {
  const messages = [{ role: "user" as const, content: "Count from one to ninety in words." }];
  return { model, messages, context_profile: profile, context_params: params } as Probe["request"];
}
