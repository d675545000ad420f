import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 5;

/** Returns a function that long work awaits often. Every few milliseconds it lets other requests run. */
export function pacer(): () => Promise<void> | undefined {
  let resumedAt = performance.now();
  const resume = (): void => {
    resumedAt = performance.now();
  };
  return () => (performance.now() - resumedAt < SLICE_MS ? undefined : nextTurn().then(resume));
}
