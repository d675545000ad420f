import type { SpendDimension, SpendMeasure, SpendReport } from "@zerolayer/schema/console";
import type { UsageRow } from "@zerolayer/schema/context";
import { nameOf } from "./figures.tsx";

/** A report with what was asked for, so that an old one is never drawn under new headings. */
export interface Spend extends SpendReport {
  by: SpendDimension;
  measure: SpendMeasure;
  days: string[];
}

export interface Series {
  name: string;
  /** One for each day of the period, and undefined for a day with no requests. */
  rows: (UsageRow | undefined)[];
}

export function seriesOf({ groups, days, by }: Spend): Series[] {
  return groups.map((group) => {
    const byDay = new Map(group.days.map((row) => [row.day, row]));
    return { name: nameOf(group, by), rows: days.map((day) => byDay.get(day)) };
  });
}
