// One answer can take several calls to a model: the API calls it again after each server tool's
// result, and calls other models to summarize or to advise. Each call is an iteration.
import type {
  ContentBlock,
  IterationUsage,
  MessageCreateParams,
  MessageParam,
} from "@zerolayer/schema/beta";
import { type CacheUse, UNCACHED } from "@zerolayer/wire/cache";
import { fieldsOf } from "@zerolayer/wire/json";
import { estimateBlockTokens, estimateTokens } from "@zerolayer/wire/prompt";
import { hasMarker } from "@zerolayer/wire/prompt/cache";
import { isCompaction } from "../context/compaction.ts";
import { declarationOf } from "../server-tools/declared.ts";
import type { Caller } from "../world.ts";
import type { PromptCache } from "./cache.ts";
import { costOf, type Output } from "./limits.ts";
import type { Prompt } from "./prompt.ts";

/** The tokens of one call to a model. */
type Counts = Omit<Extract<IterationUsage, { type: "compaction" }>, "type">;

/** The iterations of an answer, in order. It writes their prompts to the cache. */
export function runIterations(
  { edited, cached, compaction }: Prompt,
  output: Output,
  isDefault: boolean,
  caller: Caller,
  cache: PromptCache,
): IterationUsage[] {
  const { model } = edited.params;
  const iterations: IterationUsage[] = [];
  let { params, tokens } = edited;
  let { use } = cached;
  let { content } = output;
  cached.commit?.();

  function readAgain(next: MessageCreateParams): void {
    const lookup = cache.look(next, caller);
    lookup.commit?.();
    use = lookup.use;
    tokens = estimateTokens(next);
  }

  if (compaction) {
    const summary = content.filter(isCompaction);
    iterations.push({
      type: "compaction",
      ...countsOf(tokens, use, estimateBlockTokens(summary, model)),
    });
    if (compaction.stops) return iterations;
    params = withAnswer({ ...params, messages: [] }, summary);
    content = content.filter((block) => !isCompaction(block));
    readAgain(params);
  }

  let spent = 0;
  for (const [at, block] of content.entries()) {
    // A result that opens the answer belongs to a call that an earlier answer made.
    if (at === 0 || !("tool_use_id" in block)) continue;
    // A default reply uses a server tool unasked, which must not blur the counts of the request itself.
    if (isDefault && block.type !== "advisor_tool_result") continue;
    const before = content.slice(0, at);
    const written = before.reduce((sum, each) => sum + costOf(each, model), 0) - spent;
    iterations.push({ type: "message", model, ...countsOf(tokens, use, written) });
    spent += written;
    if (block.type === "advisor_tool_result" && !("error_code" in block.content)) {
      const read = estimateTokens(withAnswer(params, before));
      iterations.push({
        type: "advisor_message",
        model: `${fieldsOf(declarationOf("advisor", params)).model}`,
        ...countsOf(read, UNCACHED, estimateBlockTokens(block, model)),
      });
    }
    // In a request that uses the cache, the API itself marks each result for five minutes.
    const result = hasMarker(params) ? { ...block, cache_control: { type: "ephemeral" } } : block;
    readAgain(withAnswer(params, [...before, result as ContentBlock]));
  }
  iterations.push({
    type: "message",
    model,
    ...countsOf(tokens, use, Math.max(0, output.tokens - spent)),
  });
  return iterations;
}

function withAnswer(params: MessageCreateParams, content: ContentBlock[]): MessageCreateParams {
  return {
    ...params,
    messages: [...params.messages, { role: "assistant", content } as MessageParam],
  };
}

function countsOf(inputTokens: number, cache: CacheUse, outputTokens: number): Counts {
  const written = cache["5m"] + cache["1h"];
  return {
    input_tokens: Math.max(0, inputTokens - written - cache.read),
    cache_creation_input_tokens: written,
    cache_read_input_tokens: cache.read,
    cache_creation: {
      ephemeral_5m_input_tokens: cache["5m"],
      ephemeral_1h_input_tokens: cache["1h"],
    },
    output_tokens: outputTokens,
  };
}
