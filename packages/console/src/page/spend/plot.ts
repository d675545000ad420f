// Stacked bars, one for each day. uPlot does not stack, so each series holds the running total up
// to its group, and the tallest is drawn first for the shorter ones to cover.
import "uplot/dist/uPlot.min.css";
import type { SpendMeasure } from "@zerolayer/schema/console";
import uPlot from "uplot";
import { allTokens } from "./figures.tsx";
import { formatDay } from "./periods.ts";
import type { Series } from "./series.ts";

const HEIGHT = 240;
const FONT = "12px system-ui, sans-serif";
const COMPACT = { notation: "compact", maximumSignificantDigits: 3 } as const;
const AXIS_FORMATS = {
  dollars: new Intl.NumberFormat("en", { ...COMPACT, style: "currency", currency: "USD" }),
  tokens: new Intl.NumberFormat("en", COMPACT),
};

export function stack(days: string[], series: Series[], measure: SpendMeasure): uPlot.AlignedData {
  let below = days.map(() => 0);
  const totals = series.map(({ rows }) => {
    below = rows.map((row, day) => {
      const value = row && (measure === "dollars" ? Number(row.cost_usd) : allTokens(row));
      return (below[day] ?? 0) + (value ?? 0);
    });
    return below;
  });
  return [days.map((_, index) => index), ...totals.reverse()];
}

interface Shape {
  days: string[];
  groups: number;
  measure: SpendMeasure;
  /** Gets the index of the day under the pointer, or undefined once that has left. */
  onPoint(day: number | undefined): void;
}

/** Draws an empty chart that follows its holder's width and the colour scheme, until `signal` aborts. */
export function openPlot(holder: HTMLElement, shape: Shape, signal: AbortSignal): uPlot {
  const { days, groups, measure, onPoint } = shape;
  const colour = (name: string) => (): string => getComputedStyle(holder).getPropertyValue(name);
  const axis = { font: FONT, stroke: colour("--soft"), ticks: { show: false } };
  const bars = uPlot.paths.bars?.({ size: [0.75, 56] });
  const options: uPlot.Options = {
    width: holder.clientWidth,
    height: HEIGHT,
    padding: [10, 12, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: [-0.5, days.length - 0.5] },
      y: { range: (_plot, _least, most) => [0, most > 0 ? most * 1.05 : 1] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 60,
        incrs: [1, 2, 7, 14, 28, 56, 112, 224],
        grid: { show: false },
        values: (_, at) => at.map((index) => (days[index] ? formatDay(days[index]) : "")),
      },
      {
        ...axis,
        size: (_, labels) => 14 + 7 * Math.max(3, ...(labels ?? []).map(({ length }) => length)),
        space: 44,
        grid: { stroke: colour("--line"), width: 1 },
        values: (_, at) => at.map(AXIS_FORMATS[measure].format),
      },
    ],
    series: [
      {},
      ...Array.from({ length: groups }, (_, index) => ({
        fill: colour(`--series-${groups - 1 - index}`),
        width: 0,
        paths: bars,
        points: { show: false },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
  const plot = new uPlot(options, undefined, holder);
  const observer = new ResizeObserver(() =>
    plot.setSize({ width: holder.clientWidth, height: HEIGHT }),
  );
  observer.observe(holder);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", () => plot.redraw(), { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    plot.destroy();
  });
  return plot;
}
