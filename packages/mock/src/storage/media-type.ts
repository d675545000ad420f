import { isUtf8 } from "node:buffer";
import { readImage } from "@zerolayer/wire/prompt";
// Only the table is imported, since the library indexes all of it as it loads.
import standardTypes from "mime/types/standard.js";

const UNKNOWN = "application/octet-stream";
const extensionsByType: Record<string, string[]> = standardTypes;

/**
 * A file's media type: the one that its sender declared, else that of its name's extension, else
 * what its first bytes show. The official SDKs declare none for a stream.
 */
export function mediaTypeOf(declared: string | undefined, name: string, start: Buffer): string {
  if (declared && declared !== UNKNOWN) return declared;
  return typeByExtension(name) ?? sniff(start);
}

/** The table marks an extension with `*` under each type but its usual one. */
function typeByExtension(name: string): string | undefined {
  const extension = /\.(\w[\w-]*)$/.exec(name)?.[1]?.toLowerCase();
  if (!extension) return undefined;
  return Object.keys(extensionsByType).find((type) => extensionsByType[type]?.includes(extension));
}

function sniff(start: Buffer): string {
  if (start.subarray(0, 5).toString() === "%PDF-") return "application/pdf";
  const image = readImage(start.toString("base64"));
  if (image) return image.mediaType;
  // The start may end inside a character.
  const isText = [0, 1, 2, 3].some((cut) =>
    isUtf8(start.subarray(0, Math.max(start.length - cut, 1))),
  );
  return isText && !start.includes(0) ? "text/plain" : UNKNOWN;
}

/** The name of a file that came with none. */
export function unnamed(mediaType: string): string {
  const type = mediaType.replace(/;.*/s, "").trim().toLowerCase();
  const extension = type !== UNKNOWN && extensionsByType[type]?.[0];
  return extension ? `unnamed.${extension.replace("*", "")}` : "unnamed";
}
