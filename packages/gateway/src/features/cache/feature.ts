import { placeMarkers } from "@zerolayer/wire/cache";
import { JsonDocument, ROOT } from "@zerolayer/wire/json/document";
import { placesMarkers } from "../../core/call.ts";
import type { Feature, Step } from "../../core/pipeline.ts";
import { outlineReader } from "./reader.ts";
import { markedSections } from "./write.ts";

/** Adds cache markers under `cache: auto`. It reads only the body's outline, and a few of its strings. */
export const autoCache: Feature = (planning) => (placesMarkers(planning) ? addMarkers : undefined);

const addMarkers: Step = (call, next) => {
  if (call.counting) return next(call);
  const { body } = call;
  // An outline does not show what earlier steps have changed, such as a profile's text.
  const { outline } = body.isChanged ? JsonDocument.parse(body.toBuffer()) : body;
  const placements = placeMarkers(ROOT, outlineReader(outline));
  if (placements.length === 0) return next(call);
  return next({ ...call, body: body.with(markedSections(outline, placements)) });
};
