import { envelope } from "@zerolayer/client/envelope";
import type { Progress } from "../progress.ts";
import type { Target } from "../target.ts";
import { type Cell, type LoadPlan, scheduleOf } from "./plan.ts";
import { type LoadReport, reportOf } from "./report.ts";
import { type Sample, takeSample } from "./sample.ts";

interface Watching {
  /** Ends the run early. It still gives a report. */
  signal?: AbortSignal;
  /** Called as each request ends. */
  onProgress?(progress: Progress): void;
}

/** Keeps `concurrency` requests open until all are done, the time is up or the signal comes. */
export async function runLoad(
  target: Target,
  plan: LoadPlan,
  { signal, onProgress }: Watching = {},
): Promise<LoadReport> {
  const { secret, timeout } = target;
  const { apiVersion, betas } = plan;
  const client = target.client({
    apiVersion,
    betas,
    envelope: secret ? envelope({ secret }) : undefined,
  });
  const samples = new Map<Cell, Sample[]>(plan.levels.flat().map((cell) => [cell, []]));
  const schedule = scheduleOf(plan);
  const progress = { done: 0, failed: 0 };

  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), plan.duration);
  const end = AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])]);
  const work = async (): Promise<void> => {
    for (const [cell, round] of schedule) {
      if (end.aborted) return;
      // A rollout keeps a conversation on one side, so each request must be its own. One that
      // names a version must not pass for a later turn of one that the rollout counted.
      const prefix = cell.profile?.includes("@") ? "load-named" : "load";
      const conversation = `${prefix}-${cell.level}-${round}`;
      const sample = await takeSample(client, cell.request, { conversation, timeout, signal: end });
      (samples.get(cell) as Sample[])[round] = sample;
      if (sample.outcome !== "unfinished") progress.done++;
      if (sample.outcome === "failed") progress.failed++;
      onProgress?.(progress);
    }
  };

  const started = performance.now();
  await Promise.all(Array.from({ length: plan.concurrency }, work)).finally(() =>
    clearTimeout(timer),
  );
  const cutBy = signal?.aborted ? "interrupt" : "duration";
  const ended = progress.done === plan.total ? "count" : cutBy;
  return reportOf(target, plan, samples, { ended, elapsed: performance.now() - started });
}
