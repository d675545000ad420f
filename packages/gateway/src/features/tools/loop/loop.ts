// The state of one request's tool loop. `runLoop` in run.ts reads each upstream answer and calls
// `begin`, which turns calls of gateway tools into the MCP blocks that the caller sees. It then
// runs them, and calls `next` for the following answer. Each request is built from the caller's own
// content by `withTurnsExpanded`, so the loop keeps nothing that the caller could not send back.

import type { Policy } from "@zerolayer/profiles";
import { ZerolayerError } from "@zerolayer/wire";
import { isObject, type JsonObject, listOf, objectsIn } from "@zerolayer/wire/json";
import { hasType } from "@zerolayer/wire/prompt";
import { eventsOf } from "../../../core/answer.ts";
import type { Call } from "../../../core/call.ts";
import type { EventStream } from "../../../core/events.ts";
import { CONTEXT_EXHAUSTED } from "../../../core/fields.ts";
import type { Send } from "../../../core/pipeline.ts";
import type { RequestRecord } from "../../../core/record.ts";
import { showCall } from "../blocks.ts";
import { resultBlock } from "../results/result.ts";
import { refusalOf, runCall } from "../run.ts";
import type { Tool, Tools } from "../tool.ts";
import { withTurnsExpanded } from "../turns.ts";
import type { ClaimRun } from "./repeats.ts";

/** The loop is over. `ending` overrides fields of the last answer, such as `stop_reason`. */
interface End {
  kind: "end";
  ending: JsonObject;
}

/** One answer of the upstream's that calls a gateway tool. */
export interface Round {
  /** Its blocks, as the caller sees them. */
  shown: unknown[];
  /** Runs the calls at once, and gives their results in the order of the calls. */
  run(): Promise<JsonObject[]>;
}

/** Applies a policy's guards to the texts of a result. There are no `texts` if it is withheld. */
export type GuardResult = (
  texts: readonly string[],
  policy: Policy,
  record: RequestRecord,
) => Promise<{ texts?: readonly string[]; ending?: JsonObject }>;

export interface LoopOptions {
  /** The gateway tools that the call offers. */
  tools: Tools;
  send: Send;
  maxTurns: number;
  claimRun: ClaimRun | undefined;
  guardResult: GuardResult;
}

/** Runs the tools that a loop's answers call, and asks for the next answer. */
export class Loop {
  /** The caller's message so far. */
  readonly content: unknown[] = [];
  readonly call: Call;
  readonly #options: LoopOptions;
  #turnsLeft: number;
  #claimRun: ClaimRun | undefined;
  #container: unknown;
  /** Set when the model is not to read the latest results. */
  #end: End | undefined;

  constructor(call: Call, options: LoopOptions) {
    this.call = call;
    this.#options = options;
    this.#turnsLeft = options.maxTurns - 1;
    this.#claimRun = options.claimRun;
    this.#container = call.body.get("container");
  }

  /** The gateway tool that a block calls. */
  toolOf(block: unknown): Tool | undefined {
    if (!hasType(block, "tool_use") || block.toolset_name) return undefined;
    return this.#options.tools.get(block.name as string);
  }

  /** `ending` has the answer's `stop_reason` and `container`. Throws if its tools must not run. */
  async begin(blocks: readonly unknown[], ending: JsonObject): Promise<Round> {
    const isOwn = (block: unknown): boolean => hasType(block, "tool_use") && !this.toolOf(block);
    const places = blocks.flatMap((block, index) => (isOwn(block) ? index : []));
    const calls: [Tool, JsonObject][] = [];
    const shown = blocks.map((block) => {
      const tool = this.toolOf(block);
      if (!tool) return block;
      const call = showCall(block as JsonObject, places);
      calls.push([tool, { id: call.id, input: (block as JsonObject).input }]);
      return call;
    });
    const { stop_reason, container } = ending;
    // Later turns reuse the container, since it holds the files of code that the model has run.
    if (isObject(container)) {
      const { id } = container;
      this.#container = isObject(this.#container) ? { ...this.#container, id } : id;
    }

    const runs = stop_reason === "tool_use";
    if (runs && calls.some(([tool, { input }]) => !tool.idempotent && !refusalOf(tool, input))) {
      await this.#claimRun?.();
      this.#claimRun = undefined;
    }
    // A call that was cut off or refused still gets a result, so that the turn can be sent back.
    const notRun = `The tool did not run, as the turn ended with ${stop_reason}.`;
    const answer = async ([tool, call]: [Tool, JsonObject]): Promise<JsonObject> =>
      runs ? runCall(tool, call, this.call.exchange) : resultBlock(call.id, [notRun], true);
    const run = async (): Promise<JsonObject[]> => {
      const results = await Promise.all(calls.map(async (call) => this.#guard(await answer(call))));
      this.content.push(...shown, ...results);
      return results;
    };
    if (!runs || places.length > 0) this.#end = { kind: "end", ending: {} };
    return { shown, run };
  }

  /**
   * The events of the model's next answer. A failure ends the message with `pause_turn` and is not
   * thrown, because the caller would retry an error, and that would run the tools again.
   */
  async next(): Promise<{ kind: "answer"; events: EventStream } | End> {
    if (this.#end) return this.#end;
    if (this.#turnsLeft-- === 0) return endWith("pause_turn");
    const { body, exchange } = this.call;
    exchange.request.signal.throwIfAborted();
    const messages = [
      ...listOf(body.get("messages")),
      { role: "assistant", content: this.content },
    ];
    const longer = withTurnsExpanded(body.with({ messages, container: this.#container }));
    try {
      const answer = await this.#options.send({ ...this.call, body: longer });
      if (answer.kind !== "opaque") return { kind: "answer", events: eventsOf(answer) };
      exchange.record.error = "upstream_error";
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      if (error.code === CONTEXT_EXHAUSTED) return endWith(CONTEXT_EXHAUSTED);
      exchange.record.error = error.code;
    }
    exchange.request.signal.throwIfAborted();
    return endWith("pause_turn");
  }

  async #guard(result: JsonObject): Promise<JsonObject> {
    const { selection, exchange } = this.call;
    if (!selection?.policy.guards.length) return result;
    const given = objectsIn(result.content).map(({ text }) => String(text));
    const { texts, ending } = await this.#options.guardResult(
      given,
      selection.policy,
      exchange.record,
    );
    if (ending) this.#end = { kind: "end", ending };
    return texts
      ? resultBlock(result.tool_use_id, [...texts], result.is_error === true)
      : resultBlock(result.tool_use_id, ["The tool ran, and a guard withheld its result."], true);
  }
}

export function endWith(stop_reason: "pause_turn" | typeof CONTEXT_EXHAUSTED): End {
  return { kind: "end", ending: { stop_reason, stop_sequence: null, stop_details: null } };
}
