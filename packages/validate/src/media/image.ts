import { imageDimensionsFromData } from "image-dimensions";
import { setTo } from "../repair/fixes.ts";
import type { Fix } from "../rule.ts";
import type { Key } from "../shape/fault.ts";
import { decodeHead } from "./base64.ts";

export interface ImageFacts {
  mediaType: string;
  width: number;
  height: number;
}

/** Reads no more than it takes. Only a JPEG can have much before its size. */
export function readImage(data: string): ImageFacts | undefined {
  for (let length = 128; ; length *= 16) {
    const head = decodeHead(data, length);
    if (head === undefined) return undefined;
    const bytes = new Uint8Array(head.length);
    for (let at = 0; at < head.length; at++) bytes[at] = head.charCodeAt(at);
    const found = imageDimensionsFromData(bytes);
    if (found)
      return { mediaType: `image/${found.type}`, width: found.width, height: found.height };
    if (length >= data.length || (length > 128 && !head.startsWith("\xff\xd8"))) return undefined;
  }
}

export function mediaTypeFix(at: Key[], facts: ImageFacts | undefined): Fix | undefined {
  if (!facts || !/^image\/(jpeg|png|gif|webp)$/.test(facts.mediaType)) return undefined;
  return setTo(at, facts.mediaType, `Changed the media type to ${facts.mediaType}.`);
}
