import { readImage } from "../image.ts";
import type { JsonObject } from "../json.ts";
import type { Tariff } from "./tariff.ts";

/** An image costs a token for each square of this many pixels a side. */
const PATCH = 28;
/** Stands in for an image that is out of sight, behind a URL or a file id. */
const UNSEEN_IMAGE = 1000;

const PDF_PAGE = 1600;
/** The base64 that is taken to hold one page, since counting pages means parsing the file. */
const PDF_PAGE_LENGTH = 65_536;

export function weighImage({ data }: JsonObject, tariff: Tariff): number {
  const size = typeof data === "string" && readImage(data);
  if (!size) return UNSEEN_IMAGE;
  const patches = Math.ceil(size.width / PATCH) * Math.ceil(size.height / PATCH);
  return Math.min(patches, tariff.maxImage);
}

export function weighPdf({ data }: JsonObject): number {
  return PDF_PAGE * (typeof data === "string" ? Math.ceil(data.length / PDF_PAGE_LENGTH) : 1);
}
