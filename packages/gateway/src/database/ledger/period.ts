import { badRequest } from "../../core/errors.ts";
import { DAY_MS } from "./row.ts";

/** In milliseconds since 1970. It includes `from`, and ends just before `to`. */
export interface Period {
  from: number;
  to: number;
}

const ALL_TIME: Period = { from: 0, to: Date.UTC(10_000, 0) };
const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/i;

/** Reads two days or times, which are in UTC unless they give an offset. A day is included whole. */
export function periodOf({ since, until }: { since?: string; until?: string }): Period {
  const from = since === undefined ? ALL_TIME.from : timeOf("since", since, 0);
  const to = until === undefined ? ALL_TIME.to : timeOf("until", until, DAY_MS);
  if (from < to) return { from, to };
  throw badRequest("invalid_report", "until: It is before `since`, so the period is empty.");
}

function timeOf(name: string, text: string, timeOfDay: number): number {
  const [, day = "", clock, zone = "Z"] = MOMENT.exec(text) ?? [];
  const time = clock ? Date.parse(`${day}T${clock}${zone}`) : Date.parse(day) + timeOfDay;
  // `Date.parse` reads 31 February as 3 March.
  if (new Date(day).toJSON()?.startsWith(day) && !Number.isNaN(time)) return time;
  const message = `${name}: Write a day such as 2027-01-31, or a time such as 2027-01-31T09:30:00Z.`;
  throw badRequest("invalid_report", message);
}
