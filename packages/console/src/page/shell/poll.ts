import { useEffect, useState } from "preact/hooks";
import { CallError } from "./client.ts";

/** How soon a load that did not reach the server is tried again, at the latest. */
const RETRY_MS = 1000;

export interface Polled<Data> {
  /** The latest result. It stays while the next one loads, and after an error. */
  data?: Data;
  /** Why the latest load failed. */
  error?: Error;
  /** Nothing has come yet for the current `inputs`, so `data` belongs to earlier ones. */
  loading: boolean;
}

/** Waits for a time, then until the tab is visible. It never resolves once `signal` aborts. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const resumeIfVisible = (): void => {
      if (signal.aborted) return;
      if (!document.hidden) resolve();
      else document.addEventListener("visibilitychange", resumeIfVisible, { once: true });
    };
    setTimeout(resumeIfVisible, ms);
  });
}

/**
 * Calls `load` now and whenever `inputs` change, and again `interval` milliseconds after each
 * result. Without an interval it loads once, and repeats only until it reaches the server. It rests
 * while the tab is hidden. `load` also gets its last result for the same inputs.
 *
 * It polls because an open connection would hold up a server that is stopping.
 */
export function usePoll<Data>(
  load: (signal: AbortSignal, previous: Data | undefined) => Promise<Data>,
  inputs: unknown[],
  interval?: number | ((data: Data) => number | undefined),
): Polled<Data> {
  const [state, setState] = useState<{ data?: Data; error?: Error; inputs?: unknown[] }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function poll(): Promise<void> {
      let previous: Data | undefined;
      for (;;) {
        let wait: number | undefined;
        try {
          const data = await load(signal, previous);
          if (signal.aborted) return;
          previous = data;
          setState({ data, inputs });
          wait = typeof interval === "function" ? interval(data) : interval;
        } catch (error) {
          if (signal.aborted) return;
          setState(({ data }) => ({ data, error: error as Error, inputs }));
          const isLost = error instanceof CallError && error.status === undefined;
          if (isLost || typeof interval === "function") wait = RETRY_MS;
          else wait = interval;
        }
        if (wait === undefined) return;
        await pause(wait, signal);
      }
    }
    void poll();
    return () => controller.abort();
  }, inputs);
  const loading = !state.inputs?.every((input, at) => Object.is(input, inputs[at]));
  return { data: state.data, error: loading ? undefined : state.error, loading };
}
