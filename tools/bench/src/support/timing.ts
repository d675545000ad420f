import { execFileSync } from "node:child_process";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/**
 * The median of each measurement. They take turns, so that a drift in the machine's speed touches
 * all alike.
 */
export async function medians<const Measures extends (() => number | Promise<number>)[]>(
  rounds: number,
  measures: Measures,
): Promise<{ [Index in keyof Measures]: number }> {
  const samples: number[][] = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index]?.push(await measure());
  }
  return samples.map(median) as { [Index in keyof Measures]: number };
}

const ROUND_MS = 100;

/** A measurement of the microseconds that one call takes. */
export function perCall(work: () => unknown): () => Promise<number> {
  return async () => {
    const start = performance.now();
    let calls = 0;
    do {
      const result = work();
      if (result instanceof Promise) await result;
      calls++;
    } while (performance.now() - start < ROUND_MS);
    return ((performance.now() - start) * 1000) / calls;
  };
}

/** A measurement of the milliseconds that a module's code takes in a new process. */
export function coldStart(code: string, cwd: string): () => number {
  const script = `const start = performance.now(); ${code}; console.log(performance.now() - start); process.exit();`;
  return () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd }));
}
