import type { UsageRow } from "@zerolayer/schema/context";
import type { ComponentChildren, VNode } from "preact";
import { formatCount, formatPercent } from "../shell/format.ts";
import { Scroller } from "../shell/scroller.tsx";
import { allTokens, Cost, nameOf, Swatch, writtenTokens } from "./figures.tsx";
import type { Spend } from "./series.ts";

const COLUMNS: Record<string, (row: UsageRow) => ComponentChildren> = {
  Cost: (row) => <Cost row={row} />,
  Requests: (row) => formatCount(row.requests),
  Input: (row) => formatCount(row.input_tokens),
  "Cache writes": (row) => formatCount(writtenTokens(row)),
  "Cache reads": (row) => formatCount(row.cache_read_tokens),
  Output: (row) => formatCount(row.output_tokens),
  "Cache saved": (row) => <Cost row={row} of="cache_saved_usd" />,
  "Never read": (row) => formatCount(row.cache_unread_tokens),
};

/** The whole period in a few figures, and what they leave out. */
export function Headline({ total }: { total: UsageRow }): VNode {
  const written = formatCount(writtenTokens(total));
  const tiles: [string, ComponentChildren, string][] = [
    ["Cost", <Cost row={total} />, `Requests: ${formatCount(total.requests)}`],
    ["Tokens", formatCount(allTokens(total)), `Output: ${formatCount(total.output_tokens)}`],
    [
      "Saved by the cache",
      <Cost row={total} of="cache_saved_usd" />,
      `${formatPercent(total.cache_hit_share)} of input came from it`,
    ],
    ["Cached, never read", formatCount(total.cache_unread_tokens), `of ${written} tokens written`],
  ];
  const caveats = [
    [total.unpriced_attempts, "Unpriced, and left out of the dollars"],
    [total.estimated_attempts, "Estimated, and marked with ~"],
    [total.open_attempts, "Still open, and may cost more"],
  ] as const;
  const notes = caveats
    .filter(([count]) => count > 0)
    .map(
      ([count, what]) =>
        `${what}: ${formatCount(count)} of ${formatCount(total.attempts)} attempts.`,
    );
  return (
    <>
      <dl class="tiles">
        {tiles.map(([name, figure, note]) => (
          <div key={name} class="card">
            <dt class="muted">{name}</dt>
            <dd class="figure">{figure}</dd>
            <dd class="muted">{note}</dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && <p class="notice warning">{notes.join(" ")}</p>}
    </>
  );
}

export function GroupTable({ spend: { groups, by } }: { spend: Spend }): VNode {
  return (
    <div class="card stack">
      <h3>Totals by {by}</h3>
      <Scroller label={`Totals by ${by}`}>
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              {Object.keys(COLUMNS).map((name) => (
                <th key={name} scope="col" class="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map((group, index) => (
              <tr key={index}>
                <th scope="row">
                  <Swatch index={index} />
                  <bdi>{nameOf(group, by)}</bdi>
                </th>
                {Object.entries(COLUMNS).map(([name, cell]) => (
                  <td key={name} class="number">
                    {cell(group.total)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="muted">
        A saving below zero means that writing to the cache cost more than reading saved. “Never
        read” is by how many tokens writes exceeded reads, for each day, account and model.
      </p>
    </div>
  );
}
