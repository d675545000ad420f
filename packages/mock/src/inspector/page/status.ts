import type { Row } from "../views.ts";
import { el } from "./dom.ts";

/** The status, coloured by how the exchange went: a broken stream is a failure under a 200. */
export function statusBadge({ status, done, failed }: Row): HTMLElement {
  const state = failed ? "error" : done ? "ok" : "open";
  return el("span", `status ${state}`, `${status ?? "···"}`);
}

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });

export function timeOf({ time }: Row): HTMLElement {
  return el("time", { dateTime: time, title: time }, clock.format(new Date(time)));
}
