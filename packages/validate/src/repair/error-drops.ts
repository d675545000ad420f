// Chooses what to drop from a conversation, given the error with which the API refused it.
import { isThinking } from "@zerolayer/wire/prompt";
import type { Diagnostic } from "../diagnostic.ts";
import type { Found } from "../inspect.ts";
import { childOf } from "../view/item.ts";
import type { ApiError } from "./api-error.ts";
import type { Draft } from "./draft.ts";
import {
  blocksOf,
  dropMedia,
  dropSearches,
  dropThinking,
  dropToolReferences,
  isWithin,
  type Placed,
} from "./drops.ts";
import { failure } from "./not-cured.ts";
import type { Change } from "./repair.ts";

/** What is known of a request apart from the error, and where to say that no cure is clear. */
export interface Evidence {
  /** The checker's findings in the request as it was given. */
  found(): Found[];
  failures: Diagnostic[];
}

const IMAGES = new Set<unknown>(["image", "image_url", "input_image"]);
const DOCUMENTS = new Set<unknown>(["document", "file", "input_file"]);
const MEDIA_RULE = /^(image|many-image|pdf|document)-/;

const isImage = ({ value }: Placed): boolean => IMAGES.has(value.type);
const isDocument = ({ value }: Placed): boolean => DOCUMENTS.has(value.type);
const isMedia = (block: Placed): boolean => isImage(block) || isDocument(block);

/** For each fault in an image or a document, the blocks that can have it. */
const SUSPECTS = {
  image: isImage,
  document: isDocument,
  media: isMedia,
  download: (block: Placed): boolean =>
    isMedia(block) && (childOf(block.value.source, "type") ?? "url") === "url",
};

export function dropForError(draft: Draft, error: ApiError, evidence: Evidence): Change[] {
  const { fault, paths, surplusImages, goneTool } = error;
  const drop = (block: Placed): Change[] =>
    dropMedia(draft, block, isImage(block) ? "image" : "document");
  if (goneTool) return dropToolReferences(draft, goneTool);
  if (surplusImages) return blocksOf(draft).filter(isImage).slice(0, surplusImages).flatMap(drop);
  if (fault === undefined || fault === "length") return [];
  if (fault === "search") return dropSearches(draft);
  if (fault !== "thinking")
    return refusedMedia(blocksOf(draft).filter(SUSPECTS[fault]), error, evidence).flatMap(drop);

  // The API names only the first block that it refuses, so all before that one are good. If the
  // path leads to no thinking, the client numbered its messages otherwise, and none is known good.
  const [path = []] = paths;
  const isNamed = blocksOf(draft).some((block) => isThinking(block.value) && isWithin(block, path));
  return dropThinking(draft, isNamed ? path[0] : 0);
}

/** The blocks that the error is about, less those that a repair mends. */
function refusedMedia(all: Placed[], { fault, paths }: ApiError, evidence: Evidence): Placed[] {
  const named = all.filter((block) => paths.some((path) => isWithin(block, path)));
  const suspects = named.length > 0 ? named : all;

  // Where the checker sees a fault too, every block that has one would be refused in its turn.
  const isFixable = new Map<string, boolean>();
  for (const { rule, at, fix, severity } of evidence.found()) {
    if (MEDIA_RULE.test(rule.id) && severity !== "warning" && !rule.id.endsWith("-count"))
      isFixable.set(at.join(".").split(".source")[0] as string, fix !== undefined);
  }
  if (suspects.some(({ at }) => isFixable.has(at.join("."))))
    return all.filter(({ at }) => isFixable.get(at.join(".")) === false);

  const isExact = paths.every((path) => named.filter((each) => isWithin(each, path)).length <= 1);
  if (suspects.length <= 1 || (named.length > 0 && isExact)) return suspects;
  const shown = suspects.slice(0, 20).map(({ at }) => at.join("."));
  const kind = fault === "image" || fault === "document" ? fault : "file";
  const example = isImage(suspects[shown.length - 1] as Placed) ? "image" : "PDF";
  evidence.failures.push(
    failure(
      `The error does not single out one of ${suspects.length} ${kind}s: ${shown.join(", ")}`,
      `Name the one to drop, as in --error 'drop ${shown.at(-1)}: Could not process ${example}'.`,
    ),
  );
  return [];
}
