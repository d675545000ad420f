import { isObject, type JsonObject, mapChanged, setKey } from "@zerolayer/wire/json";
import { stringify } from "@zerolayer/wire/json/document";
import { hasType, isServerTool } from "@zerolayer/wire/prompt";
import { PLACEHOLDER } from "./match/rule.ts";
import { isOpaqueField, isUnreadableSource, kindOfBlock } from "./readable.ts";
import { Stop } from "./stop.ts";
import type { TextChecks } from "./text-guard.ts";

export interface ContentOptions {
  allowUnscanned: boolean;
  /**
   * Texts that guards skip. This is a list, since a set would hash every text that is looked up.
   */
  trusted?: readonly string[];
}

const TOOL_INPUT = "a tool call's input";

type TextBlock = JsonObject & { text: string };

/** Guards complete content blocks. A block with no match is returned as the same object. */
export class ContentGuard {
  readonly #texts: TextChecks;
  readonly #options: ContentOptions;

  constructor(texts: TextChecks, options: ContentOptions) {
    this.#texts = texts;
    this.#options = options;
  }

  /** A string or a list of blocks. */
  content(content: unknown): unknown {
    if (!Array.isArray(content)) return this.value(content);
    const redacted: string[] = [];
    return mapChanged(content, (block, index) => {
      if (!isObject(block)) return this.value(block);
      if (!isTextBlock(block)) return this.block(block);
      if (!this.#isGuarded(block)) return this.fields(block, "text");
      if (redacted.length === 0) {
        const run: string[] = [];
        for (let at = index; this.#isGuarded(content[at]); at++) run.push(content[at].text);
        for (const text of this.#texts.redact(run).toReversed()) redacted.push(text);
      }
      const text = redacted.pop() as string;
      const rest = this.fields(block, "text");
      return text === block.text ? rest : { ...rest, text: orPlaceholder(text) };
    });
  }

  block(block: JsonObject): JsonObject {
    const kind = kindOfBlock(block);
    if (kind === "thought") return block;
    if (kind === "text") return this.fields(block);
    if (kind === "call") {
      const input = block.input ?? {};
      const json = (): string => stringify(input);
      this.#texts.forbidInValue(input, json, TOOL_INPUT, block.name);
      return this.fields(block, "input");
    }
    if (kind === "signed") this.#texts.forbid(String(block.content ?? ""), "a signed summary");
    else if (kind === "unreadable") this.unreadable("an image or a file");
    else {
      this.unreadable("a block of an unknown type");
      this.#texts.forbidInValue(block, () => stringify(block), "a block of an unknown type");
    }
    return block;
  }

  /** Checks the input of a streamed tool call, which is JSON text and may be cut short. */
  input(call: JsonObject, json: string): void {
    this.#texts.forbidInValue(json, () => json, TOOL_INPUT, call.name);
  }

  /** Guards every readable field of an object, apart from `except`. */
  fields(object: JsonObject, except?: string): JsonObject {
    let changes: JsonObject | undefined;
    for (const key of Object.keys(object)) {
      if (key === except || isOpaqueField(key)) continue;
      const guarded = this.#field(key, object[key]);
      if (guarded === object[key]) continue;
      changes ??= {};
      setKey(changes, key, guarded);
    }
    return changes ? { ...object, ...changes } : object;
  }

  value(value: unknown): unknown {
    if (Array.isArray(value)) return mapChanged(value, (item) => this.value(item));
    if (isObject(value)) return this.fields(value);
    if (typeof value !== "string" || value === "") return value;
    const [text = ""] = this.#texts.redact([value]);
    return text === value ? value : orPlaceholder(text);
  }

  unreadable(what: string): void {
    if (!this.#options.allowUnscanned) throw new Stop(`Guards cannot read ${what}.`);
  }

  #field(key: string, value: unknown): unknown {
    if (key === "content") return this.content(value);
    if (key === "source" && isUnreadableSource(value)) this.unreadable("a PDF, a URL or a file");
    else if (key !== "definition") return this.value(value);
    else if (isServerTool(value)) this.unreadable("what a server tool sends and gets");
    return value;
  }

  #isGuarded(block: unknown): boolean {
    return isTextBlock(block) && !this.#options.trusted?.includes(block.text);
  }
}

function isTextBlock(block: unknown): block is TextBlock {
  return hasType(block, "text") && typeof block.text === "string";
}

/** The API refuses blank text, which an empty replacement could leave. */
function orPlaceholder(text: string): string {
  return text.trim() ? text : PLACEHOLDER;
}
