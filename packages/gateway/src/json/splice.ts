import type { JsonObject } from "@zerolayer/wire";
import { toLatin1 } from "./latin1.ts";
import type { Member } from "./layout.ts";
import type { Places } from "./places.ts";
import { originOf } from "./revise.ts";

/** A value as Latin-1 JSON, with every part that has a place in `text` copied from there. */
export function splice(value: unknown, text: string, places: Places): string {
  if (typeof value !== "object" || value === null) return toLatin1(JSON.stringify(value) ?? "null");
  const origin = originOf(value) as JsonObject;
  const place = places.get(origin);
  if (place && origin === value) return text.slice(place.span.start, place.span.end);
  if (Array.isArray(value)) return `[${value.map((item) => splice(item, text, places)).join()}]`;

  const object = value as JsonObject;
  let out = "";
  place?.keys.forEach((key, index) => {
    const { from, start, end, to } = place.members[index] as Member;
    if (!Object.hasOwn(object, key) || object[key] === undefined) return;
    if (out) out += ",";
    out +=
      object[key] === origin[key]
        ? text.slice(from, to)
        : text.slice(from, start) + splice(object[key], text, places) + text.slice(end, to);
  });
  for (const key of Object.keys(object)) {
    if (object[key] === undefined || (place && Object.hasOwn(origin, key))) continue;
    out += `${out && ","}${splice(key, text, places)}:${splice(object[key], text, places)}`;
  }
  return `{${out}}`;
}
