// Puts conversations on the sides of a rollout, and notes which requests are evidence about it.

import { hash } from "node:crypto";
import type { Profile } from "@zerolayer/profiles";
import { messagesRoutes } from "@zerolayer/schema";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { isUnderWay, messagesIn, openingOf } from "../../core/conversation.ts";
import type { Exchange } from "../../core/exchange.ts";
import { HEADER } from "../../core/headers.ts";
import { percentOf, type Rollout, type Side } from "../../core/rollout.ts";

/** What a request asks of a rollout's profile. */
export interface SplitRequest {
  body: JsonDocument;
  /** The version that it names, if it names one. */
  named: string | undefined;
  /** The versions that its key may use. */
  usable: readonly Profile[];
}

/**
 * The version that a request should get: the one that it names, or else its conversation's side.
 * If it is evidence about the two sides, its record gets an assignment.
 */
export function splitVersion(exchange: Exchange, rollout: Rollout, request: SplitRequest): string {
  const { body, named } = request;
  const percent = percentOf(rollout);
  if (percent === 0) return named ?? rollout.stable;
  if (percent === 100) return named ?? (rollout.canary as string);
  const isEvidence = mayBeEvidence(exchange, rollout, request);
  if (named !== undefined && !isEvidence) return named;

  const digest = digestOf(exchange, rollout, body);
  // A conversation keeps its place between 0 and 1, so raising the share moves none back to stable.
  const place = Number.parseInt(digest.slice(0, 8), 16) / 2 ** 32;
  const side: Side = place < percent / 100 ? "canary" : "stable";
  const version = named ?? (rollout[side] as string);
  if (isEvidence && version === rollout[side]) {
    const hasAnswers = isUnderWay(body);
    // A caller that sends an id may trim its history, so its later turns need not grow.
    const isLaterTurn = hasAnswers && exchange.request.headers[HEADER.conversation];
    exchange.record.entry?.noteAssignment({
      rollout,
      digest,
      side,
      percent,
      isChosen: named === undefined,
      isUnderWay: hasAnswers,
      length: isLaterTurn ? undefined : messagesIn(body).length,
      refusedParams: false,
    });
  }
  return version;
}

/**
 * Only a message counts, under a key that could have been given either side. One that names its
 * version counts only as a later turn, which sends back what its conversation was given.
 */
function mayBeEvidence(
  { record, caller }: Exchange,
  { stable, canary, evidenceFrom }: Rollout,
  { body, named, usable }: SplitRequest,
): boolean {
  if (!record.entry || record.route !== messagesRoutes.createMessage.name) return false;
  if (evidenceFrom && !evidenceFrom.includes(caller.account)) return false;
  const sides = usable.filter(({ version }) => version === stable || version === canary);
  return sides.length === 2 && (named === undefined || isUnderWay(body));
}

function digestOf({ request, caller }: Exchange, rollout: Rollout, body: JsonDocument): string {
  const conversation = request.headers[HEADER.conversation] || openingOf(body);
  // Each further attempt draws the sides anew, so that bad luck does not repeat itself.
  const redraw = rollout.attempt > 1 ? [rollout.attempt] : [];
  return hash("sha256", JSON.stringify([caller.account, rollout.profile, conversation, ...redraw]));
}
