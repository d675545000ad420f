import type { Guard, Policy, Profile } from "@zerolayer/profiles";
import type { CaptureConfig } from "@zerolayer/schema/gateway";
import {
  type ContextValues,
  type HttpResponse,
  isWhole,
  type RequestHead,
} from "@zerolayer/wire/http";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { Attempt, Capture, RequestRecord } from "../../core/record.ts";

/** Of one body, and of all that one request keeps. */
const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_REQUEST_BYTES = 32 * 1024 * 1024;
/** What a piece of a body costs besides its bytes. */
const PIECE_BYTES = 64;

/** An upstream's config may put a secret in a header of any name, so only these are kept. */
const UPSTREAM_HEADERS = ["anthropic-version", "anthropic-beta", "content-type"];

export interface KeptBody {
  pieces: Buffer[];
  length: number;
  truncated: boolean;
}

export interface KeptRequest extends Pick<RequestHead, "method" | "url" | "headers"> {
  body: KeptBody | undefined;
}

/** Whether the config captures a request. Each of its profiles has a say, unless its key is listed. */
export function isCaptured(
  { all, keys, profiles: listed }: CaptureConfig,
  { key }: Pick<RequestRecord, "key">,
  profiles: readonly Profile[],
): boolean {
  if (all || (key && keys?.includes(key.id))) return true;
  const isListed = ({ name, id }: Profile): boolean =>
    listed?.some((each) => each === name || each === id) ?? false;
  return profiles.length > 0 && profiles.every(isListed);
}

interface Holder {
  /** Whether to keep a request that has these profiles. If not, the holder lets it go. */
  decide(profiles: readonly Profile[]): boolean;
  grow(bytes: number): void;
}

/** The bodies of one request, as they passed. Nothing is parsed or redacted until someone looks. */
export class Bodies implements Capture {
  readonly sent: KeptRequest;
  readonly attempts = new Map<Attempt, KeptRequest>();
  answer: (Pick<HttpResponse, "status" | "headers"> & { body: KeptBody }) | undefined;
  /** Of the last upstream's answer. */
  context: ContextValues | undefined;
  profiles: readonly Profile[] = [];
  /** Undefined until the request's profiles are known. */
  guards: readonly Guard[] | undefined;
  bytes = 0;
  readonly #holder: Holder;
  /** The caller's body, until it is known whether to keep it. */
  #pending: Uint8Array | undefined;

  constructor({ method, url, headers }: RequestHead, holder: Holder) {
    this.sent = { method, url, headers, body: undefined };
    this.#holder = holder;
  }

  /** The caller left before anything said whether to keep its body, which is not yet counted. */
  get isUndecided(): boolean {
    return this.#pending !== undefined;
  }

  noteBody(bytes: Uint8Array): void {
    this.#pending = bytes;
  }

  noteProfiles(profiles: readonly Profile[], policy: Policy | undefined): void {
    this.profiles = profiles;
    this.guards = policy?.guards ?? [];
    this.#decide();
  }

  noteAttempt(
    attempt: Attempt,
    { method, url, headers }: Omit<KeptRequest, "body">,
    body: JsonDocument,
  ): void {
    const shown = UPSTREAM_HEADERS.filter((name) => name in headers);
    this.attempts.set(attempt, {
      method,
      url,
      headers: Object.fromEntries(shown.map((name) => [name, headers[name]])),
      body: this.#keep(body.toParts()),
    });
  }

  noteAnswer({ status, headers, body }: HttpResponse): void {
    if (!this.#decide()) return;
    this.answer = { status, headers, body: this.#keep([]) };
    if (isWhole(body)) this.noteChunk(body);
  }

  noteChunk(chunk: string | Uint8Array): void {
    if (this.answer) this.#append(this.answer.body, chunk);
  }

  #decide(): boolean {
    const isKept = this.#holder.decide(this.profiles);
    if (isKept && this.#pending) this.sent.body = this.#keep([this.#pending]);
    this.#pending = undefined;
    return isKept;
  }

  #keep(pieces: readonly Uint8Array[]): KeptBody {
    const body: KeptBody = { pieces: [], length: 0, truncated: false };
    for (const piece of pieces) this.#append(body, piece);
    return body;
  }

  #append(body: KeptBody, whole: string | Uint8Array): void {
    if (body.truncated) return;
    const room = Math.min(MAX_BODY_BYTES - body.length, MAX_REQUEST_BYTES - this.bytes);
    body.truncated = whole.length > room;
    // A copy, since a piece may be a small view that would keep a large buffer alive.
    const piece = Buffer.from(body.truncated ? whole.slice(0, Math.max(room, 0)) : whole);
    body.pieces.push(piece);
    body.length += piece.length;
    this.bytes += piece.length + PIECE_BYTES;
    this.#holder.grow(piece.length + PIECE_BYTES);
  }
}

export function textOf({ pieces }: KeptBody): string {
  return Buffer.concat(pieces).toString();
}
