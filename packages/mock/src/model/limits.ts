import type { ContentBlock, MessageCreateParams, StopReason } from "@zerolayer/schema/beta";
import { stringifyExact } from "@zerolayer/wire/json";
import { cutToTokens, estimateBlockTokens, estimateTextTokens } from "@zerolayer/wire/prompt";
import { PartialJson } from "@zerolayer/wire/stream";

/** As much of a draft as the model gets to write. */
export interface Output {
  content: ContentBlock[];
  tokens: number;
  thinkingTokens: number;
  /** Set if something cut the draft short. */
  stopReason?: StopReason;
  stopSequence?: string;
  /** The unfinished JSON of the last block's input. */
  cutInput?: string;
}

/** Writes blocks until `max_tokens` or a stop sequence ends the answer. */
export function applyLimits(blocks: ContentBlock[], params: MessageCreateParams): Output {
  const { model, max_tokens, stop_sequences } = params;
  const output: Output = { content: [], tokens: 0, thinkingTokens: 0 };
  if (max_tokens === 0) return { ...output, stopReason: "max_tokens" };

  for (const whole of blocks) {
    const stop = whole.type === "text" && stop_sequences && firstStop(whole.text, stop_sequences);
    const block = stop ? { ...whole, text: whole.text.slice(0, stop.at) } : whole;
    const room = max_tokens - output.tokens;
    const cost = costOf(block, model);
    const spent = Math.min(cost, room);
    output.tokens += spent;
    if (block.type === "thinking") output.thinkingTokens += spent;

    if (cost > room) {
      output.stopReason = "max_tokens";
      if (room > 0) writePart(output, block, room, model);
      break;
    }
    if (!stop || stop.at > 0) output.content.push(block);
    if (stop) return { ...output, stopReason: "stop_sequence", stopSequence: stop.sequence };
  }
  return output;
}

/** Ends an answer half way through the input of its last call, as `max_tokens` may. */
export function cutLastCall(output: Output): Output {
  const at = output.content.findLastIndex(({ type }) => type === "tool_use");
  const call = output.content[at];
  if (call?.type !== "tool_use" || output.cutInput !== undefined) return output;
  const cut: Output = { ...output, content: output.content.slice(0, at), stopReason: "max_tokens" };
  const json = [...stringifyExact(call.input)];
  writeCall(cut, call, json.slice(0, json.length / 2).join(""));
  return cut;
}

type CallBlock = Extract<ContentBlock, { type: "tool_use" | "server_tool_use" }>;

/** The output tokens of a block. */
export function costOf(block: ContentBlock, model: string): number {
  if (block.type === "thinking") return estimateTextTokens(block.thinking, model);
  // What a server tool returns is input to the model, not output.
  return block.type.endsWith("_result") ? 0 : estimateBlockTokens(block, model);
}

/** The sequence that the model would finish first. */
function firstStop(
  text: string,
  sequences: string[],
): { at: number; sequence: string } | undefined {
  return sequences
    .map((sequence) => ({ at: text.indexOf(sequence), sequence }))
    .filter(({ at }) => at !== -1)
    .sort((a, b) => a.at + a.sequence.length - b.at - b.sequence.length)[0];
}

function writePart(output: Output, block: ContentBlock, room: number, model: string): void {
  // Even one token holds a character.
  const cut = (text: string): string => cutToTokens(text, room, model) || ([...text][0] ?? "");
  if (block.type === "text") output.content.push({ ...block, text: cut(block.text) });
  if (block.type === "thinking") output.content.push({ ...block, thinking: cut(block.thinking) });
  if (block.type === "tool_use" || block.type === "server_tool_use") {
    const json = [...stringifyExact(block.input)];
    const written = Math.floor((json.length * room) / costOf(block, model));
    writeCall(output, block, json.slice(0, written).join(""));
  }
}

function writeCall(output: Output, block: CallBlock, json: string): void {
  const partial = new PartialJson();
  partial.push(json);
  output.content.push({ ...block, input: partial.settle() ?? {} });
  output.cutInput = json;
}
