// Messages in the form that the GenAI conventions give them. Only text, tool calls and tool results
// are copied. Any other block shows its type alone: guards cannot redact an image or signed thinking.

import type { Attributes } from "@opentelemetry/api";
import type { Policy } from "@zerolayer/profiles";
import { type JsonObject, objectsIn } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { Scrubber } from "./scrubber.ts";

const CALLS = new Set<unknown>(["tool_use", "server_tool_use", "mcp_tool_use"]);
const RESULTS = new Set<unknown>(["tool_result", "mcp_tool_result"]);
/** Below this, cutting a text saves no more than the mark that says so adds. */
const SHORTEST_CUT = 32;

/** Turns one request's messages into attributes. Each is valid JSON, of a bounded length. */
export class Content {
  readonly maxLength: number;
  readonly #scrubber: Scrubber;
  readonly #exemptTools = new Set<unknown>();

  constructor(maxLength: number, scrubber: Scrubber) {
    this.maxLength = maxLength;
    this.#scrubber = scrubber;
  }

  /**
   * A guard may let sensitive text reach an exempt tool, but that text must still not reach a
   * collector.
   */
  withholdExemptCalls({ guards }: Policy): void {
    for (const tool of guards.flatMap((guard) => guard.exemptTools)) this.#exemptTools.add(tool);
  }

  /** `body` must have passed the guards. Of a long conversation, the latest messages are kept. */
  ofRequest(body: JsonDocument): Attributes {
    // The bytes are parsed anew, because what a step has put in the body may be JSON text already.
    const { system, messages } = JSON.parse(body.toBuffer().toString());
    const latest: string[] = [];
    let room = this.maxLength - "[]".length;
    for (const { role, content } of objectsIn(messages).toReversed()) {
      const message = { role, parts: this.#partsOf(content) };
      const json = this.#fit(message, room, latest.length === 0);
      if (json === undefined) break;
      latest.push(json);
      room -= json.length + ",".length;
    }
    return {
      "gen_ai.system_instructions": system && this.#fit(this.#partsOf(system), this.maxLength),
      "gen_ai.input.messages": `[${latest.reverse().join(",")}]`,
    };
  }

  /** `message` must have passed the guards. */
  ofAnswer({ content, stop_reason }: Readonly<JsonObject>): Attributes {
    const parts = this.#partsOf(content);
    const message = { role: "assistant", parts, finish_reason: stop_reason ?? "error" };
    return { "gen_ai.output.messages": this.#fit([message], this.maxLength) };
  }

  #partsOf(content: unknown): JsonObject[] {
    if (typeof content === "string") return [{ type: "text", content }];
    return objectsIn(content).map((block) => {
      const { type, id, name } = block;
      if (type === "text") return { type, content: block.text };
      if (CALLS.has(type)) {
        const input = this.#exemptTools.has(name) ? undefined : block.input;
        return { type: "tool_call", id, name, arguments: input };
      }
      if (!RESULTS.has(type)) return { type };
      const response = this.#partsOf(block.content);
      return { type: "tool_call_response", id: block.tool_use_id, response };
    });
  }

  /** The value as JSON within `room`, with its longest texts cut if need be, or else undefined. */
  #fit(value: unknown, room: number, mayCut = true): string | undefined {
    // Keys are hidden before anything is cut, since a part of one would not be recognised.
    const whole = this.#scrubber.text(JSON.stringify(value));
    if (whole.length <= room) return whole;
    if (!mayCut) return undefined;
    const scrubbed = JSON.parse(whole);
    for (let most = Math.floor(room * 0.9); most >= SHORTEST_CUT; most >>= 1) {
      const json = JSON.stringify(scrubbed, (_, each) =>
        typeof each === "string" && each.length > most ? `${each.slice(0, most)}…` : each,
      );
      if (json.length <= room) return json;
    }
    return undefined;
  }
}
