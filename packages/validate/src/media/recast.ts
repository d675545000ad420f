import { decodeText, type JsonObject } from "@zerolayer/wire/json";
import { isPdf, readImage } from "@zerolayer/wire/prompt";
import { setTo } from "../repair/fixes.ts";
import type { Fix } from "../rule.ts";
import type { Key } from "../shape/fault.ts";
import { childOf } from "../view/item.ts";
import { bytesOf, isBase64, mendBase64 } from "./base64.ts";

/** The text that base64 data encodes, if it is UTF-8 without the control characters of a binary. */
function textOf(data: string): string | undefined {
  try {
    const text = decodeText(bytesOf(data));
    return text.trim() && !/[^\P{Cc}\t\n\f\r]/u.test(text) ? text : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The fix for an image or a document whose bytes are of another kind, such as the HTML of an error
 * page that was saved in place of a download. The block becomes what its bytes are.
 */
export function recastFix(at: Key[], block: unknown): Fix | undefined {
  const { type, source, cache_control, title, context } = block as JsonObject;
  const given = childOf(source, "data");
  const data = typeof given === "string" ? mendBase64(given) : "";
  if (!data || !isBase64(data)) return undefined;
  const marker = cache_control ? { cache_control } : {};
  const base64 = (media_type: string): JsonObject => ({ type: "base64", media_type, data });

  if (isPdf(data)) {
    const document = { ...(block as object), type: "document", source: base64("application/pdf") };
    return setTo(at, document, "The data is a PDF. Made it a PDF document.");
  }
  const facts = readImage(data);
  if (facts) {
    if (type === "image" || context) return undefined;
    return setTo(
      at,
      { type: "image", source: base64(facts.mediaType), ...marker },
      `The data is an image. Made it an image block${title ? `, without the title ${JSON.stringify(title)}` : ""}.`,
    );
  }
  const text = textOf(data);
  if (text === undefined) return undefined;
  return type === "image"
    ? setTo(
        at,
        { type: "text", text: `[Text that was saved as an image]\n${text}`, ...marker },
        "The data is text, not an image. Made it a text block.",
      )
    : setTo(
        [...at, "source"],
        { type: "text", media_type: "text/plain", data: text },
        "The data is text, not a PDF. Made it a text document.",
      );
}
