// OpenAI's content parts, as blocks of the Messages API.
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { jsonOf, setTo } from "../../repair/fixes.ts";
import type { Fix } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { childOf } from "../../view/item.ts";

const DATA_URL = /^data:([^;,]{0,200})[^,]{0,200};base64,/i;

function sourceOf(url: string): JsonObject {
  const [prefix, type] = DATA_URL.exec(url) ?? [];
  return prefix
    ? { type: "base64", media_type: type?.toLowerCase(), data: url.slice(prefix.length) }
    : { type: "url", url };
}

/** The fix for a part that has a counterpart. Audio and OpenAI's file ids have none. */
export function partFix(at: Key[], part: JsonObject): Fix | undefined {
  const replace = (block: JsonObject, message: string): Fix => {
    const { cache_control } = part;
    return setTo(at, cache_control ? { ...block, cache_control } : block, message);
  };
  switch (part.type) {
    case "input_text":
    case "output_text":
      return setTo([...at, "type"], "text", "Made it a text block.");
    case "refusal":
      return replace({ type: "text", text: part.refusal ?? "" }, "Made the refusal a text block.");
    case "image_url":
    case "input_image": {
      const url = childOf(part.image_url, "url") ?? part.image_url;
      if (typeof url !== "string") return undefined;
      const hasDetail = childOf(part.image_url, "detail") ?? part.detail;
      return replace(
        { type: "image", source: sourceOf(url) },
        `Made it an image block${hasDetail ? ", which has no `detail` setting" : ""}.`,
      );
    }
    case "document_url":
      return typeof part.document_url === "string"
        ? replace(
            {
              type: "document",
              source: sourceOf(part.document_url),
              ...(part.document_name ? { title: part.document_name } : {}),
            },
            "Made it a document block.",
          )
        : undefined;
    case "file":
    case "input_file": {
      const { file_data, file_url, filename } = isObject(part.file) ? part.file : part;
      const given = file_data ?? file_url;
      if (typeof given !== "string") return undefined;
      const source =
        file_data && !DATA_URL.test(given)
          ? { type: "base64", media_type: "application/pdf", data: given }
          : sourceOf(given);
      return replace(
        { type: "document", source, ...(filename ? { title: filename } : {}) },
        "Made it a document block.",
      );
    }
    default:
      return undefined;
  }
}

/** Annotations as text. They cannot become citations, which need a token that only the API makes. */
export function sourcesOf(annotations: unknown[]): string {
  const lines = annotations.map((annotation) => {
    const cited = childOf(annotation, "url_citation") ?? annotation;
    const url = childOf(cited, "url");
    if (typeof url !== "string") return jsonOf(annotation);
    return [childOf(cited, "title"), url, childOf(cited, "content")].filter(Boolean).join(" ");
  });
  return ["[Sources]", ...lines].join("\n");
}
