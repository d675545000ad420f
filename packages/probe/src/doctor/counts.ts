// These checks call `count_tokens`, which is free and passes through the same proxies as a message.
import type { ClientOptions, MessageCreateParams } from "@zerolayer/client";
import { SIGNATURE_HEADER, seal, sealJson, sign } from "@zerolayer/wire/envelope";
import type { Target } from "../target.ts";
import type { Caller } from "./caller.ts";
import { type Finding, fail, pass, undecided } from "./finding.ts";

const LARGE_BYTES = 2 * 1024 * 1024;

export const NEEDS_SECRET =
  "It needs the key's signing secret, which `zerolayer keys secret ID` prints. Set ZEROLAYER_SIGNING_SECRET, or pass --secret.";

/** What the checks send. */
export interface Probe {
  target: Target;
  request: Omit<MessageCreateParams, "max_tokens">;
  /** Set where the key takes only signed requests. */
  signWith?: string;
}

type Sealer = NonNullable<ClientOptions["envelope"]>;

/**
 * Sends plain JSON unless the key requires signatures, so that a fault in signing fails only its
 * own check.
 */
export function plainly({ signWith }: Probe): Sealer {
  return (_, body) => (signWith ? sealJson(body, { secret: signWith }) : undefined);
}

export async function checkUpstream(probe: Probe): Promise<Finding> {
  await count(probe, plainly(probe));
  return pass(`The upstream takes its key, and counts tokens for ${probe.request.model}.`);
}

export async function checkSignature(probe: Probe, caller: Caller | undefined): Promise<Finding> {
  const { secret } = probe.target;
  if (caller?.key && !caller.can_sign) {
    const detail = "The gateway has no master secret, so it takes no signed request.";
    const cure = "Put `master_secret_envs: [ZEROLAYER_MASTER_SECRET]` in its config.";
    return secret ? fail(detail, cure) : undecided(`${detail} If callers are to sign: ${cure}`);
  }
  if (caller?.key && !secret) return undecided(NEEDS_SECRET);
  // With no key file, the key is its own signing secret.
  await count(probe, (_, body, key = "") =>
    seal(body, { secret: caller && !caller.key ? key : (secret ?? key), gzip: true }),
  );
  return pass("A signed, gzipped Protobuf body arrives intact.");
}

/** The bulk is white space, which no context window, token limit or guard objects to. */
export async function checkLargeBody(probe: Probe): Promise<Finding> {
  await count(probe, async (route, request) => {
    const sealed = await plainly(probe)(route, request);
    const small = Buffer.from(sealed?.body ?? JSON.stringify(request));
    const body = Buffer.alloc(Math.max(LARGE_BYTES, small.length), " ");
    // The closing brace comes last, so a body that is cut short does not parse.
    small.copy(body, 0, 0, small.length - 1);
    body.write("}", body.length - 1);
    const headers: Record<string, string> = { "content-type": "application/json" };
    if (probe.signWith) headers[SIGNATURE_HEADER] = await sign(body, probe.signWith);
    return { body, headers };
  });
  return pass("A body of 2 MB arrives.");
}

function count({ target, request }: Probe, envelope: Sealer): Promise<unknown> {
  return target.client({ envelope }).messages.countTokens(request);
}
