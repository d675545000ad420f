// Measures each part of a profile by leaving it out. The model answers each question under the
// whole profile, and then rereads its reply with one param unset or one sentence removed. The
// effect is the total variation distance between the two next-token distributions, averaged over
// the reply and then over the questions.
import { ZerolayerError } from "@zerolayer/wire";
import type { Engine } from "../engine/engine.ts";
import { meanOf } from "../figures.ts";
import type { Turn } from "../model/chat.ts";
import { join } from "../serve/conversation.ts";
import type { Thread } from "../thread/start.ts";
import { sentencesOf, withoutSentence } from "./sentences.ts";

export interface ExplainRequest {
  /** As `name@version`. */
  profile: string;
  /** Its rendering. */
  text: string;
  /** `without` is the rendering with that param unset. */
  params: { name: string; value: unknown; enforced: boolean; without: string }[];
  questions: string[];
  /** How many tokens of each reply are measured. */
  maxTokens: number;
  /** What stays below this on every question is said to do nothing. */
  threshold: number;
  onProgress?: (done: number, total: number) => void;
}

export interface Effect {
  /** The mean of `by_question`. */
  effect: number;
  by_question: number[];
  does_nothing: boolean;
}

/** Params and sentences are ranked, the strongest first. */
export interface Explanation {
  profile: string;
  model: string;
  note: string;
  threshold: number;
  /** The effect of leaving out the whole profile. */
  context_weight_avg: number;
  questions: { question: string; reply: string; context_weight_avg: number }[];
  params: (Effect & { name: string; value: unknown; enforced: boolean })[];
  sentences: (Effect & { text: string; line: number })[];
}

/** Has the model answer greedily, and reads each reply again with one thing left out at a time. */
export async function explain(
  engine: Thread<Engine>,
  model: string,
  { profile, text, params, questions, maxTokens, threshold, onProgress }: ExplainRequest,
): Promise<Explanation> {
  const sentences = sentencesOf(text);
  const withouts = sentences.map((sentence) => withoutSentence(text, sentence));
  // A param often accounts for just one sentence, or for none, so equal texts are measured once.
  const texts = [...new Set([...params.map(({ without }) => without), ...withouts])];
  const found = texts.map((): number[] => []);
  const asked: Explanation["questions"] = [];

  for (const question of questions) {
    const under = (system: string): Turn[] =>
      join([
        { role: "system", texts: [system] },
        { role: "user", texts: [question] },
      ]);
    const prompts = { turns: under(text), baseline: under(""), variants: texts.map(under) };
    const job = { ...prompts, maxTokens, sampling: { temperature: 0 } };
    let reply = "";
    const weights: number[] = [];
    for await (const event of engine.call("reply", job)) {
      if (event.type === "piece") {
        reply += event.text;
        weights.push(event.weight ?? 0);
      } else if (event.type === "effect") {
        found[event.variant]?.push(event.effect);
        const done = asked.length * texts.length + event.variant + 1;
        onProgress?.(done, questions.length * texts.length);
      }
    }
    const context_weight_avg = meanOf(weights);
    if (context_weight_avg === undefined) {
      const message = `${model} gave an empty reply to "${question}", so there is nothing to measure. Ask something else.`;
      throw new ZerolayerError("empty_reply", message);
    }
    asked.push({ question, reply, context_weight_avg });
  }

  function effectOf(without = ""): Effect {
    const by_question = found[texts.indexOf(without)] ?? [];
    const does_nothing = by_question.every((effect) => effect < threshold);
    return { effect: meanOf(by_question) ?? 0, by_question, does_nothing };
  }

  return {
    profile,
    model,
    note: `Measured on ${model}. Another model, Claude included, may differ.`,
    threshold,
    context_weight_avg: meanOf(asked.map((each) => each.context_weight_avg)) ?? 0,
    questions: asked,
    params: ranked(params.map(({ without, ...param }) => ({ ...param, ...effectOf(without) }))),
    sentences: ranked(
      sentences.map((sentence, at) => ({
        text: sentence.text,
        line: text.slice(0, sentence.index).split("\n").length,
        ...effectOf(withouts[at]),
      })),
    ),
  };
}

function ranked<Item extends Effect>(items: Item[]): Item[] {
  return items.sort((a, b) => b.effect - a.effect);
}
