import type { Writable } from "node:stream";

export interface Progress {
  done: number;
  failed: number;
  /** It replaces the total that was planned. */
  total?: number;
  /** What the run is doing or waiting for. */
  note?: string;
}

const REDRAW_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** Keeps one line up to date, on a terminal only. It draws on a timer, so a stall shows too. */
export function showProgress(
  plan: { total: number; duration?: number },
  output: Writable & { isTTY?: boolean } = process.stderr,
): { update(progress: Progress): void; stop(): void } {
  if (!output.isTTY) return { update() {}, stop() {} };
  const started = performance.now();
  let latest: Progress = { done: 0, failed: 0 };
  const draw = (): void => {
    const seconds = Math.floor((performance.now() - started) / 1000);
    const { done, failed, total = plan.total, note } = latest;
    const time = plan.duration ? `${seconds}/${plan.duration / 1000}` : seconds;
    const line = `${done}/${total} done, ${failed} failed, ${time} s`;
    output.write(`${CLEAR_LINE}${line}${note ? `, ${note}` : ""}`);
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
