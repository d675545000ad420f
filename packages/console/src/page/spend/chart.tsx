import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import { Scroller } from "../shell/scroller.tsx";
import { Figure, Swatch } from "./figures.tsx";
import { formatDay } from "./periods.ts";
import { openPlot, stack } from "./plot.ts";
import { type Series, type Spend, seriesOf } from "./series.ts";

/** The days as stacked bars, and the same figures as a table. */
export function Chart({ spend }: { spend: Spend }): VNode {
  const { days, measure, by } = spend;
  const series = useMemo(() => seriesOf(spend), [spend]);
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    const shape = { days, groups: series.length, measure, onPoint: setPointed };
    plot.current = openPlot(holder.current as HTMLElement, shape, controller.signal);
    return () => controller.abort();
  }, [days[0], days.length, series.length, measure]);
  useLayoutEffect(() => plot.current?.setData(stack(days, series, measure)), [series]);

  const title = `${measure === "dollars" ? "Dollars" : "Tokens"} a day, by ${by}`;
  return (
    <section class="card stack">
      <h3>{title}</h3>
      <div class="chart">
        <div ref={holder} role="img" aria-label={`${title}. The table below has the figures.`} />
        {pointed !== undefined && <Readout spend={spend} series={series} day={pointed} />}
      </div>
      <ul class="chart-legend">
        {series.map(({ name }, index) => (
          <li key={index}>
            <Swatch index={index} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <details>
        <summary>The figures of each day</summary>
        <DayTable spend={spend} series={series} title={title} />
      </details>
    </section>
  );
}

interface Drawn {
  spend: Spend;
  series: Series[];
}

/** It stands on the far side from the day that it describes. */
function Readout({ spend: { days, measure }, series, day }: Drawn & { day: number }): VNode | null {
  if (!days[day] || !series.some(({ rows }) => rows[day])) return null;
  return (
    <div class={day < days.length / 2 ? "readout right" : "readout"} aria-hidden="true">
      <strong>{formatDay(days[day])}</strong>
      {series.map(
        ({ name, rows }, index) =>
          rows[day] && (
            <p key={index}>
              <Swatch index={index} />
              <bdi>{name}</bdi>
              <span class="number">
                <Figure row={rows[day]} measure={measure} />
              </span>
            </p>
          ),
      )}
    </div>
  );
}

function DayTable({ spend: { days, measure }, series, title }: Drawn & { title: string }): VNode {
  const busy = [...days.keys()].filter((day) => series.some(({ rows }) => rows[day])).reverse();
  return (
    <Scroller label={title}>
      <table>
        <thead>
          <tr>
            <th scope="col">Day (UTC)</th>
            {series.map(({ name }, index) => (
              <th key={index} scope="col" class="number">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {busy.map((day) => (
            <tr key={day}>
              <th scope="row">{days[day]}</th>
              {series.map(({ rows }, index) => (
                <td key={index} class="number">
                  <Figure row={rows[day]} measure={measure} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
