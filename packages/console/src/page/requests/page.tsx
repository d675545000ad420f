import type { VNode } from "preact";
import { call } from "../shell/client.ts";
import { usePoll } from "../shell/poll.ts";

export function RequestsPage(): VNode {
  const { data } = usePoll((signal) => call("listLive", {}, signal), [], 1000);
  return (
    <ul class="page">
      {data?.data.map((row) => (
        <li key={row.id} dir="auto">
          {row.title ?? row.route}
        </li>
      ))}
    </ul>
  );
}
