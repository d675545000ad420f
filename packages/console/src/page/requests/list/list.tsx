// Only the rows in view are drawn. All have one height, so a row's place follows from its index.
import type { RequestRow } from "@zerolayer/schema/console";
import { counted } from "@zerolayer/wire";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatDollars, formatDuration } from "../../shell/format.ts";
import { StatusBadge, Time } from "../parts/status.tsx";

const ROW_HEIGHT = 58;
const SPARE_ROWS = 8;

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

interface ListProps {
  rows: RequestRow[];
  /** The index of the selected row, or -1. */
  selectedAt: number;
  emptyText: string | false;
  onMove(step: number): void;
  onOpen(id: string): void;
}

export function RowList({ rows, selectedAt, emptyText, onMove, onOpen }: ListProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [topAt, setTopAt] = useState(0);
  const [height, setHeight] = useState(innerHeight);
  const selected = rows[selectedAt];

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(box.current?.clientHeight ?? 0));
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);

  function scrollTo(top: number): void {
    const element = box.current as HTMLElement;
    element.scrollTop = top;
    setTopAt(Math.floor(element.scrollTop / ROW_HEIGHT));
  }

  // A list that has been scrolled holds still while rows arrive above it.
  const drawnRows = useRef(rows);
  useLayoutEffect(() => {
    const top = box.current?.scrollTop ?? 0;
    const wasAt = Math.floor(top / ROW_HEIGHT);
    const anchor = drawnRows.current[wasAt]?.id;
    drawnRows.current = rows;
    const isAt = top > 0 ? rows.findIndex(({ id }) => id === anchor) : 0;
    if (isAt !== wasAt) scrollTo(isAt < 0 ? top : top + (isAt - wasAt) * ROW_HEIGHT);
  }, [rows]);

  useLayoutEffect(() => {
    if (!selected || !box.current) return;
    const { scrollTop, clientHeight } = box.current;
    const top = selectedAt * ROW_HEIGHT;
    scrollTo(Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight)));
  }, [selected?.id]);

  // A new row can move the list between the press and the release. The pressed row is meant.
  const pressedId = useRef<string>(undefined);
  const idAt = ({ target }: Event): string | undefined =>
    (target as Element).closest<HTMLElement>(".row")?.dataset.id;

  const first = Math.max(0, topAt - SPARE_ROWS);
  const count = Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const indexes = Array.from({ length: count }, (_, at) => first + at);
  // A screen reader needs the selected row, wherever the list has been scrolled to.
  if (selectedAt < first) indexes.unshift(selectedAt);
  else if (selectedAt >= first + count) indexes.push(selectedAt);
  return (
    <div class="rows-frame">
      {rows.length === 0 && <p class="empty">{emptyText}</p>}
      <div
        ref={box}
        class="rows"
        role="listbox"
        aria-label="Requests"
        aria-activedescendant={selected && `row-${selected.id}`}
        tabIndex={0}
        onScroll={({ currentTarget }) => setTopAt(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
        onPointerDown={(event) => {
          pressedId.current = idAt(event);
        }}
        onClick={(event) => {
          const id = (event.detail > 0 && pressedId.current) || idAt(event);
          if (id) onOpen(id);
        }}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (step) onMove(step);
          else if (event.key === "Enter" && selected) onOpen(selected.id);
          else return;
          event.preventDefault();
        }}
      >
        <div style={{ height: `${rows.length * ROW_HEIGHT}px` }}>
          {indexes.map((at) => {
            const row = rows[at];
            return (
              row && (
                // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active row
                <div
                  key={row.id}
                  id={`row-${row.id}`}
                  data-id={row.id}
                  class="row"
                  role="option"
                  aria-selected={at === selectedAt}
                  aria-posinset={at + 1}
                  aria-setsize={rows.length}
                  style={{ top: `${at * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
                >
                  <RowContent row={row} />
                </div>
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}

function RowContent({ row }: { row: RequestRow }): VNode {
  const { title, route, state, model, profile, account, outcome, findings } = row;
  const { cost_usd, duration_ms } = row;
  return (
    <>
      <StatusBadge row={row} />
      <span class={title ? "title" : "title route"} dir="auto">
        {title || route}
      </span>
      <Time time={row.time} />
      <span class="facts">
        {outcome && <bdi class={state === "failed" ? "outcome error" : "outcome"}>{outcome}</bdi>}
        {state !== "failed" && !!findings && (
          <span class="badge warning">{counted(findings, "finding")}</span>
        )}
        <span class="origin">{[account, profile ?? model].filter(Boolean).join(" · ")}</span>
      </span>
      <span class="amount">
        {cost_usd
          ? formatDollars(cost_usd)
          : duration_ms !== undefined && formatDuration(duration_ms)}
      </span>
    </>
  );
}
