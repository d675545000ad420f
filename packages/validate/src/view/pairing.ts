import type { ToolResultBlockParam, ToolUseBlockParam } from "@zerolayer/schema/beta";
import type { Item } from "./item.ts";
import type { Turn } from "./turns.ts";

type Result = Item<ToolResultBlockParam>;

/** A call to one of the caller's own tools. */
export interface PairedCall {
  item: Item<ToolUseBlockParam>;
  turn: Turn;
  /** The turn that has to answer it. */
  next: Turn | undefined;
  /** More than one only while its status is `running`. */
  results: Result[];
  /** The earlier call that has the same id. */
  repeats: PairedCall | undefined;
  /** Later calls of its turn that have the same id. They take the results that follow its own. */
  twins: PairedCall[] | undefined;
}

/** Which result answers which call. The rules, their fixes and `trim` all read this. */
export interface Pairing {
  calls: PairedCall[];
  /** Answers that something else in their turn precedes. */
  behind: { result: Result; turn: Turn }[];
  /** Further results in the turn that has ended their call. */
  surplus: { result: Result; first: Result }[];
  /** Results that answer no call of the turn before. `call` is an earlier one that has none. */
  orphans: { result: Result; call?: PairedCall }[];
}

/** `continues`: the server holds earlier turns, so the first results answer calls out of sight. */
export function pairCalls(allTurns: Turn[], continues: boolean): Pairing {
  const pairing: Pairing = { calls: [], behind: [], surplus: [], orphans: [] };
  const latest = new Map<string, PairedCall>();
  const twinsAnswered = new Map<PairedCall, number>();
  // A system message between a call and its result is a fault of its own.
  const turns = allTurns.filter(({ role }) => role !== "system");

  function addCall(item: PairedCall["item"], turn: Turn, next: Turn | undefined): void {
    const repeats = latest.get(item.value.id);
    const call = { item, turn, next, results: [], repeats, twins: undefined };
    pairing.calls.push(call);
    if (repeats?.turn === turn) {
      repeats.twins ??= [];
      repeats.twins.push(call);
    } else latest.set(item.value.id, call);
  }

  function callFor(id: string): PairedCall | undefined {
    const call = latest.get(id);
    if (!call?.twins || call.results.length === 0) return call;
    const answered = twinsAnswered.get(call) ?? 0;
    twinsAnswered.set(call, answered + 1);
    return call.twins[answered] ?? call;
  }

  function addResult(result: Result, turn: Turn, before: Turn | undefined, leads: boolean): void {
    const call = callFor(result.value.tool_use_id);
    const last = call?.results.at(-1);
    if (call && last?.value.status === "running") call.results.push(result);
    else if (call?.next !== turn) {
      const mayBeUnseen = continues && !call && (!before || result.value.status !== undefined);
      if (!mayBeUnseen && !before?.opaque)
        pairing.orphans.push({ result, call: last ? undefined : call });
    } else if (last) pairing.surplus.push({ result, first: last });
    else {
      call.results.push(result);
      if (!leads) pairing.behind.push({ result, turn });
    }
  }

  let before: Turn | undefined;
  for (let index = 0; index < turns.length; index++) {
    const turn = turns[index] as Turn;
    let leads = true;
    for (const item of turn.blocks) {
      const { type } = item.value;
      if (type !== "tool_result") leads = false;
      else if (turn.role === "user") addResult(item as Result, turn, before, leads);
      if (type === "tool_use" && turn.role === "assistant")
        addCall(item as PairedCall["item"], turn, turns[index + 1]);
    }
    before = turn;
  }
  return pairing;
}
