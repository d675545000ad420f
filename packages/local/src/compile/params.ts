// Decides how each value of a param reaches the model. By default it is sent as text. It moves into
// the context vector only if the gate is on, and is measured to have the same effect as that text.
import { type CompiledProfile, lower } from "../compiled/compiled.ts";
import { VECTOR_SIZE, vectorOf } from "../compiled/context.ts";
import { onlyIn } from "../compiled/pieces.ts";
import { rounded } from "../figures.ts";
import type { Model } from "../model/model.ts";
import { check, type Score } from "./check.ts";
import type { Fitter } from "./fit.ts";
import { alphasOf, asCompiled } from "./presentations.ts";
import { type RecordOptions, record } from "./record.ts";

export interface CompileParam {
  name: string;
  /** The default rendering, with this param unset. */
  unset: string;
  /** The default rendering, with each of some values. */
  values: { value: string | number | boolean; text: string }[];
  /** Whether those are all of its values. If not, they are samples of free text or of a range. */
  listed: boolean;
}

export interface ParamReport {
  name: string;
  value: string | number | boolean;
  /** `full_text` means that the value rewrites the profile, so the context tokens are not used. */
  carried_by: "vector" | "text" | "full_text";
  /** The KL divergence that leaving out the value's text causes. It is absent if not measured. */
  effect?: number;
  /** The share of that effect which the vector keeps, if the gate was fitted to the value. */
  kept_by_vector?: number;
}

export interface ParamOptions extends RecordOptions {
  fit: string[];
  held: string[];
}

/** The vector must keep this share of a value's effect. */
const MIN_KEPT = 0.9;
const FIT_QUESTIONS = 12;
const CHECK_QUESTIONS = 4;
const REPLY_TOKENS = 24;

/** Returns the profile with a dimension for each value that the vector carries. */
export async function measureParams(
  model: Model,
  fitter: Fitter,
  plain: CompiledProfile,
  params: CompileParam[],
  { fit, held, onProgress, ...options }: ParamOptions,
): Promise<{ compiled: CompiledProfile; params: ParamReport[] }> {
  const [profileColumn] = plain.gate;
  const compiled = { ...plain, gate: [...plain.gate], dimensions: [...plain.dimensions] };
  const reports: ParamReport[] = [];

  /** The profile with one more dimension, whose column of the gate is fitted to `text`. */
  async function withDimension(name: string, text: string, rest: string): Promise<CompiledProfile> {
    const questions = fit
      .slice(0, FIT_QUESTIONS)
      .map((question) => ({ following: rest, question }));
    const recording = await record(model, plain.text + text, questions, options);
    const dimension = compiled.gate.length;
    const { ropeOffset } = plain;
    const offsets = ropeOffset ? vectorOf(dimension).map((each) => ropeOffset * each) : undefined;
    // The profile's own column is always on, so the new one holds the difference.
    const column = (await fitter.gate(recording, plain, offsets, options)).map((layer, index) =>
      layer.map((value, at) => value - (profileColumn?.[index]?.[at] ?? 0)),
    );
    const dimensions = [...compiled.dimensions, { name, text }];
    return { ...plain, gate: [...compiled.gate, column], dimensions };
  }

  for (const [index, { name, unset, values, listed }] of params.entries()) {
    let measured = false;
    for (const { value, text: rendering } of values.filter(({ text }) => text !== unset)) {
      const report: ParamReport = { name, value, carried_by: "text" };
      reports.push(report);
      const { following } = lower(plain, rendering) ?? {};
      if (following === undefined) {
        report.carried_by = "full_text";
        continue;
      }
      const text = onlyIn(following, unset);
      const canCarry = profileColumn && listed && text && compiled.gate.length < VECTOR_SIZE;
      // If the vector cannot carry the param, measuring one value is enough to show its effect.
      if (!canCarry && measured) continue;
      measured = true;

      const candidate = canCarry
        ? await withDimension(`${name}=${value}`, text, onlyIn(following, text))
        : undefined;
      const kept: number[] = [];
      for (const alpha of alphasOf(plain)) {
        const others = [asCompiled(model, plain, unset, alpha)];
        if (candidate) others.push(asCompiled(model, candidate, rendering, alpha));
        const [without, inVector] = (await check(
          model,
          asCompiled(model, plain, rendering, alpha),
          others,
          {
            questions: held.slice(0, CHECK_QUESTIONS),
            replyTokens: REPLY_TOKENS,
            signal: options.signal,
          },
        )) as [Score, Score?];
        report.effect ??= rounded(without.divergence);
        if (inVector) kept.push(1 - inVector.divergence / without.divergence);
      }
      if (!candidate) continue;
      report.kept_by_vector = rounded(Math.max(0, Math.min(...kept)) || 0);
      if (report.kept_by_vector >= MIN_KEPT) {
        Object.assign(compiled, candidate);
        report.carried_by = "vector";
      }
    }
    onProgress?.((index + 1) / params.length);
  }
  return { compiled, params: reports };
}
