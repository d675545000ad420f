import type { ModelFiles } from "../files.ts";
import type { ModelConfig } from "./architecture.ts";
import type { Sampling } from "./distribution.ts";

interface GenerationConfig extends Partial<Sampling> {
  do_sample?: boolean;
  eos_token_id?: number | number[];
}

/** How the publisher means the model to be run. */
export interface Defaults {
  sampling: Sampling;
  /** The tokens that end a reply. */
  ends: number[];
}

export async function loadDefaults(files: ModelFiles): Promise<Defaults> {
  const config = await files.json<ModelConfig>("config.json");
  const given = await files.optionalJson<GenerationConfig>("generation_config.json");
  const { do_sample, temperature = 1, top_p, top_k, eos_token_id } = given ?? {};
  return {
    sampling: do_sample ? { temperature, top_p, top_k } : { temperature: 0 },
    ends: [eos_token_id ?? config.eos_token_id ?? []].flat(),
  };
}

export function samplingOf(asked: Partial<Sampling> = {}, defaults: Defaults): Sampling {
  if (Object.values(asked).every((value) => value === undefined)) return defaults.sampling;
  return { ...asked, temperature: asked.temperature ?? 1 };
}
