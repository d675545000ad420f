// Every prompt, reply and header that the console shows of a gateway passes through this file.

import { parsedIfJson, type Reply, readReply } from "@zerolayer/console";
import type { Guard } from "@zerolayer/profiles";
import type { SentAnswer, SentRequest, Visibility } from "@zerolayer/schema/console";
import type { CaptureConfig } from "@zerolayer/schema/gateway";
import { blankAddress, blankBody, redactHeaders, scrubberFor } from "@zerolayer/wire/credentials";
import { apiKeyOf, isEventStream } from "@zerolayer/wire/http";
import { stringifyExact } from "@zerolayer/wire/json";
import { headerText } from "../../core/headers.ts";
import { loadGuards } from "../../features/guards/feature.ts";
import { type Bodies, isCaptured, type KeptRequest, textOf } from "../../sinks/recent/capture.ts";
import type { Held } from "../../sinks/recent/recent.ts";

/** A proxy in front may have added a person's name or tokens, so behind keys only these are shown. */
const SHOWN_BEHIND_KEYS =
  /^(anthropic-|x-context-|x-stainless-)|^(content-type|user-agent|x-api-key|authorization|x-conversation-id|x-usage-tags)$/;
const TEXT_TYPE = /json|^text\//;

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
    const shown = listed.map(async ([name, value]) => [name, await this.#json(headerText(value))]);
    return {
      method,
      url: await this.#json(blankAddress(url, "resource", this.#credentials)),
      headers: Object.fromEntries(await Promise.all(shown)),
      body: body && (await this.#json(blankBody(textOf(body), this.#credentials))),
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
    // A match may be split over several events, so those cannot be redacted as they stand.
    const isShown = body !== undefined && !(this.#guards.length > 0 && isEventStream(headers));
    return { ...read, answer: { ...answer, body: isShown ? await this.#json(body) : undefined } };
  }

  async placeholders(): Promise<string[] | undefined> {
    return this.#guards.length > 0 ? (await loadGuards()).placeholdersOf(this.#guards) : undefined;
  }

  /** Redacts what was worked out from the prompts. If that breaks its JSON, nothing of it is left. */
  async value<Value extends object>(value: Value): Promise<Partial<Value>> {
    return (parsedIfJson(await this.#json(stringifyExact(value))) as Value | undefined) ?? {};
  }

  async #json(text: string): Promise<string> {
    const scrubbed = scrubberFor(this.#credentials)(text);
    if (this.#guards.length === 0) return scrubbed;
    return (await loadGuards()).redactJson(scrubbed, this.#guards);
  }
}
