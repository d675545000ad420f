import * as tokenizers from "@huggingface/tokenizers";
import type { ModelFiles } from "../files.ts";

/** What we use of the library's class, whose own declarations do not resolve under `nodenext`. */
export interface Tokenizer {
  encode(text: string, options: { add_special_tokens: boolean }): { ids: number[] };
  decode(
    ids: number[],
    options: { skip_special_tokens: boolean; clean_up_tokenization_spaces: boolean },
  ): string;
  token_to_id(token: string): number | undefined;
  get_added_tokens_decoder(): Map<number, { content: string; special: boolean }>;
}

export async function loadTokenizer(files: ModelFiles): Promise<Tokenizer> {
  const vocabulary = await files.json<object>("tokenizer.json");
  return new tokenizers.Tokenizer(vocabulary, await files.json<object>("tokenizer_config.json"));
}
