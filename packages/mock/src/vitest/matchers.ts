import type { MessageCreateParams, MessageParam } from "@zerolayer/schema/beta";
import { isObject } from "@zerolayer/wire/json";
import { blocksOf, textOf } from "@zerolayer/wire/prompt";
import type { MatcherState } from "vitest";
import type { Controls } from "../control/controls.ts";

export interface MockMatchers {
  /** Some request's body has at least these fields, as `toMatchObject` compares them. */
  toHaveReceived(fields: object): void;
  /** The journal has exactly this many requests, retries included. */
  toHaveReceivedTimes(times: number): void;
  /** Some request brought the result of a call to this tool. A string is text that it contains. */
  toHaveReceivedResult(tool: string, result?: string | object): void;
  /** The mock refused a request, with this `error_code` if one is given. That is then expected. */
  toHaveRefused(code?: string): void;
  /** No request missed the prompt cache avoidably, as `zerolayer cache` judges it. */
  toHaveNoCacheMisses(): void;
}

declare module "vitest" {
  interface Assertion extends MockMatchers {}
}

interface Verdict {
  pass: boolean;
  message(): string;
}

function verdict(state: MatcherState, pass: boolean, wanted: string, seen: unknown): Verdict {
  const not = state.isNot ? "not " : "";
  const message = () =>
    `Expected the mock ${not}to have ${wanted}, but it has:\n${state.utils.printReceived(seen)}`;
  return { pass, message };
}

function hasFields(state: MatcherState, value: unknown, fields: object): boolean {
  return state.equals(value, fields, [...state.customTesters, state.utils.subsetEquality]);
}

/** The results in every request that was accepted. A thread's calls are only in its answers. */
function resultsOf(mock: Controls): { tool?: string; text: string }[] {
  const tools = new Map<string, string>();
  const results = new Map<string, { tool?: string; text: string }>();
  for (const { request, response } of mock.requests()) {
    if (response?.status !== 200 || !isObject(request) || !request.messages) continue;
    const { messages } = request as unknown as MessageCreateParams;
    const answers = isObject(response.json) ? [response.json as unknown as MessageParam] : [];
    for (const block of [...messages, ...answers].flatMap(({ content }) => blocksOf(content))) {
      if (block.type === "tool_use") tools.set(block.id, block.name);
      if (block.type !== "tool_result") continue;
      const result = {
        tool: tools.get(block.tool_use_id),
        text: textOf(block.content, "\n"),
        ...block,
      };
      results.set(JSON.stringify(result), result);
    }
  }
  return [...results.values()];
}

export const matchers = {
  toHaveReceived(this: MatcherState, mock: Controls, fields: object): Verdict {
    const bodies = mock.requests().map(({ request }) => request);
    const pass = bodies.some((body) => hasFields(this, body, fields));
    return verdict(this, pass, `received ${this.utils.printExpected(fields)}`, bodies);
  },

  toHaveReceivedTimes(this: MatcherState, mock: Controls, times: number): Verdict {
    const seen = mock.requests().map(({ url, response }) => `${url} ${response?.status}`);
    return verdict(this, seen.length === times, `received ${times} requests`, seen);
  },

  toHaveReceivedResult(
    this: MatcherState,
    mock: Controls,
    tool: string,
    wanted: string | object = "",
  ): Verdict {
    const results = resultsOf(mock);
    const pass = results.some(
      (result) =>
        result.tool === tool &&
        (typeof wanted === "string"
          ? result.text.includes(wanted)
          : hasFields(this, result, wanted)),
    );
    const detail = wanted ? ` with ${this.utils.printExpected(wanted)}` : "";
    return verdict(this, pass, `received a result of ${tool}${detail}`, results);
  },

  toHaveRefused(this: MatcherState, mock: Controls, code?: string): Verdict {
    const { refused } = mock.state();
    const pass = mock.acceptRefusals(code) > 0;
    return verdict(this, pass, `refused a request${code ? ` with ${code}` : ""}`, refused);
  },

  toHaveNoCacheMisses(this: MatcherState, mock: Controls): Verdict {
    const problems = mock.cacheMisses().map(({ message }) => message);
    const message = () =>
      problems.join("\n") || "Expected an avoidable cache miss, but there is none.";
    return { pass: problems.length === 0, message };
  },
};
