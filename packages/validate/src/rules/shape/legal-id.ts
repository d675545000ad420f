import { setTo } from "../../repair/fixes.ts";
import type { Fix } from "../../rule.ts";
import type { Fault } from "../../shape/fault.ts";
import { valueAt } from "../../view/item.ts";

/** The new id follows from the old alone, so a call and its result get the same one. */
export function legalIdFix({ location }: Fault, request: unknown, prefix: string): Fix {
  const id = valueAt(request, location) as string;
  // The hash keeps `a.b` and `a:b` apart, with no need to look at any other id.
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  const stem = id.replace(/\W/g, "_");
  const legal = `${stem.startsWith(prefix) ? "" : prefix}${stem}_${(hash >>> 0).toString(36)}`;
  return setTo(location, legal, `Changed the id ${JSON.stringify(id)} to "${legal}".`);
}
