// Every prompt, reply and header that the console shows of a gateway passes through this file.

import { parsedIfJson, type Reply, readReply } from "@zerolayer/console";
import type { Guard } from "@zerolayer/profiles";
import type { SentAnswer, SentRequest, Visibility } from "@zerolayer/schema/console";
import type { CaptureConfig } from "@zerolayer/schema/gateway";
import {
  blankAddress,
  blankBody,
  REDACTED,
  redactHeaders,
  scrubberFor,
} from "@zerolayer/wire/credentials";
import { apiKeyOf, isEventStream } from "@zerolayer/wire/http";
import { type JsonObject, objectsIn, stringifyExact } from "@zerolayer/wire/json";
import { headerText } from "../../core/headers.ts";
import { loadGuards } from "../../features/guards/feature.ts";
import { type Bodies, isCaptured, type KeptRequest, textOf } from "../../sinks/recent/capture.ts";
import type { Held } from "../../sinks/recent/recent.ts";

/** A proxy in front may have added a person's name or tokens, so behind keys only these are shown. */
const SHOWN_BEHIND_KEYS =
  /^(anthropic-|x-context-|x-stainless-)|^(content-type|user-agent|x-api-key|authorization|x-conversation-id|x-usage-tags)$/;
const TEXT_TYPE = /json|^text\//;
/** Any key or signing secret of a gateway, since a prompt may quote another than its caller's. */
const GATEWAY_KEY = /zls?_[\w-]{43}/g;

export interface Access {
  /** As the config has it now. A reload that stops capturing hides what was captured before. */
  capture: CaptureConfig | undefined;
  hasKeys: boolean;
}

/** Returns what shows a request's prompts, or the reason why they are not shown. */
export function promptsOf({ record, bodies }: Held, access: Access): Prompts | Visibility {
  const { capture, hasKeys } = access;
  if (!bodies || !capture || !isCaptured(capture, record, bodies.profiles)) return "not_captured";
  // With no key file, only this machine reaches the gateway, and its user sees their own requests.
  if (!hasKeys) return new Prompts(bodies, [], false);
  return bodies.guards ? new Prompts(bodies, bodies.guards, true) : "not_redactable";
}

/** A captured request, with credentials blanked and the matches of some guards replaced. */
export class Prompts {
  readonly bodies: Bodies;
  readonly visibility: Visibility;
  readonly #guards: readonly Guard[];
  readonly #hasKeys: boolean;
  readonly #credentials: string[] = [];

  constructor(bodies: Bodies, guards: readonly Guard[], hasKeys: boolean) {
    this.bodies = bodies;
    this.visibility = guards.length > 0 ? "redacted" : "whole";
    this.#guards = guards;
    this.#hasKeys = hasKeys;
    this.#credentials.push(apiKeyOf(bodies.sent) ?? "");
  }

  /** The caller's request, or an attempt's. */
  async request({ method, url, headers, body }: KeptRequest): Promise<SentRequest> {
    const listed = Object.entries(redactHeaders(headers)).filter(
      ([name]) => !this.#hasKeys || SHOWN_BEHIND_KEYS.test(name),
    );
    return {
      method,
      url: await this.#json(blankAddress(url, "resource", this.#credentials)),
      headers: await this.#headers(listed),
      body: body && (await this.#body(blankBody(textOf(body), this.#credentials), body.truncated)),
      truncated: body?.truncated ?? false,
    };
  }

  /** Call `request` first, since an error may quote a credential that only the request gives away. */
  async answer(hasEnded: boolean): Promise<Partial<Reply> & { answer?: SentAnswer }> {
    if (!this.bodies.answer) return {};
    const { status, body: kept, ...head } = this.bodies.answer;
    const headers = redactHeaders(head.headers);
    const body = TEXT_TYPE.test(headers["content-type"] ?? "") ? textOf(kept) : undefined;
    const answer = { status, headers, body, truncated: kept.truncated };
    const read = await this.value(readReply(answer, hasEnded, this.bodies.context));
    if (read.reply && (!hasEnded || kept.truncated || read.failure)) {
      await this.#hideOpenMatch(read.reply);
    }
    // A match may be split over several events, so those cannot be redacted as they stand.
    const isShown = body !== undefined && !(this.#guards.length > 0 && isEventStream(headers));
    return {
      ...read,
      answer: {
        ...answer,
        headers: await this.#headers(Object.entries(headers)),
        body: isShown ? await this.#body(body, kept.truncated) : undefined,
      },
    };
  }

  async placeholders(): Promise<string[] | undefined> {
    return this.#guards.length > 0 ? (await loadGuards()).placeholdersOf(this.#guards) : undefined;
  }

  /** Redacts what was worked out from the prompts. If that breaks its JSON, nothing of it is left. */
  async value<Value extends object>(value: Value): Promise<Partial<Value>> {
    return (parsedIfJson(await this.#json(stringifyExact(value))) as Value | undefined) ?? {};
  }

  /** The last block of an unfinished reply may end in the first part of a match. */
  async #hideOpenMatch(reply: JsonObject): Promise<void> {
    const block = objectsIn(reply.content).at(-1);
    if (!block || this.#guards.length === 0) return;
    const { NOT_SHOWN, withoutOpenMatch } = await loadGuards();
    for (const field of ["text", "thinking", "content"]) {
      const text = block[field];
      if (typeof text === "string") block[field] = withoutOpenMatch(text, this.#guards);
    }
    if ("input" in block) block.input = NOT_SHOWN;
  }

  async #headers(headers: [string, string][]): Promise<Record<string, string>> {
    const shown = headers.map(async ([name, value]) => [name, await this.#json(headerText(value))]);
    return Object.fromEntries(await Promise.all(shown));
  }

  async #body(text: string, isCut: boolean): Promise<string> {
    const shown = await this.#json(text);
    if (!isCut || this.#guards.length === 0) return shown;
    return (await loadGuards()).withoutOpenMatch(shown, this.#guards);
  }

  async #json(text: string): Promise<string> {
    const scrubbed = scrubberFor(this.#credentials)(text).replace(GATEWAY_KEY, REDACTED);
    if (this.#guards.length === 0) return scrubbed;
    return (await loadGuards()).redactJson(scrubbed, this.#guards);
  }
}
