import type { Writable } from "node:stream";
import type { LoadPlan } from "./plan.ts";

export interface Progress {
  done: number;
  failed: number;
}

const REDRAW_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** Keeps one line up to date, on a terminal only. It draws on a timer, so a stall shows too. */
export function showProgress(
  { total, duration }: LoadPlan,
  output: Writable & { isTTY?: boolean } = process.stderr,
): { update(progress: Progress): void; stop(): void } {
  if (!output.isTTY) return { update() {}, stop() {} };
  const started = performance.now();
  let latest: Progress = { done: 0, failed: 0 };
  const draw = (): void => {
    const seconds = Math.floor((performance.now() - started) / 1000);
    output.write(
      `${CLEAR_LINE}${latest.done}/${total} done, ${latest.failed} failed, ${seconds}/${duration / 1000} s`,
    );
  };
  const timer = setInterval(draw, REDRAW_MS);
  draw();
  return {
    update(progress) {
      latest = progress;
    },
    stop() {
      clearInterval(timer);
      output.write(CLEAR_LINE);
    },
  };
}
