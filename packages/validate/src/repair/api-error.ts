import type { Key } from "../shape/fault.ts";

/** What an error from the API says about a request. */
export interface ApiError {
  /** Undefined for an error that has no cure of its own. `media` is an image or a document. */
  fault: "thinking" | "image" | "document" | "media" | "download" | "search" | "length" | undefined;
  /** For each path that it names: the indexes of a message, a block and a block inside that. */
  paths: number[][];
  /** For a prompt that is too long: the share of it that fits. */
  share?: number;
  /** For a request with too much media: how many images must go. */
  surplusImages?: number;
  /** A tool that the history refers to, and that the request no longer declares. */
  goneTool?: string;
}

// The patterns leave out quotes and backticks, which JSON, Python and shells each escape or eat.
const FAULTS: [ApiError["fault"], RegExp][] = [
  [
    "thinking",
    /invalid\W+(signature|data)\W+in\W+(redacted_)?thinking|invalid +in +block|thinking\W+blocks?\b.{0,80}cannot be modified|thinking\.signature: field required|thinking block must contain|final block in an assistant message/i,
  ],
  ["search", /invalid\W+encrypted_(content|index)/i],
  ["length", /prompt is too long|exceed context limit/i],
  ["download", /unable to download|media_download_failed/i],
  ["media", /media_processing_failed/],
  ["document", /could not process pdf|pdf specified|\.(pdf|document)\.source\.|\d+ pdf pages/i],
  ["image", /could not process image|\.image\.source\.|image[ _](exceeds|dimensions|does not)/i],
];

/** Reads the API's message, bare or inside a JSON body, a log line or an SDK's exception. */
export function readApiError(given: string): ApiError {
  const text = given
    .replace(/\\+u00([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\s+/g, " ");
  const fault = FAULTS.find(([, pattern]) => pattern.test(text))?.[0];
  const paths = (text.match(/\bmessages\.\d+(\.\w+)*/g) ?? []).map((path) =>
    indexesOf(path.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key))),
  );
  const [, used, reserved = 0, limit] = /(\d+)(?: tokens| \+ (\d+)) > (\d+)/.exec(text) ?? [];
  const share = (Number(limit) - Number(reserved)) / Number(used);
  const [, pages, images, most] = /(\d+) document pages \+ (\d+) images > (\d+)/.exec(text) ?? [];
  const surplusImages = Number(pages) + Number(images) - Number(most);
  return {
    fault,
    paths,
    share: share > 0 && share < 1 ? share : undefined,
    surplusImages: surplusImages > 0 ? surplusImages : undefined,
    goneTool: /tool reference\W+([\w-]+)\W+not found/i.exec(text)?.[1],
  };
}

/**
 * The error without its message's index, for a file whose messages the API counted otherwise. After
 * a leading "drop", the path is the user's own choice from our report, and stays.
 */
export function withoutPath(error: string): string {
  return error.startsWith("drop ") ? error : error.replace(/\bmessages\.\d+/g, "messages");
}

export function indexesOf(location: Key[]): number[] {
  return location.filter((key) => typeof key === "number");
}
