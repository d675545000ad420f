import { counted } from "@zerolayer/wire";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { connected } from "../../shell/client.ts";
import type { Listing, Search } from "./rows.ts";

/** The server reads every prompt again for each new filter, so the page waits for a pause. */
const TYPING_PAUSE_MS = 200;

const LEGEND = { "j k": "request", "1–4": "tab", n: "finding", r: "reply", "/": "filter" };

interface ControlsProps {
  search: Search;
  hasHistory: boolean;
  onChange(search: Search): void;
  onSubmit(): void;
}

export function ListControls({ search, hasHistory, onChange, onSubmit }: ControlsProps): VNode {
  const { problems, history } = search;
  const [filter, setFilter] = useState(search.filter);
  useLayoutEffect(() => setFilter(search.filter), [search.filter]);
  const change = (changes: Partial<Search> = {}): void =>
    onChange({ ...search, filter, ...changes });
  // It runs on each drawing, so that the change that it makes is to the address of that moment.
  const [due, setDue] = useState(0);
  useEffect(() => {
    if (filter === search.filter) return;
    const timer = setTimeout(change, due - performance.now());
    return () => clearTimeout(timer);
  });
  return (
    <search class="controls">
      <input
        type="search"
        dir="auto"
        aria-label="Filter"
        placeholder={history ? "Request id, account, model…" : "Filter by any text or id"}
        maxLength={500}
        spellcheck={false}
        value={filter}
        onInput={({ currentTarget }) => {
          setFilter(currentTarget.value);
          setDue(performance.now() + TYPING_PAUSE_MS);
        }}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== "Enter" || isComposing) return;
          change({ filter: currentTarget.value });
          onSubmit();
        }}
      />
      <button
        type="button"
        class="button"
        aria-pressed={problems}
        onClick={() => change({ problems: !problems })}
      >
        Problems
      </button>
      {hasHistory && (
        <div class="segmented">
          <button type="button" aria-pressed={!history} onClick={() => change({ history: false })}>
            Live
          </button>
          <button type="button" aria-pressed={history} onClick={() => change({ history: true })}>
            History
          </button>
        </div>
      )}
    </search>
  );
}

export function ListFooter(props: { listing: Listing; isFiltered: boolean }): VNode {
  const { rows, loading, error, loadOlder } = props.listing;
  return (
    <footer>
      {error && connected.value && <p class="notice error">{error.message}</p>}
      <span class="count">
        {counted(rows.length, props.isFiltered ? "matching request" : "request")}
      </span>
      {loadOlder && (
        <button type="button" class="button" aria-busy={loading} onClick={loadOlder}>
          Load older
        </button>
      )}
      <p class="shortcuts">
        {Object.entries(LEGEND).map(([keys, meaning]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {meaning}
          </span>
        ))}
      </p>
    </footer>
  );
}
