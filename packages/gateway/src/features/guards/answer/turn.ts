import type { Policy } from "@zerolayer/profiles";
import { ZerolayerError } from "@zerolayer/wire";
import { fieldsOf, isObject, type JsonObject } from "@zerolayer/wire/json";
import { stringify } from "@zerolayer/wire/json/document";
import { estimateTextTokens } from "@zerolayer/wire/prompt";
import type { Call } from "../../../core/call.ts";
import { modelOf } from "../../../core/fields.ts";
import { addUsage, updateUsage } from "../../../core/usage.ts";
import { ContentGuard } from "../content-guard.ts";
import { hitsOf } from "../hits.ts";
import { matcherFor } from "../match/matcher.ts";
import { Stop } from "../stop.ts";
import { TextGuard } from "../text-guard.ts";
import { Blocks } from "./blocks.ts";
import type { Writer } from "./writer.ts";

/** Guards the events of one upstream message. */
export class Turn {
  /** Why the guards ended it. Later events are passed over. */
  stop: Stop | undefined;
  readonly #call: Call;
  readonly #writer: Writer;
  readonly #texts: TextGuard;
  readonly #content: ContentGuard;
  readonly #blocks: Blocks;
  /** The usage of the turn that this one continues. */
  readonly #earlier: JsonObject | undefined;
  #usage: JsonObject = {};
  readonly #deltas: unknown[] = [];

  constructor(call: Call, policy: Policy, writer: Writer, earlier?: JsonObject) {
    const matcher = matcherFor(policy.guards, "output");
    const { allowUnscanned } = policy;
    this.#call = call;
    this.#writer = writer;
    this.#earlier = earlier;
    this.#texts = new TextGuard(matcher, hitsOf(call.exchange.record, "output"));
    this.#content = new ContentGuard(this.#texts, { allowUnscanned });
    // A continuation's thinking is bound to an instruction that the caller will not send back.
    this.#blocks = new Blocks(this.#texts, this.#content, writer, earlier !== undefined);
  }

  /** Of the whole message. A stream that is cut never reports its output, so that is estimated. */
  get usage(): JsonObject {
    const said = this.#deltas.flatMap((delta) => {
      const { text, thinking, partial_json } = fieldsOf(delta);
      return text ?? thinking ?? partial_json ?? [];
    });
    const estimate = estimateTextTokens(said.join(""), modelOf(this.#call.body));
    const output_tokens = Math.max(Number(this.#usage.output_tokens) || 0, estimate);
    return addUsage(this.#earlier ?? {}, { ...this.#usage, output_tokens });
  }

  push(events: readonly JsonObject[]): void {
    try {
      for (const event of events) this.#read(event);
    } catch (error) {
      // After any failure the rest of the answer is unscanned, so it must not be sent.
      const cause = error instanceof ZerolayerError ? error.message : "A guard failed.";
      this.stop = error instanceof Stop ? error : new Stop(cause);
      if (!this.stop.guard) this.#call.exchange.record.error = "guard_failed";
      this.#writer.cut();
    }
  }

  #read(event: JsonObject): void {
    const { type, delta, message } = event;
    if (type === "content_block_delta") {
      this.#deltas.push(delta);
      this.#blocks.delta(event);
    } else if (type === "content_block_start") this.#blocks.start(event);
    else if (type === "content_block_stop") this.#blocks.stop(event);
    else if (type === "message_start") this.#start(event, fieldsOf(message));
    else if (type === "message_delta") this.#finish(event, fieldsOf(delta));
    else {
      // At an error, what is held back may be the start of a match, and is dropped.
      if (type === "message_stop") this.#blocks.end();
      else if (type !== "error" && type !== "ping") {
        this.#texts.forbidInValue(event, () => stringify(event), "an event of an unknown type");
      }
      this.#writer.event(event);
    }
  }

  #start(event: JsonObject, message: JsonObject): void {
    const content = message.content ?? [];
    const isEmpty = Array.isArray(content) && content.length === 0;
    if (isObject(message.usage)) this.#usage = message.usage;
    if (!this.#earlier) {
      const empty = isEmpty ? event : { ...event, message: { ...message, content: [] } };
      this.#writer.event(empty);
    }
    for (const content_block of Array.isArray(content) ? content : [content]) {
      this.#blocks.start({ type: "content_block_start", content_block });
    }
  }

  #finish(event: JsonObject, delta: JsonObject): void {
    this.#blocks.end();
    this.#usage = updateUsage(this.#usage, event.usage);
    const { stop_details: details, stop_sequence: sequence } = delta;
    const changes: JsonObject = {};
    if (sequence) changes.stop_sequence = this.#content.value(sequence);
    if (isObject(details) && details.explanation) {
      const explanation = this.#content.value(details.explanation);
      changes.stop_details = { ...details, explanation };
    }
    const isSame = !this.#earlier && Object.keys(changes).length === 0;
    const usage = this.#earlier ? addUsage(this.#earlier, this.#usage) : event.usage;
    this.#writer.event(isSame ? event : { ...event, delta: { ...delta, ...changes }, usage });
  }
}
