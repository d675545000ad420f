import type { SpendDimension, SpendGroup, SpendMeasure } from "@zerolayer/schema/console";
import type { UsageRow } from "@zerolayer/schema/context";
import type { VNode } from "preact";
import { formatCount, formatDollars } from "../shell/format.ts";

export function writtenTokens(row: UsageRow): number {
  return row.cache_write_5m_tokens + row.cache_write_1h_tokens;
}

export function allTokens(row: UsageRow): number {
  return row.input_tokens + writtenTokens(row) + row.cache_read_tokens + row.output_tokens;
}

export function nameOf({ name, others }: SpendGroup, by: SpendDimension): string {
  return name ?? (others ? `${formatCount(others)} others` : `No ${by}`);
}

/** Every digit of an amount, with at least the cents: `$20.00`, `$1,019.9987`. */
export function exactDollars(amount: string): string {
  const [, sign, whole = "", fraction = ""] = /^(-?)(\d*)\.?(\d*)$/.exec(amount) ?? [];
  return `${sign}$${BigInt(whole).toLocaleString("en")}.${fraction.padEnd(2, "0")}`;
}

interface CostProps {
  row: UsageRow;
  of?: "cost_usd" | "cache_saved_usd";
  /** Otherwise the amount is rounded, and its title has every digit. */
  isExact?: boolean;
}

/** An amount of a row. It says so if a part is estimated or has no price. */
export function Cost({ row, of = "cost_usd", isExact }: CostProps): VNode {
  const amount = row[of];
  if (amount === null) return <span class="unpriced">unpriced</span>;
  const isEstimated = row.estimated_attempts > 0;
  const exact = exactDollars(amount);
  return (
    <>
      <data value={amount} title={isEstimated ? `${exact}, in part estimated` : exact}>
        {isEstimated && "~"}
        {isExact ? exact : formatDollars(amount)}
      </data>
      {row.unpriced_attempts > 0 && <span class="unpriced"> + unpriced</span>}
    </>
  );
}

/** What the chart draws of a row. A day with no requests has no row. */
export function Figure({ row, measure }: { row?: UsageRow; measure: SpendMeasure }): VNode {
  if (!row) return <span class="muted">–</span>;
  if (measure === "dollars") return <Cost row={row} isExact />;
  return <>{formatCount(allTokens(row))}</>;
}

/** The colour that the chart gives a group. */
export function Swatch({ index }: { index: number }): VNode {
  return <span class="swatch" style={{ background: `var(--series-${index})` }} />;
}
