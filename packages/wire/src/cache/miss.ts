import { formatDollars, type Money } from "../prices/money.ts";
import { counted } from "../text.ts";
import type { Diff } from "./difference.ts";

export type MissReason =
  | "model_changed"
  | "tools_changed"
  | "system_changed"
  | "messages_changed"
  | "parameter_changed"
  | "below_minimum"
  | "beyond_lookback"
  | "no_marker"
  | "expired";

/** A common mistake, or other circumstance, that a reason was traced to. */
export type Culprit =
  | "date_or_id"
  | "reordered_tools"
  | "reordered_keys"
  | "trimmed_history"
  | "dropped_block"
  | "early_marker"
  | "new_media";

/** Why a request did not read what an earlier one had sent. */
export interface Cause {
  reason: MissReason;
  /** The first place that differs. Where none does, the end of what should have been read. */
  path: string;
  culprit?: Culprit;
  diff?: Diff;
}

export interface Miss extends Cause {
  /** Whether the code that builds the requests could have prevented it. */
  avoidable: boolean;
  /** The index of the earlier request. */
  earlier: number;
  /** An estimate. */
  lostTokens: number;
  /** What those tokens cost beyond the price of reading them. Undefined for an unpriced model. */
  lost: Money | undefined;
  /** What to change. */
  advice: string;
}

const ADVICE: Record<MissReason | Culprit, string> = {
  model_changed: "Each model has a cache of its own. Keep a conversation on one model.",
  tools_changed: "Send the same tools in every request, as a change to them loses everything.",
  system_changed: "Keep the system prompt the same, and put what varies in the latest message.",
  messages_changed: "Send earlier messages back unchanged, and only append to them.",
  parameter_changed: "Keep this parameter the same throughout a conversation.",
  below_minimum: "The marked prefix is shorter than the model's minimum, so it is not cached.",
  beyond_lookback:
    "A marker looks back only 20 blocks. Keep a marker here too, where the earlier request had one.",
  no_marker: "Put `cache_control` here, or use `cache: auto`.",
  expired:
    'The entry was gone, or not yet written. It lasts five minutes from its last use, or an hour with `"ttl": "1h"`.',
  date_or_id:
    "A date or an id changes here. Move it to the end of the latest message, and leave it there on later turns.",
  reordered_tools: "The same tools come in another order. Sort them.",
  reordered_keys: "The same keys come in another order. Write this JSON in a fixed order.",
  trimmed_history:
    "Earlier messages were dropped. Trim seldom and by a lot, so that the turns between can read the cache.",
  dropped_block:
    "This message has lost a block. Send it back whole, with any thinking or reminder.",
  early_marker: "The markers end a prefix that is shorter than the model's minimum. Put one here.",
  new_media:
    "Adding or removing an image loses the cached messages, and so does a first document with citations.",
};

export function adviceFor({ reason, culprit }: Cause): string {
  return ADVICE[culprit ?? reason];
}

export function isAvoidable({ reason, culprit }: Cause): boolean {
  if (culprit) return culprit !== "new_media";
  return reason !== "expired" && reason !== "below_minimum";
}

/** A miss as lines of text, in which `earlier` names the earlier request. Nothing is escaped. */
export function describeMiss(miss: Miss, earlier: string): string[] {
  const { reason, path, diff, lost, lostTokens, advice } = miss;
  const price = lost === undefined ? "unpriced" : `$${formatDollars(lost, 4)}`;
  return [
    `${reason} at ${path}, against ${earlier}${miss.avoidable ? "" : " (not avoidable)"}`,
    ...(diff ? [`- ${diff.before}`, `+ ${diff.after}`] : []),
    `Lost: an estimated ${counted(lostTokens, "token")}, ${price}.`,
    advice,
  ];
}
