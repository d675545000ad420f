import type { ConsoleSource } from "@zerolayer/console";
import type {
  LimitStanding,
  SpendGroup,
  SpendParams,
  SpendReport,
} from "@zerolayer/schema/console";
import type { UsageRow } from "@zerolayer/schema/context";
import { formatDollars, parseDollars } from "@zerolayer/wire/prices";
import { badRequest } from "../../core/errors.ts";
import type { Settings } from "../../core/exchange.ts";
import type { Database } from "../../database/database.ts";
import { planReport, type ReportPlan, runReport } from "../../database/ledger/report.ts";
import { DAY_MS } from "../../database/ledger/row.ts";
import { atLeast } from "../../features/spend/amounts.ts";
import type { LimitUse } from "../../features/spend/standings.ts";
import type { Resources } from "../resources.ts";

const MAX_DAYS = 366;
/** As many as a chart can tell apart by colour, the group of all others included. */
const MAX_GROUPS = 8;
const MAX_LIMITS = 500;

/** The routes of the Spend page. With no database there are none. */
export function spendSource(
  { database, ledger, spending, keyring }: Resources,
  settings: () => Settings,
): Partial<Pick<ConsoleSource, "getSpend" | "listLimits">> {
  if (!database || !ledger || !spending) return {};
  return {
    async getSpend(params) {
      const plan = planReport({ since: params.since, until: params.until });
      if (plan.to - plan.from > MAX_DAYS * DAY_MS) {
        throw badRequest("invalid_report", `until: A period has at most ${MAX_DAYS} days.`);
      }
      await ledger.flush();
      return spendIn(database, plan, params);
    },
    async listLimits() {
      await ledger.flush();
      const all = await spending.standings(keyring?.keys(), settings());
      all.sort((a, b) => fullnessOf(b) - fullnessOf(a));
      return { data: all.slice(0, MAX_LIMITS).map(describeLimit), count: all.length };
    },
  };
}

/** The small groups are folded in the database, so their number does not multiply with the days. */
async function spendIn(
  database: Database,
  plan: ReportPlan,
  { by: column, measure }: SpendParams,
): Promise<SpendReport> {
  const read = async (by: string[], filter?: ReportPlan["filter"]): Promise<UsageRow[]> =>
    (await runReport(database, { ...plan, by, filter }, undefined)).rows;

  const ranked = (await read([column]))
    .map((row) => ({ row, cost: measure === "dollars" ? parseDollars(row.cost_usd ?? 0) : 0n }))
    .sort((a, b) => Number(b.cost - a.cost) || tokensIn(b.row) - tokensIn(a.row))
    .map(({ row }) => row);
  if (ranked.length === 0) return { groups: [] };

  const largest = ranked.length > MAX_GROUPS ? ranked.slice(0, MAX_GROUPS - 1) : ranked;
  const values = largest.map((row) => row[column] ?? "");
  const days = await read(["day", column], { column, operator: "in", values });
  const groups: SpendGroup[] = largest.map((total) => ({
    name: total[column] ?? undefined,
    total,
    days: days.filter((day) => day[column] === total[column]),
  }));
  if (largest.length < ranked.length) {
    const filter = { column, operator: "not in", values } as const;
    const others = ranked.length - largest.length;
    const [total] = await read([], filter);
    if (total) groups.push({ others, total, days: await read(["day"], filter) });
  }
  return { total: (await read([]))[0], groups };
}

function tokensIn(row: UsageRow): number {
  const written = row.cache_write_5m_tokens + row.cache_write_1h_tokens;
  return row.input_tokens + written + row.cache_read_tokens + row.output_tokens;
}

function fullnessOf({ counter: { amount }, spent, reserved }: LimitUse): number {
  return amount > 0n ? Number(spent + reserved) / Number(amount) : 1;
}

function describeLimit({ counter, spent, reserved }: LimitUse): LimitStanding {
  const { owner, name, period, amount, endsAt } = counter;
  return {
    owner,
    name,
    period,
    limit_usd: formatDollars(amount),
    used_usd: formatDollars(spent),
    held_usd: formatDollars(reserved),
    left_usd: formatDollars(atLeast(amount - spent - reserved, 0n)),
    resets_at: endsAt,
  };
}
