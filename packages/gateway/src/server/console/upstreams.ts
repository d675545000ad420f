import type { ConsoleSource } from "@zerolayer/console";
import type { UpstreamStatus } from "@zerolayer/schema/console";
import type { Labels, Snapshot } from "../../core/snapshot.ts";
import { mergeSnapshots } from "../../sinks/series.ts";
import { type Endpoint, modelsOf } from "../../upstream/endpoint.ts";
import type { Upstreams } from "../../upstream/open.ts";

const PREFIX = "zerolayer_upstream_";

/** The route of the Upstreams page. It reads the workers' metrics, and so agrees with `/metrics`. */
export function upstreamsSource(
  upstreams: Upstreams,
  snapshots: () => Promise<Snapshot[]>,
): Pick<ConsoleSource, "listUpstreams"> {
  return {
    async listUpstreams() {
      const ofWorkers = (await snapshots()).map((snapshot) =>
        snapshot.filter(({ name }) => name.startsWith(PREFIX)),
      );
      const metrics = await mergeSnapshots(ofWorkers);
      return {
        data: upstreams.endpoints.map((endpoint) => statusOf(endpoint, metrics)),
        has_failover: upstreams.policy !== undefined,
      };
    },
  };
}

function statusOf(endpoint: Endpoint, metrics: Snapshot): UpstreamStatus {
  const { name, priority, weight, settings } = endpoint;
  const { url, platform } = settings;
  const read = (metric: string): Snapshot[number]["values"] =>
    (metrics.find((each) => each.name === PREFIX + metric)?.values ?? []).filter(
      ({ labels }) => labels.upstream === name,
    );
  const statusIn = ({ status }: Labels): number | undefined => Number(status) || undefined;
  return {
    name,
    address: url !== undefined && URL.canParse(url) ? new URL(url).origin : url,
    platform,
    priority,
    weight,
    models: modelsOf(settings) ?? [],
    rests: read("rest_seconds").map(({ labels, value }) => ({
      service: `${labels.service}`,
      cause: `${labels.cause}`,
      status: statusIn(labels),
      seconds_left: value,
    })),
    headroom: read("headroom").map(({ labels, value }) => {
      return { service: `${labels.service}`, share: value };
    }),
    attempts: read("calls_total")
      .map(({ labels, value }) => {
        return { outcome: `${labels.outcome}`, status: statusIn(labels), count: value };
      })
      .sort((a, b) => b.count - a.count),
    retries: Object.fromEntries(
      read("retries_total").map(({ labels, value }) => [labels.event, value]),
    ),
  };
}
