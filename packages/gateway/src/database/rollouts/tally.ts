// The running totals of a trial. They are all that a verdict needs, so nothing ever scans the ledger.
//
// Every measure is an event that a conversation has at most once. The test of such events needs no
// assumption about how long conversations last, or about the tails of cost and latency. Those two
// become events by a threshold, which is fixed before any answer is held against it.

import type { RolloutMeasure } from "@zerolayer/schema/context";
import type { Side } from "../../core/rollout.ts";
import { TOP_SCORE, type Turn, type TurnResult } from "./evidence.ts";

type ByMeasure<Value> = Partial<Record<RolloutMeasure, Value>>;

export interface Tally {
  /** When its first conversation was counted. */
  startedAt?: number;
  /** By the percent at which their conversations began. */
  steps: Record<string, Record<Side, Counts>>;
  /** Each is the list of the first answers' values, until there are enough to fix it. */
  thresholds: ByMeasure<number | number[]>;
  /** How many answered requests opened a conversation, and how many of those shared an identity. */
  openings: number;
  sharedOpenings: number;
}

export interface Counts {
  conversations: number;
  events: ByMeasure<number>;
  /** For cost and latency: how many first answers were held against the threshold. */
  judged: ByMeasure<number>;
  /** A mean is its sum over its size. Latency's size is in answers, and the others' in conversations. */
  sums: ByMeasure<number>;
  sizes: ByMeasure<number>;
}

export interface Conversation {
  trial: string;
  side: Side;
  percent: number;
  events: RolloutMeasure[];
  /** How many answered requests have opened it. One conversation is opened once, or a few times. */
  openings: number;
  /** The fewest messages that such a request had. */
  openingLength?: number;
  /**
   * It may have begun before the trial, and have its history in the stable version's cache. The
   * canary alone would then pay to cache that again, so its cost and latency are left out.
   */
  mayBeCached: boolean;
  isAnswered: boolean;
  hasCost: boolean;
  scores: { count: number; sum: number; poor: number };
}

/** How many answers, from both sides, a threshold is taken from. */
export const THRESHOLD_SAMPLE = 100;
const THRESHOLD_QUANTILE = 0.75;
/** Asking again for another answer opens a conversation again, but seldom this often. */
const SHARED_FROM = 5;
/** The longest that the prompt cache keeps an idle conversation. */
const CACHE_LIFE_MS = 3_600_000;

export function newTally(): Tally {
  return { steps: {}, thresholds: {}, openings: 0, sharedOpenings: 0 };
}

/** Counts a conversation that the split has just given a side. */
export function addConversation(
  tally: Tally,
  turn: Pick<Turn, "trial" | "side" | "percent" | "time" | "isUnderWay">,
): Conversation {
  const { trial, side, percent, time, isUnderWay } = turn;
  tally.startedAt ??= time;
  const conversation: Conversation = {
    trial,
    side,
    percent,
    events: [],
    openings: 0,
    mayBeCached: isUnderWay && time < tally.startedAt + CACHE_LIFE_MS,
    isAnswered: false,
    hasCost: false,
    scores: { count: 0, sum: 0, poor: 0 },
  };
  countsOf(tally, conversation).conversations++;
  return conversation;
}

/** Counts what came of one of its requests. Call it once for each. */
export function addResult(
  tally: Tally,
  conversation: Conversation,
  { events, answer }: Pick<TurnResult, "events" | "answer">,
): void {
  const counts = countsOf(tally, conversation);
  for (const measure of events) {
    if (conversation.events.includes(measure)) continue;
    conversation.events.push(measure);
    add(counts.events, measure, 1);
  }
  if (!answer) return;
  const { length, cost, latency } = answer;
  if (length !== undefined) addOpening(tally, conversation, length);
  if (conversation.mayBeCached) return;
  add(counts.sums, "latency", latency);
  add(counts.sizes, "latency", 1);
  if (cost !== undefined) {
    add(counts.sums, "cost", cost);
    if (!conversation.hasCost) add(counts.sizes, "cost", 1);
    conversation.hasCost = true;
  }
  // Only first answers are alike on both sides. Later ones depend on how the conversation went.
  if (conversation.isAnswered) return;
  conversation.isAnswered = true;
  if (cost !== undefined) judge(tally, counts, "cost", cost);
  judge(tally, counts, "latency", latency);
}

/** Counts the score of one of its requests, in place of the one that the request had. */
export function addScore(
  tally: Tally,
  conversation: Conversation,
  score: number,
  replaced: number | undefined,
): void {
  const counts = countsOf(tally, conversation);
  const { scores } = conversation;
  const countConversation = (sign: number): void => {
    if (scores.count === 0) return;
    add(counts.events, "feedback", scores.poor > 0 ? sign : 0);
    add(counts.sizes, "feedback", sign);
    add(counts.sums, "feedback", sign * Math.round(scores.sum / scores.count));
  };
  const countScore = (value: number, sign: number): void => {
    scores.count += sign;
    scores.sum += sign * value;
    if (value < TOP_SCORE / 2) scores.poor += sign;
  };
  countConversation(-1);
  if (replaced !== undefined) countScore(replaced, -1);
  countScore(score, 1);
  countConversation(1);
}

/**
 * A conversation grows with each turn, so a request that is no longer than any before it opens the
 * conversation anew. That holds also where the first request has example answers or a greeting.
 */
function addOpening(tally: Tally, conversation: Conversation, length: number): void {
  if (length > (conversation.openingLength ?? length)) return;
  conversation.openingLength = length;
  tally.openings++;
  conversation.openings++;
  if (conversation.openings === SHARED_FROM) tally.sharedOpenings += SHARED_FROM;
  else if (conversation.openings > SHARED_FROM) tally.sharedOpenings++;
}

/** Holds a first answer against the threshold, or adds it to the sample that will fix one. */
function judge(tally: Tally, counts: Counts, measure: RolloutMeasure, value: number): void {
  const threshold = tally.thresholds[measure] ?? [];
  if (typeof threshold === "number") {
    add(counts.events, measure, value > threshold ? 1 : 0);
    add(counts.judged, measure, 1);
    return;
  }
  const sample = [...threshold, value].sort((a, b) => a - b);
  tally.thresholds[measure] =
    sample.length < THRESHOLD_SAMPLE ? sample : sample[THRESHOLD_SAMPLE * THRESHOLD_QUANTILE - 1];
}

function countsOf({ steps }: Tally, { percent, side }: Conversation): Counts {
  steps[percent] ??= { stable: newCounts(), canary: newCounts() };
  return steps[percent][side];
}

function newCounts(): Counts {
  return { conversations: 0, events: {}, judged: {}, sums: {}, sizes: {} };
}

function add(totals: ByMeasure<number>, measure: RolloutMeasure, amount: number): void {
  totals[measure] = (totals[measure] ?? 0) + amount;
}
