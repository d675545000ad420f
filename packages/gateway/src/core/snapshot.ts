export type Labels = Record<string, string | number>;

/** A process's metrics, in the form of prom-client's `getMetricsAsJSON`. */
export type Snapshot = {
  name: string;
  help: string;
  type: "counter" | "histogram" | "gauge";
  aggregator: "sum" | "first" | "min" | "max";
  values: { metricName?: string; labels: Labels; value: number }[];
}[];
