// The cost of an image follows Anthropic's vision page. The figures for PDFs rest on five files,
// and those for media behind a URL or a file id are assumed. Where a PDF's page tree is compressed,
// each of its content streams is taken for a page.

import type { JsonObject } from "../../json/values.ts";
import { readImage } from "../image.ts";
import { surveyPdf } from "../pdf.ts";
import type { TokenCosts } from "./costs.ts";

/** An image costs a token for each square of this many pixels a side. */
const PATCH = 28;
/** Stands in for an image that is behind a URL or a file id. */
const UNSEEN_IMAGE = 1000;

/** The model sees each page of a PDF as an image, and reads its text too. */
const PAGE_IMAGE = 1540;
/** A page's drawing commands take about this many bytes, as stored, for each token of its text. */
const BYTES_PER_TOKEN = 4.5;
/** Drawings take bytes too, so a page is never taken to hold more text than this. */
const MAX_PAGE_TEXT = 1500;
/** No model takes more pages, so a file that declares more is never charged for them. */
const MAX_PDF_PAGES = 600;

export function weighImage({ data }: JsonObject, costs: TokenCosts): number {
  const size = typeof data === "string" && readImage(data);
  if (!size) return UNSEEN_IMAGE;
  const patches = Math.ceil(size.width / PATCH) * Math.ceil(size.height / PATCH);
  return Math.min(patches, costs.maxImage);
}

/** A PDF costs by its pages and their text. One behind a URL or a file id counts as an empty page. */
export function weighPdf({ data }: JsonObject): number {
  if (typeof data !== "string") return PAGE_IMAGE;
  const { pages, contentBytes } = surveyPdf(data);
  const text = Math.min(contentBytes / BYTES_PER_TOKEN / pages, MAX_PAGE_TEXT);
  return Math.min(pages, MAX_PDF_PAGES) * (PAGE_IMAGE + text);
}
