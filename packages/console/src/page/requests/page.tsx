// The list of requests, beside the one that is open. The address holds the open request, the filter
// and the source. At a narrow width the two take turns, and an address with no id is the list.
import "./styles/index.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Boundary } from "../shell/app.tsx";
import type { PageProps } from "../shell/page.ts";
import { link, navigate } from "../shell/router.ts";
import { RequestPane } from "./detail/pane.tsx";
import { FirstRun } from "./first-run.tsx";
import { ListControls, ListFooter } from "./list/controls.tsx";
import { RowList } from "./list/list.tsx";
import { type Search, useRows } from "./list/rows.ts";
import { useShortcuts } from "./shortcuts.ts";

const NARROW = matchMedia("(width < 760px)");

export function RequestsPage({ overview, path: [openId], query }: PageProps): VNode {
  const search: Search = {
    filter: query.get("filter")?.slice(0, 500) ?? "",
    problems: query.has("problems"),
    history: overview.has_history && query.has("history"),
  };
  const listing = useRows(search);
  const { rows, loading, isComplete, generation } = listing;
  const linkTo = (id?: string, { filter, problems, history } = search): string =>
    link(["requests", ...(id ? [id] : [])], {
      filter,
      problems: problems ? "1" : "",
      history: history ? "1" : "",
    });

  // With no id in the address, the newest row is selected, and stays so as others arrive.
  const [restingId, setRestingId] = useState<string>();
  const resting = rows.find(({ id }) => id === restingId) ?? rows[0];
  useLayoutEffect(() => setRestingId(resting?.id), [resting?.id]);
  const selectedId = openId ?? resting?.id;
  const selectedAt = rows.findIndex(({ id }) => id === selectedId);

  // What is to get the focus may be hidden until the page has been drawn again.
  const root = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState({ selector: openId ? ".pane" : ".rows" });
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>(focus.selector)?.focus(), [focus]);

  function open(id: string): void {
    navigate(linkTo(id));
    setFocus({ selector: ".pane" });
  }
  function showList(selector = ".rows"): void {
    if (NARROW.matches && openId) {
      setRestingId(openId);
      navigate(linkTo());
    }
    setFocus({ selector });
  }
  function move(step: number): void {
    const row = rows[Math.max(0, Math.min(selectedAt + step, rows.length - 1))];
    if (row && openId) navigate(linkTo(row.id), { replace: true });
    else if (row) setRestingId(row.id);
  }
  useShortcuts({
    j: () => move(1),
    k: () => move(-1),
    "/": () => showList("[type=search]"),
    Escape: () => showList(),
  });

  // Enter in the filter opens the first match, once the server has found it.
  const [wantsFirst, setWantsFirst] = useState(false);
  useLayoutEffect(() => {
    if (!wantsFirst || loading || !(rows[0] || isComplete)) return;
    setWantsFirst(false);
    if (rows[0]) open(rows[0].id);
  });

  const isFiltered = Boolean(search.filter) || search.problems;
  const isFirstRun = !selectedId && !isFiltered && !search.history && !loading && isComplete;
  return (
    <div ref={root} class={`requests ${openId ? "reading" : ""} ${isFirstRun ? "unused" : ""}`}>
      <section class="list" aria-label="List of requests">
        <ListControls
          search={search}
          hasHistory={overview.has_history}
          onChange={(changed) => {
            setWantsFirst(false);
            navigate(linkTo(openId, changed), { replace: true });
          }}
          onSubmit={() => setWantsFirst(true)}
        />
        <RowList
          rows={rows}
          selectedAt={selectedAt}
          emptyText={isComplete && (isFiltered ? "No request matches." : "No requests yet.")}
          onMove={move}
          onOpen={open}
        />
        <ListFooter listing={listing} isFiltered={isFiltered} />
      </section>
      <section class="pane" aria-label="Request" tabIndex={-1}>
        {isFirstRun && <FirstRun overview={overview} />}
        {selectedId && (
          <Boundary key={selectedId}>
            <RequestPane
              id={selectedId}
              row={rows[selectedAt]}
              generation={generation}
              linkTo={linkTo}
            />
          </Boundary>
        )}
      </section>
    </div>
  );
}
