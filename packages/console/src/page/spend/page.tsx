import "./spend.css";
import type { SpendDimension, SpendMeasure } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import type { PageProps } from "../shell/page.ts";
import { usePoll } from "../shell/poll.ts";
import { link, navigate } from "../shell/router.ts";
import { Chart } from "./chart.tsx";
import { Limits } from "./limits.tsx";
import { daysOf, PERIODS } from "./periods.ts";
import type { Spend } from "./series.ts";
import { GroupTable, Headline } from "./totals.tsx";

const POLL_MS = 10_000;
const DIMENSIONS: Record<SpendDimension, string> = {
  account: "Account",
  model: "Model",
  profile: "Profile",
};
const MEASURES: Record<SpendMeasure, string> = { dollars: "Dollars", tokens: "Tokens" };

/** Its address is like `#/spend?period=7d&by=model&measure=tokens`. */
export function SpendPage({ query, overview }: PageProps): VNode {
  const period = chosen(PERIODS, query.get("period"), "30d");
  const by = chosen(DIMENSIONS, query.get("by"), "account");
  const measure = chosen(MEASURES, query.get("measure"), "dollars");
  const {
    data: spend,
    error,
    loading,
  } = usePoll(
    async (signal): Promise<Spend> => {
      const days = daysOf(PERIODS[period]);
      const params = { since: days[0] as string, until: days.at(-1) as string, by, measure };
      return { ...(await call("getSpend", params, signal)), by, measure, days };
    },
    [period, by, measure],
    POLL_MS,
  );
  const linkWith = (name: string, value: string): string =>
    link(["spend"], { period, by, measure, [name]: value });
  const choices = (name: string, label: string, titles: Record<string, string>, now: string) => (
    <nav class="segmented" aria-label={label}>
      {Object.entries(titles).map(([value, title]) => (
        <a key={value} href={linkWith(name, value)} aria-current={value === now || undefined}>
          {title}
        </a>
      ))}
    </nav>
  );

  return (
    <div class="page report spend" aria-busy={loading}>
      <div class="toolbar">
        <h2>Spend</h2>
        <select
          aria-label="Period"
          value={period}
          onChange={(event) => navigate(linkWith("period", event.currentTarget.value))}
        >
          {Object.entries(PERIODS).map(([value, { title }]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
        {choices("by", "Group by", DIMENSIONS, by)}
        {choices("measure", "Measure", MEASURES, measure)}
      </div>
      {overview.is_free && (
        <p class="notice">
          This gateway's upstream bills nothing. Its answers are priced here as if it did.
        </p>
      )}
      {error && <p class="notice error">{error.message}</p>}
      {spend && !error && <Report spend={spend} />}
      <Limits />
    </div>
  );
}

function Report({ spend }: { spend: Spend }): VNode {
  if (!spend.total) return <p class="card empty">The ledger has no requests in this period.</p>;
  return (
    <>
      <Headline total={spend.total} />
      <Chart spend={spend} />
      <GroupTable spend={spend} />
    </>
  );
}

function chosen<Name extends string>(
  options: Record<Name, unknown>,
  asked: string | null,
  usual: NoInfer<Name>,
): Name {
  return asked !== null && Object.hasOwn(options, asked) ? (asked as Name) : usual;
}
