import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { loadKernels } from "../../src/compile/kernels.ts";
import { seededRandom } from "../../src/compile/random.ts";
import { contextOf, steeringOf } from "../../src/compiled/context.ts";
import { promptOf, read, unread } from "../../src/engine/prompts.ts";
import { ModelFiles } from "../../src/files.ts";
import { CONTEXT } from "../../src/model/chat.ts";
import { loadNetwork } from "../../src/model/network.ts";
import { rotate } from "../../src/model/rope.ts";
import { stepsOf, Workspace } from "../../src/model/workspace.ts";
import expected from "./reference/expected.json" with { type: "json" };
import { referenceLogits } from "./reference-decoder.ts";

const folder = fileURLToPath(new URL("reference/qwen3", import.meta.url));
const network = await loadNetwork(new ModelFiles(folder), 1);
const { layers, heads, headSize, frequencies } = network.architecture;
const { tokens, logits: plainLogits } = expected.families.qwen3;
const { signal } = new AbortController();
const near = (logits) => [...logits].map((logit) => expect.closeTo(logit, 3));

const random = seededRandom();
const numbers = (length) => Float32Array.from({ length }, () => 2 * random() - 1);
const c = [...numbers(128)];
const W = c.map(() => Array.from({ length: layers }, () => numbers(heads * headSize)));

/** The steered sequence's logits, and those of a plain one that shares its passes. */
async function logitsUnder(alpha, delta) {
  const steering = steeringOf({ gate: W, ropeOffset: delta }, frequencies, c, alpha);
  const [own, other] = [[], []];
  const steps = tokens.flatMap((token) => [
    ...stepsOf(own, [token], steering),
    ...stepsOf(other, [token]),
  ]);
  return (await new Workspace(network, signal).run(steps, 2)).map((row) => [...row]);
}

test.for([
  [0.8, 0],
  [0, 0.023],
  [0.3, 0.023],
])("a gate of %f and an offset of %f equal the reference computation", async ([alpha, delta]) => {
  const [steered, beside] = await logitsUnder(alpha, delta);
  expect(steered).toEqual(near(await referenceLogits(folder, tokens, { alpha, W, delta, c })));
  expect(steered).not.toEqual(near(plainLogits));
  expect(beside).toEqual(near(plainLogits));
});

test("zero for both gives the plain model's logits, here and in the reference", async () => {
  const [steered, beside] = await logitsUnder(0, 0);
  expect(steered).toEqual(beside);
  expect(steered).toEqual(near(plainLogits));
  const zero = { alpha: 0, W, delta: 0, c };
  expect(await referenceLogits(folder, tokens, zero)).toEqual(near(plainLogits));
});

const rowsOf = (state, from, to) =>
  state.map((rows) => rows.slice(from * network.width, to * network.width));

test("context tokens that hold a text's own keys and values stand for it exactly", async () => {
  const whole = new Workspace(network, signal);
  await whole.run(stepsOf([], tokens), 0);
  const state = rowsOf(whole.state, 5, 21).map((rows, index) =>
    index % 2 === 0 ? rotate(rows, network.width, frequencies, -21) : rows,
  );
  const fitted = { span: 16, state, gate: [], ropeOffset: 0 };
  const context = contextOf(network, fitted, { id: "exact", vector: c, alpha: 0 });
  const prompt = promptOf(tokens.toSpliced(5, 16, CONTEXT), context);
  const workspace = new Workspace(network, signal);
  await read(workspace, prompt);
  const [found] = await workspace.run(unread([prompt]), 1);
  expect([...found]).toEqual(near(plainLogits));
});

test("the gradients of fitting equal finite differences", async () => {
  const kernels = await loadKernels(headSize, 16);
  const rows = (count) => numbers(count * headSize);
  const shared = { queries: rows(5), keys: rows(16), values: rows(16), target: rows(5) };

  /** Compares a gradient with how half the squared error changes as each number is nudged. */
  async function expectGradient(gradient, numbers, errorsOf) {
    const loss = async (at, by) =>
      (await errorsOf(numbers.with(at, numbers[at] + by))).reduce((sum, e) => sum + (e * e) / 2, 0);
    for (const [at, slope] of gradient.entries()) {
      expect(slope).toBeCloseTo(((await loss(at, 0.01)) - (await loss(at, -0.01))) / 0.02, 2);
    }
  }

  const rest = { restMass: numbers(5), restOutput: rows(5), weight: new Float32Array(5).fill(1) };
  const forTokens = { ...shared, ...rest, moves: rows(16), basis: rows(headSize) };
  const found = await kernels.tokenGradient(forTokens);
  for (const name of ["moves", "values"]) {
    await expectGradient(found[name], forTokens[name], async (changed) => {
      return (await kernels.tokenGradient({ ...forTokens, [name]: changed })).errors;
    });
  }

  const forGate = { ...shared, mask: numbers(5 * 16) };
  const { queries } = await kernels.queryGradient(forGate);
  await expectGradient(queries, shared.queries, async (changed) => {
    const { output } = await kernels.attend({ ...forGate, queries: changed });
    return output.map((value, at) => value - shared.target[at]);
  });
});
