import { imageDimensionsFromData } from "image-dimensions";
import type { JsonObject } from "../json.ts";
import type { Tariff } from "./tariff.ts";

/** An image costs a token for each square of this many pixels a side. */
const PATCH = 28;
/** Stands in for an image that is out of sight, behind a URL or a file id. */
const UNSEEN_IMAGE = 1000;
/** How much base64 to search for the size. A JPEG may put long metadata before it. */
const HEADS = [1024, 262_144];

const PDF_PAGE = 1600;
/** The base64 that is taken to hold one page, since counting pages means parsing the file. */
const PDF_PAGE_LENGTH = 65_536;

export function weighImage({ data }: JsonObject, tariff: Tariff): number {
  if (typeof data !== "string") return UNSEEN_IMAGE;
  for (const length of HEADS) {
    const size = sizeOf(data.slice(0, length));
    if (!size) continue;
    const patches = Math.ceil(size.width / PATCH) * Math.ceil(size.height / PATCH);
    return Math.min(patches, tariff.maxImage);
  }
  return UNSEEN_IMAGE;
}

export function weighPdf({ data }: JsonObject): number {
  return PDF_PAGE * (typeof data === "string" ? Math.ceil(data.length / PDF_PAGE_LENGTH) : 1);
}

function sizeOf(base64: string): { width: number; height: number } | undefined {
  try {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return imageDimensionsFromData(bytes);
  } catch {
    // Damaged data is for the checker to report.
    return undefined;
  }
}
