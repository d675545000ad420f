// prom-client builds and hashes an object of labels for every observation, which cost more than all
// of the gateway's other bookkeeping together. So the counting is done here, in plain numbers, and
// the library merges the workers' snapshots and writes the text.

import type { HttpResponse } from "@zerolayer/wire/http";
import type { Registry } from "prom-client";
import type { Labels, Snapshot } from "../core/snapshot.ts";

/** The numbers for one set of label values, and the way to the sets that have more values. */
export class Series {
  sum = 0;
  /** For a histogram: how many observations fell in each bucket, and last in none. */
  readonly counts: number[];
  readonly children = new Map<string | number, Series>();
  readonly #bounds: readonly number[];

  constructor(bounds: readonly number[]) {
    this.#bounds = bounds;
    this.counts = new Array(bounds.length + 1).fill(0);
  }

  /** The series with one more label value, in the order of the metric's label names. */
  with(value: string | number): Series {
    let child = this.children.get(value);
    if (!child) {
      child = new Series(this.#bounds);
      this.children.set(value, child);
    }
    return child;
  }

  /** Adds to a counter, or is one observation of a histogram. */
  add(value = 1): void {
    let bucket = 0;
    while (value > (this.#bounds[bucket] ?? Infinity)) bucket++;
    this.counts[bucket] = (this.counts[bucket] as number) + 1;
    this.sum += value;
  }
}

/** A counter, or with `bounds` a histogram. */
export class Metric extends Series {
  readonly #name: string;
  readonly #help: string;
  readonly #labelNames: readonly string[];
  readonly #bounds: readonly number[];

  constructor(name: string, help: string, labelNames: string[], bounds: number[] = []) {
    super(bounds);
    this.#name = name;
    this.#help = help;
    this.#labelNames = labelNames;
    this.#bounds = bounds;
  }

  snapshot(): Snapshot[number] {
    const type = this.#bounds.length > 0 ? "histogram" : "counter";
    const values = [...this.#values(this, {}, 0)];
    return { name: this.#name, help: this.#help, type, aggregator: "sum", values };
  }

  *#values(
    series: Series,
    labels: Labels,
    depth: number,
  ): Iterable<Snapshot[number]["values"][number]> {
    const name = this.#labelNames[depth];
    if (name !== undefined) {
      for (const [value, child] of series.children) {
        yield* this.#values(child, { ...labels, [name]: value }, depth + 1);
      }
    } else if (this.#bounds.length === 0) yield { labels, value: series.sum };
    else {
      let count = 0;
      for (const [bucket, le] of [...this.#bounds, "+Inf"].entries()) {
        count += series.counts[bucket] as number;
        yield { metricName: `${this.#name}_bucket`, labels: { le, ...labels }, value: count };
      }
      yield { metricName: `${this.#name}_sum`, labels, value: series.sum };
      yield { metricName: `${this.#name}_count`, labels, value: count };
    }
  }
}

/** The sum of some snapshots. */
export async function mergeSnapshots(snapshots: Snapshot[]): Promise<Snapshot> {
  return (await aggregate(snapshots)).getMetricsAsJSON() as Promise<unknown> as Promise<Snapshot>;
}

/** The answer to `GET /metrics`. */
export async function renderSnapshots(snapshots: Snapshot[]): Promise<HttpResponse> {
  const registry = await aggregate(snapshots);
  const headers = { "content-type": registry.contentType };
  return { status: 200, headers, body: await registry.metrics() };
}

async function aggregate(snapshots: Snapshot[]): Promise<Registry> {
  const { default: prometheus } = await import("prom-client");
  return prometheus.AggregatorRegistry.aggregate(snapshots);
}
