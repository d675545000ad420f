// The arithmetic of fitting, as small ONNX graphs over one attention head. Plain JavaScript is many
// times too slow for it. ONNX Runtime has no gradients, so the two that we need are written out.
import { Graph } from "../model/onnx.ts";
import { loadRuntime } from "../model/runtime.ts";

type Kernel<In extends string, Out extends string> = (
  inputs: Record<In, Float32Array>,
) => Promise<Record<Out, Float32Array>>;

/** Queries come already divided by the root of the head size. A mask is added to the scores. */
type Attention = "queries" | "keys" | "values" | "mask";

export interface Kernels {
  /** `logMass` is the log of the softmax's denominator. `attended` sums each key's weights. */
  attend: Kernel<Attention, "output" | "logMass" | "attended">;
  /** The gradient, by the queries, of the squared error of attention's output. */
  queryGradient: Kernel<Attention | "target", "queries">;
  /**
   * The same gradient by the context tokens, whose keys are `keys + moves · basis`. All other
   * tokens are summed up in `restMass` and `restOutput`, as `attend` gives them. Each query counts
   * by its `weight`, and `errors` has the length of its error.
   */
  tokenGradient: Kernel<
    | "queries"
    | "keys"
    | "moves"
    | "basis"
    | "values"
    | "restMass"
    | "restOutput"
    | "target"
    | "weight",
    "moves" | "values" | "errors"
  >;
  /** `leftᵀ · right`, for rows as long as a head. */
  product: Kernel<"left" | "right", "product">;
}

export async function loadKernels(headSize: number, contextTokens: number): Promise<Kernels> {
  const d = headSize;
  // The mask has a row for each query, and the others are as wide as they say.
  const attention = { queries: d, keys: d, values: d, mask: 0 };
  return {
    attend: await kernel(attention, (ops, { queries, keys, values, mask }) => {
      const scores = ops.gemm(queries, keys, { transB: 1 }, mask);
      const weights = ops.softmax(scores);
      // The largest weight is exp(the largest score) over the denominator.
      const top = (value: string): string => ops.reduce("Max", value, 1);
      return {
        output: ops.gemm(weights, values),
        logMass: ops.op("Sub", top(scores), ops.op("Log", top(weights))),
        attended: ops.reduce("Sum", weights, 0),
      };
    }),

    queryGradient: await kernel({ ...attention, target: d }, (ops, inputs) => {
      const { queries, keys, values, mask, target } = inputs;
      const weights = ops.softmax(ops.gemm(queries, keys, { transB: 1 }, mask));
      const output = ops.gemm(weights, values);
      const error = ops.op("Sub", output, target);
      return { queries: ops.gemm(scoreGradient(ops, weights, values, output, error), keys) };
    }),

    tokenGradient: await kernel(
      {
        queries: d,
        keys: d,
        moves: d,
        basis: d,
        values: d,
        restMass: 1,
        restOutput: d,
        target: d,
        weight: 1,
      },
      (ops, { queries, keys, moves, basis, values, restMass, restOutput, target, weight }) => {
        const scores = ops.gemm(queries, ops.gemm(moves, basis, {}, keys), { transB: 1 });
        const all = ops.softmax(ops.graph.op("Concat", [scores, restMass], { axis: 1 }));
        const weights = ops.columns(all, 0, contextTokens);
        const rest = ops.op("Mul", ops.columns(all, contextTokens, contextTokens + 1), restOutput);
        const output = ops.gemm(weights, values, {}, rest);
        const error = ops.op("Sub", output, target);
        const weighted = ops.op("Mul", weights, weight);
        const byScores = scoreGradient(ops, weighted, values, output, error);
        return {
          moves: ops.gemm(ops.gemm(byScores, queries, { transA: 1 }), basis, { transB: 1 }),
          values: ops.gemm(weighted, error, { transA: 1 }),
          errors: ops.reduce("L2", error, 1),
        };
      },
    ),

    product: await kernel({ left: d, right: d }, (ops, { left, right }) => ({
      product: ops.gemm(left, right, { transA: 1 }),
    })),
  };
}

/** Through the softmax: a score's gradient is its weight times `error · (value − output)`. */
function scoreGradient(
  ops: Ops,
  weights: string,
  values: string,
  output: string,
  error: string,
): string {
  const own = ops.gemm(error, values, { transB: 1 });
  const mean = ops.reduce("Sum", ops.op("Mul", error, output), 1);
  return ops.op("Mul", weights, ops.op("Sub", own, mean));
}

class Ops {
  readonly graph = new Graph();

  op(type: string, ...inputs: string[]): string {
    return this.graph.op(type, inputs);
  }

  gemm(a: string, b: string, transposed: Record<string, 1> = {}, added?: string): string {
    return this.graph.op("Gemm", added ? [a, b, added] : [a, b], transposed);
  }

  softmax(scores: string): string {
    return this.op("Softmax", scores);
  }

  reduce(how: "Sum" | "Max" | "L2", value: string, axis: number): string {
    return this.op(`Reduce${how}`, value, this.graph.integers([axis]));
  }

  columns(value: string, from: number, to: number): string {
    return this.op("Slice", value, ...[from, to, 1].map((each) => this.graph.integers([each])));
  }
}

/** `widths` gives each input's row length. With 0, it has as many rows as the first input. */
async function kernel<In extends string, Out extends string>(
  widths: Record<In, number>,
  build: (ops: Ops, inputs: Record<In, string>) => Record<Out, string>,
): Promise<Kernel<In, Out>> {
  const { InferenceSession, Tensor } = loadRuntime();
  const ops = new Ops();
  const names = Object.keys(widths) as In[];
  const declare = (name: In): string =>
    ops.graph.input(name, "F32", [`${name}_rows`, widths[name] || `${name}_width`]);
  const inputs = Object.fromEntries(names.map((name) => [name, declare(name)]));
  const outputs = Object.entries<string>(build(ops, inputs as Record<In, string>));
  for (const [name, value] of outputs) ops.graph.output(`out.${name}`, value);
  // These matrices are too small to share out among threads.
  const options = { intraOpNumThreads: 1, logSeverityLevel: 4, enableMemPattern: false } as const;
  const session = await InferenceSession.create(ops.graph.finish(), options);

  return async (given) => {
    const [first] = names as [In];
    const feeds = names.map((name) => {
      const { length } = given[name];
      const rows = widths[name] ? length / widths[name] : given[first].length / widths[first];
      return [name, new Tensor(given[name], [rows, length / rows])];
    });
    const found = await session.run(Object.fromEntries(feeds));
    const results = outputs.map(([name]) => [name, found[`out.${name}`]?.data]);
    return Object.fromEntries(results);
  };
}
