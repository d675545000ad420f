import type { KeyRecord, Limits, LimitsConfig } from "@zerolayer/schema/gateway";
import { type Money, parseDollars } from "@zerolayer/wire/prices";
import type { Caller } from "../../core/caller.ts";

/** One of the dollar limits that hold for a caller. */
export interface DollarLimit {
  readonly owner: "key" | "account";
  readonly period: "day" | "month";
  readonly amount: Money;
}

/** A limit, for one key or account, in one day or month. */
export interface Counter extends DollarLimit {
  /** Its name in the database. */
  readonly id: string;
  /** The key's id, or the account's name. */
  readonly name: string;
  readonly startsAt: number;
  readonly endsAt: number;
  /** It counts the built-in mock's answers, which must not use up a limit on real money. */
  readonly isForMock: boolean;
}

export function dollarLimitsOf(key: KeyRecord | undefined, config: LimitsConfig): DollarLimit[] {
  const of = (owner: DollarLimit["owner"], own: Limits | undefined): DollarLimit[] =>
    (["day", "month"] as const).flatMap((period) => {
      const field = `dollars_per_${period}` as const;
      const dollars = own?.[field] ?? config[owner]?.[field];
      return dollars === undefined ? [] : { owner, period, amount: parseDollars(dollars) };
    });
  return [...of("key", key?.limits), ...of("account", key && config.accounts?.[key.account])];
}

/** The counters that a caller's limits stand for now. Days and months are those of UTC. */
export function countersOf(
  limits: readonly DollarLimit[],
  caller: Pick<Caller, "id" | "account">,
  isForMock: boolean,
): Counter[] {
  const today = new Date().toISOString();
  return limits.map(({ owner, period, amount }) => {
    const name = owner === "key" ? caller.id : caller.account;
    const date = today.slice(0, period === "day" ? 10 : 7);
    return counterNamed(counterId(owner, name, date, isForMock), amount);
  });
}

/** `date` is a day such as `2027-01-31`, or a month such as `2027-01`. */
export function counterId(
  owner: Counter["owner"],
  name: string,
  date: string,
  isForMock: boolean,
): string {
  return `${owner} ${name} ${date}${isForMock ? " mock" : ""}`;
}

/** An id holds all that describes a counter, but for its limit. */
export function counterNamed(id: string, amount: Money): Counter {
  const [owner, name, date, mock] = id.split(" ") as [Counter["owner"], string, string, string?];
  const [year, month, day] = date.split("-").map(Number) as [number, number, number?];
  const startsAt = Date.UTC(year, month - 1, day ?? 1);
  const endsAt = day ? Date.UTC(year, month - 1, day + 1) : Date.UTC(year, month);
  return {
    id,
    owner,
    name,
    period: day ? "day" : "month",
    amount,
    startsAt,
    endsAt,
    isForMock: !!mock,
  };
}
