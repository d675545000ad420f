import type { JsonObject } from "@zerolayer/wire/json";
import type { Redactor } from "../match/redactor.ts";
import { Stop } from "../stop.ts";
import type { TextGuard } from "../text-guard.ts";
import type { Writer } from "./writer.ts";

/** A match in an answer's text. Unlike other stops, it allows a restart. */
export class TextStop extends Stop {}

/** Adjacent text blocks on their way out. A block's end waits until its last word is decided. */
export class TextRun {
  readonly #texts: TextGuard;
  readonly #writer: Writer;
  readonly #redactor: Redactor;
  /**
   * One queue for each block whose end is held back: the write that ends it, then the later writes.
   */
  readonly #waiting: (() => void)[][] = [];
  /**
   * The latest delta event. Released text is sent in a copy of it, which keeps its other fields.
   */
  #form: JsonObject = { type: "content_block_delta", delta: { type: "text_delta" } };

  constructor(texts: TextGuard, writer: Writer) {
    this.#texts = texts;
    this.#writer = writer;
    this.#redactor = texts.redactor({
      text: (text) => {
        const delta = { ...(this.#form.delta as JsonObject), text };
        writer.delta({ ...this.#form, delta }, text);
      },
      seam: () => {
        for (const write of this.#waiting.shift() ?? []) write();
      },
    });
  }

  open(start: JsonObject): void {
    this.#inTurn(() => this.#writer.openText(start));
  }

  text(text: string, event = this.#form): void {
    this.#texts.spend(text.length);
    this.#form = event;
    this.#redactor.push(text);
    this.#check();
  }

  citation(event: JsonObject): void {
    this.#inTurn(() => this.#writer.delta(event));
  }

  close(stop: JsonObject): void {
    this.#waiting.push([() => this.#writer.closeText(stop)]);
    this.#redactor.seam();
    this.#check();
  }

  end(): void {
    this.#redactor.push("", true);
    this.#check();
    this.#writer.cut();
  }

  #inTurn(write: () => void): void {
    const last = this.#waiting.at(-1);
    if (last) last.push(write);
    else write();
  }

  #check(): void {
    const guard = this.#redactor.stoppedBy;
    if (guard) throw new TextStop(Stop.by(guard, "the answer").message, guard);
  }
}
