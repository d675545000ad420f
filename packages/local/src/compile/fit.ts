// Fits every head of every layer, and puts the parts together.
import { CONTEXT_TOKENS, type Fitted, VECTOR_SIZE } from "../compiled/context.ts";
import type { Architecture } from "../model/architecture.ts";
import type { State } from "../model/network.ts";
import { fitGate } from "./fit-gate.ts";
import { fitTokens } from "./fit-tokens.ts";
import { type Head, headOf, partOf } from "./head.ts";
import { type Kernels, loadKernels } from "./kernels.ts";
import { concat, joinParts, range } from "./matrix.ts";
import type { Recording, RecordOptions } from "./record.ts";

export class Fitter {
  readonly #architecture: Architecture;
  readonly #kernels: Kernels;

  static async load(architecture: Architecture): Promise<Fitter> {
    return new Fitter(architecture, await loadKernels(architecture.headSize, CONTEXT_TOKENS));
  }

  private constructor(architecture: Architecture, kernels: Kernels) {
    this.#architecture = architecture;
    this.#kernels = kernels;
  }

  /** The context tokens for a recording's text. `offsets` is `δ · c`, if the RoPE offset is on. */
  async tokens(
    recording: Recording,
    offsets: number[] | undefined,
    options: RecordOptions,
  ): Promise<State> {
    const { headSize } = this.#architecture;
    const layers = await this.#eachHead(recording, options, (head) =>
      fitTokens(this.#kernels, head, this.#byPair(offsets), options.random),
    );
    return layers.flatMap((heads) => [
      joinParts(
        heads.map(({ keys }) => keys),
        headSize,
      ),
      joinParts(
        heads.map(({ values }) => values),
        headSize,
      ),
    ]);
  }

  /** For each layer, the gate under which fitted tokens best stand for a recording's text. */
  async gate(
    recording: Recording,
    { state, span }: Pick<Fitted, "state" | "span">,
    offsets: number[] | undefined,
    options: RecordOptions,
  ): Promise<Float32Array[]> {
    const layers = await this.#eachHead(recording, options, (head, layer, index) =>
      fitGate(this.#kernels, head, {
        tokens: partOf(this.#architecture, state, layer, index),
        extra: head.text.keys.length / this.#architecture.headSize - span,
        offsets: this.#byPair(offsets),
      }),
    );
    return layers.map(concat);
  }

  #byPair(offsets: number[] | undefined): number[] | undefined {
    return offsets && this.#architecture.frequencies.map((_, i) => offsets[i % VECTOR_SIZE] ?? 0);
  }

  async #eachHead<Result>(
    recording: Recording,
    { signal, onProgress }: RecordOptions,
    fit: (head: Head, layer: number, index: number) => Promise<Result>,
  ): Promise<Result[][]> {
    const { layers, keyHeads } = this.#architecture;
    const results: Result[][] = [];
    for (const layer of range(layers)) {
      const heads: Result[] = [];
      for (const index of range(keyHeads)) {
        signal.throwIfAborted();
        heads.push(await fit(headOf(this.#architecture, recording, layer, index), layer, index));
      }
      results.push(heads);
      onProgress?.((layer + 1) / layers);
    }
    return results;
  }
}
