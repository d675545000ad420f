import type { RequestHead } from "@zerolayer/wire/http";

const MAX_LABEL_LENGTH = 256;
/** Anthropic's keys and tokens, and the gateway's own. */
const KEY = /sk-ant-[\w-]+|zl_[\w-]{43}/g;
/** A shorter key is a placeholder such as `test`, which ordinary text may have by chance. */
const SHORTEST_KEY = 8;
const HIDDEN = "[key]";

/** Keeps keys out of the text that one request puts on its spans, wherever a caller pasted them. */
export class Scrubber {
  readonly #ownKeys: string[];

  constructor(headers: RequestHead["headers"]) {
    const sent = [headers["x-api-key"], headers.authorization?.replace(/^\S+ +/, "")];
    this.#ownKeys = sent.filter((key): key is string => (key?.length ?? 0) >= SHORTEST_KEY);
  }

  text(text: string): string {
    const hidden = this.#ownKeys.reduce((rest, key) => rest.replaceAll(key, HIDDEN), text);
    return hidden.replace(KEY, HIDDEN);
  }

  /** A name or an id from a caller or an upstream, cut to a bounded length. */
  label(value: unknown): string | undefined {
    if (typeof value !== "string" || value === "") return undefined;
    // Encoding replaces a lone surrogate, for which a collector may refuse everyone's batch. It also
    // copies, where a slice would keep the whole text in memory while its span waits to be sent.
    return Buffer.from(this.text(value).slice(0, MAX_LABEL_LENGTH)).toString();
  }
}
