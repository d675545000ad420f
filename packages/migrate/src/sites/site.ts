import { memberOf } from "../resolve/members.ts";
import type { Context, Is, Item, Value } from "../resolve/value.ts";
import { isEmpty, withoutEmpty } from "../resolve/value.ts";
import { snakeCase } from "../syntax/read.ts";
import type { Expr, Of } from "../syntax/tree.ts";

/** `other` is any code that looks as if it sends a system prompt. It is never patched. */
export type Api = "sdk" | "raw" | "ai-sdk" | "langchain" | "other";

export const NOT_ANTHROPIC =
  "It is not certain that the model is Anthropic's, and only that provider sends to the gateway.";

const SEVERAL_BLOCKS =
  "A profile is one block, and follows the blocks that stay in the code. Move the last block, or join them in one profile.";
/** Where a block keeps its text. `append` is the Agent SDK's, and the last two are Go's. */
const TEXT_KEYS = ["text", "append", "parts", "content", "value", "of_string"];
/** Functions such as Go's `openai.String` and `genai.NewContentFromText`. */
const WRAPS_TEXT = /(\.String|Text|Ptr|Opt|TextPart|TextBlock|SystemMessage(Part)?)\(\)$/;

/** A place that sends a request to a model. */
export interface Site {
  api: Api;
  /** The call, or where none was found, the code that holds the prompt. */
  call: Expr;
  /** The request, or the list of messages, as it is written in the call. */
  argument: Expr;
  /** The values that `argument` can have. */
  bodies: Value[];
  /** Finds the names that the model can have. It is lazy, so that it cannot use up the prompt's steps. */
  models?(cx: Context): Value[];
  /** What the system prompt can be: texts, and values that could not be followed. */
  prompts: Value[];
  /** The property or the message that holds the prompt. */
  holder?: Item;
  /** Why a patch cannot be made, if that is clear already. */
  obstacle?: string;
}

/** A field by its name on the wire, however the language spells it. */
export function wireField(value: Value, name: string, cx: Context): Value[] {
  const keys = value.kind === "object" ? value.properties.map(({ key }) => key) : [];
  const key = keys.find((each) => each && snakeCase(each) === name);
  return memberOf(value, key ?? name, value.origin, cx);
}

export function hasKey({ properties }: Is<"object">, pattern: RegExp): boolean {
  return properties.some(({ key }) => key !== undefined && pattern.test(snakeCase(key)));
}

/** The texts in a string or a list of blocks, and any reason why they cannot be one profile. */
export function textsIn(values: Value[], cx: Context): Pick<Site, "prompts" | "obstacle"> {
  let obstacle: string | undefined;
  const flatten = (value: Value, depth: number): Value[] => {
    obstacle ??= value.caveat;
    if (value.kind === "list" && depth < 3) {
      if (value.items.length > 1 || value.items[0]?.maybe) obstacle ??= SEVERAL_BLOCKS;
      return value.items.flatMap((item) =>
        cx.get(item).flatMap((each) => flatten(each, depth + 1)),
      );
    }
    const wrapped = value.kind === "external" && WRAPS_TEXT.test(value.path) && value.call?.args[0];
    if (wrapped && depth < 3) {
      obstacle ??= "The prompt passes through a library's function.";
      return cx.get(wrapped).flatMap((each) => flatten(each, depth + 1));
    }
    if (value.kind !== "object" || depth > 3) return [value];
    const caches = wireField(value, "cache_control", cx);
    if (caches.some((cache) => cache.kind === "object" && hasKey(cache, /^ttl$/))) {
      obstacle ??= "The block sets a cache lifetime, which a profile would not keep.";
    }
    const key = TEXT_KEYS.find((each) => hasKey(value, RegExp(`^${each}$`)));
    if (!key && hasKey(value, /^preset$/)) return [];
    const inner = wireField(value, key ?? "text", cx);
    if (!key && inner.every(isEmpty)) return value.properties.length > 0 ? [value] : [];
    return inner.flatMap((each) => flatten(each, depth + 1));
  };
  const texts = values.flatMap((value) => flatten(value, 0));
  if (texts.length > 1 || values.length > 1) obstacle ??= "The prompt is chosen at run time.";
  return { prompts: withoutEmpty(texts), obstacle };
}

/** The libraries' functions that a call can be, such as `ai.streamText`. */
export function libraryPaths({ callee }: Of<"call">, cx: Context): string[] {
  return cx.local.of(callee).flatMap((value) => (value.kind === "external" ? value.path : []));
}

/** In Python, the request is the keywords, or the one dict that is spread into them. */
export function requestOf({ args, keywords, module }: Of<"call">): Expr | undefined {
  const [only, other] = keywords?.entries ?? [];
  if (only?.value.kind === "spread" && !other) return only.value.value;
  return keywords ?? args[module.language === "go" ? 1 : 0];
}
