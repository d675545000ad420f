import { decodeHead } from "@zerolayer/wire";

/** Readers look for the header in the first 1,024 bytes, which this much base64 holds. */
const HEAD = 1368;

export function isPdf(data: string): boolean {
  return decodeHead(data, HEAD)?.includes("%PDF-") ?? false;
}

/** Undefined where the page tree is compressed, and no linearisation header gives the count. */
export function countPages(data: string): number | undefined {
  const file = decodeHead(data, data.length) ?? "";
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
