import type { JsonObject } from "@zerolayer/wire";
import { toLatin1 } from "./latin1.ts";
import type { Member } from "./layout.ts";
import { lentPlaces, type Places } from "./places.ts";
import { originOf } from "./revise.ts";

/** A value as Latin-1 JSON, with every part that has a place, here or lent, copied from there. */
export function splice(value: unknown, places?: Places): string {
  if (typeof value !== "object" || value === null) return toLatin1(JSON.stringify(value) ?? "null");
  const origin = originOf(value) as JsonObject;
  const place = places?.get(origin) ?? lentPlaces.get(origin);
  if (place && origin === value) return place.text.slice(place.span.start, place.span.end);
  if (Array.isArray(value)) return `[${value.map((item) => splice(item, places)).join()}]`;

  const object = value as JsonObject;
  let out = "";
  place?.keys.forEach((key, index) => {
    const { text } = place;
    const { from, start, end, to } = place.members[index] as Member;
    if (!Object.hasOwn(object, key) || object[key] === undefined) return;
    if (out) out += ",";
    out +=
      object[key] === origin[key]
        ? text.slice(from, to)
        : text.slice(from, start) + splice(object[key], places) + text.slice(end, to);
  });
  for (const key of Object.keys(object)) {
    if (object[key] === undefined || (place && Object.hasOwn(origin, key))) continue;
    out += `${out && ","}${splice(key, places)}:${splice(object[key], places)}`;
  }
  return `{${out}}`;
}
