import "./upstreams.css";
import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import { usePoll } from "../shell/poll.ts";
import { UpstreamCard } from "./card.tsx";

const POLL_MS = 2000;

export function UpstreamsPage(): VNode {
  const { data: list, error } = usePoll((signal) => call("listUpstreams", {}, signal), [], POLL_MS);
  return (
    <div class="page report">
      <div>
        <h2>Upstreams</h2>
        <p class="muted">
          Counts are since the gateway started. Each worker judges health for itself, and the worst
          is shown.
        </p>
      </div>
      {error && <p class="notice error">{error.message}</p>}
      {list?.has_failover === false && (
        <p class="notice">
          A lone upstream is tried once, and its health and rate limits are not followed. Add{" "}
          <code>{"failover: {}"}</code> to the config to turn that on.
        </p>
      )}
      {list?.data
        .toSorted((a, b) => a.priority - b.priority)
        .map((upstream) => (
          <UpstreamCard key={upstream.name} upstream={upstream} hasFailover={list.has_failover} />
        ))}
    </div>
  );
}
