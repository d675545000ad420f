export interface Parameter {
  /** Changed in place. */
  values: Float32Array;
  /** The largest step, in the values' own units. */
  rate: number;
}

const [BETA_1, BETA_2] = [0.9, 0.99];
/** The share of the steps over which the rate rises. It falls to zero over the rest. */
const WARM_UP = 0.05;

/** Runs Adam. `gradientsAt` gives one gradient for each parameter, at their present values. */
export async function minimize(
  parameters: Parameter[],
  steps: number,
  gradientsAt: (step: number) => Promise<Float32Array[]>,
): Promise<void> {
  const moments = parameters.map(({ values, rate }) => ({
    values,
    rate,
    mean: new Float32Array(values.length),
    square: new Float64Array(values.length),
  }));
  for (let step = 1; step <= steps; step++) {
    const gradients = await gradientsAt(step - 1);
    const schedule = Math.min(step / steps / WARM_UP, (steps + 1 - step) / steps / (1 - WARM_UP));
    const unbiased = Math.sqrt(1 - BETA_2 ** step) / (1 - BETA_1 ** step);
    for (const [index, { values, rate, mean, square }] of moments.entries()) {
      const gradient = gradients[index] as Float32Array;
      const size = rate * schedule * unbiased;
      for (let at = 0; at < values.length; at++) {
        const slope = gradient[at] as number;
        const first = BETA_1 * (mean[at] as number) + (1 - BETA_1) * slope;
        const second = BETA_2 * (square[at] as number) + (1 - BETA_2) * slope * slope;
        mean[at] = first;
        square[at] = second;
        values[at] = (values[at] as number) - (size * first) / (Math.sqrt(second) + 1e-12);
      }
    }
  }
}
