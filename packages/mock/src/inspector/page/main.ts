import type { Row } from "../views.ts";
import { el } from "./dom.ts";
import { bindKeys } from "./keys.ts";
import { RequestList } from "./list.ts";
import { Pane } from "./pane.ts";
import { fetchDetail, watch } from "./server.ts";

const list = new RequestList(select, showPane);
const pane = new Pane(showList);
const live = el("span", { className: "live", role: "status" });
const legend = bindKeys([
  [["j", "k"], "request", (key) => list.move(key === "j" ? 1 : -1)],
  [["1", "2", "3", "4"], "tab", (key) => pane.isShowing && pane.tabs.select(Number(key) - 1)],
  [["n"], "finding", () => pane.isShowing && pane.goToNextFinding()],
  [["r"], "reply", () => pane.isShowing && pane.goToReply()],
  [["/"], "filter", () => showList(list.filter)],
  [["Escape"], "list", () => showList()],
]);

let rows: Row[] = [];
let selected: number | undefined;
/** The version of the selected request that was last asked for. */
let asked: string | undefined;
let loading: AbortController | undefined;

// At a narrow width, the list and the pane take turns.
function showPane(): void {
  document.body.classList.add("reading");
  pane.tabs.panel.focus();
}

function showList(target: HTMLElement = list.box): void {
  document.body.classList.remove("reading");
  target.focus();
}

function select(id: number): void {
  selected = id;
  history.replaceState(null, "", `#${id}`);
  list.select(id);
  void load(id);
}

async function load(id: number): Promise<void> {
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  asked = current()?.version;
  try {
    pane.show(await fetchDetail(id, signal));
  } catch (error) {
    if (signal.aborted) return;
    pane.say(`Cannot show #${id}`, el("p", "", (error as Error).message));
  }
  loading = undefined;
  refresh();
}

function current(): Row | undefined {
  return rows.find(({ id }) => id === selected);
}

/** Lets a load finish first, or a large request whose answer keeps growing would never appear. */
function refresh(): void {
  const row = current();
  if (row && row.version !== asked && !loading) void load(row.id);
}

function onRows(latest: Row[]): void {
  rows = latest;
  list.update(rows);
  if (selected === undefined && rows[0]) select(rows[0].id);
  else refresh();
}

function onReach(reached: boolean): void {
  const text = reached ? "Live" : "Offline";
  if (live.textContent !== text) live.textContent = text;
  live.classList.toggle("lost", !reached);
}

function followLink(): void {
  if (!/^#\d+$/.test(location.hash)) return;
  select(Number(location.hash.slice(1)));
  showPane();
}

const brand = el("h1", "", "zerolayer", el("span", "", "inspector"));
document.body.append(el("header", "top", brand, legend, live), list.element, pane.element);
pane.say(
  "Waiting for the first request",
  el("p", "", "Give your client this base URL and any key. Requests appear here as they arrive."),
  el("div", "code", new URL("..", location.href).href.slice(0, -1)),
);
list.box.focus();
addEventListener("hashchange", followLink);
followLink();
void watch(onRows, onReach);
