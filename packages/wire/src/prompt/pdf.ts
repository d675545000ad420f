import { decodeHead } from "./image.ts";

/** Readers look for the header in the first 1,024 bytes, which this much base64 holds. */
const HEAD = 1368;

/** Whether base64 data starts as a PDF does. */
export function isPdf(data: string): boolean {
  return decodeHead(data, HEAD)?.includes("%PDF-") ?? false;
}

/** This much base64 at either end of a file holds its trailer. A linearised file has it first. */
const TRAILER = 8192;

/** Whether the trailer of a PDF in base64 names an encryption dictionary. */
export function isEncrypted(data: string): boolean {
  const tail = data.slice(Math.max(0, data.length - TRAILER - (data.length % 4)));
  return [decodeHead(data, TRAILER), decodeHead(tail, tail.length)].some((part) =>
    /\/Encrypt\s*(\d+\s+\d+\s+R|<<)/.test(part ?? ""),
  );
}

/**
 * The number of pages that a PDF in base64 declares. It is undefined if the page tree is compressed
 * and no linearisation header gives the count.
 */
export function countPages(data: string): number | undefined {
  return declaredPages(decodeHead(data, data.length) ?? "");
}

/**
 * A PDF's pages, with a guess of at least 1 where the count cannot be read, and the stored size of
 * the commands that draw them. Images and fonts are no part of that size.
 */
export function surveyPdf(data: string): { pages: number; contentBytes: number } {
  const file = decodeHead(data, data.length) ?? "";
  const sizes = contentStreamSizes(file);
  return {
    pages: Math.max(1, declaredPages(file) ?? sizes.length),
    contentBytes: sizes.reduce((sum, size) => sum + size, 0),
  };
}

/** Keys that mark a stream as an image, a font, a colour profile or a part of the file's index. */
const NOT_PAGE_CONTENT = /\/(?:Type|Subtype|Length1|N|FunctionType)\b/;

/**
 * Most pages have one stream of drawing commands. A stream's dictionary is never compressed, so
 * these can be counted even when the page tree cannot be read.
 */
function contentStreamSizes(file: string): number[] {
  const sizes: number[] = [];
  const opening = />>\s{0,8}stream[\r\n]/g;
  for (let found = opening.exec(file); found; found = opening.exec(file)) {
    const end = file.indexOf("endstream", opening.lastIndex);
    if (end === -1) break;
    // The dictionary of a page's content is short, so a longer one belongs to something else.
    const before = file.slice(Math.max(0, found.index - 128), found.index);
    const start = before.lastIndexOf(" obj");
    if (start !== -1 && !NOT_PAGE_CONTENT.test(before.slice(start))) {
      sizes.push(end - opening.lastIndex);
    }
    opening.lastIndex = end;
  }
  return sizes;
}

function declaredPages(file: string): number | undefined {
  // A file that was added to since is longer than its header says, and may have lost pages.
  const header = /\/Linearized[^>]{0,300}/.exec(file.slice(0, 1024))?.[0];
  if (header && numberAfter(header, "L") === file.length) return numberAfter(header, "N");

  const root = file.lastIndexOf("/Root");
  const catalog = objectAt(file, numberAfter(file.slice(root, root + 32), "Root"));
  const pages = objectAt(file, numberAfter(catalog, "Pages"));
  return /\/Count\s+\d+\s+\d+\s+R/.test(pages) ? undefined : numberAfter(pages, "Count");
}

function numberAfter(dictionary: string, name: string): number | undefined {
  const digits = new RegExp(`/${name}\\s+(\\d+)`).exec(dictionary)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The latest version of a numbered object, or nothing. */
function objectAt(file: string, id: number | undefined): string {
  const start = Math.max(
    ...["\n", "\r", " "].map((space) => file.lastIndexOf(`${space}${id} 0 obj`)),
  );
  return start === -1 ? "" : file.slice(start, file.indexOf("endobj", start));
}
