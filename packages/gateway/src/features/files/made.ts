import { isObject } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { type Batch, eventsIn, isEvent } from "../../core/events.ts";
import { isObjectId, mentions } from "../../core/fields.ts";

/** The files that server tools made for a whole message. */
export function filesMadeIn(message: JsonDocument): string[] {
  return mentions(message, "file_id") ? outputsOf(message.get("content")) : [];
}

/** The same for some events. A tool's result comes whole, in the event that starts its block. */
export function filesMadeInEvents(batch: Batch): string[] {
  const parts = batch.filter((part) => isEvent(part) || part.includes("file_id"));
  return eventsIn(parts).flatMap(({ content_block, message }) =>
    outputsOf(isObject(message) ? message.content : content_block),
  );
}

/**
 * Only `content` is followed, and only an output block counts. A citation names a file that the
 * message merely read, and the model will write any id into a tool's input if it is asked to.
 */
function outputsOf(content: unknown): string[] {
  if (Array.isArray(content)) return content.flatMap(outputsOf);
  if (!isObject(content)) return [];
  const { type, file_id } = content;
  const isOutput = typeof type === "string" && type.endsWith("_output") && isObjectId(file_id);
  return isOutput ? [file_id] : outputsOf(content.content);
}
