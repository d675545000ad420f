import { isObject } from "@zerolayer/wire";
import { jsonOf, removeKey, setTo } from "../../repair/fixes.ts";
import type { Fix } from "../../rule.ts";
import type { Fault } from "../../shape/fault.ts";
import { valueAt } from "../../view/item.ts";

const RESULT_CONTENT = /\.tool_result\.content$/;
/** Optional fields that serialisers write as null. */
const OPTIONAL =
  /^tools\.\d+\.\w+\.(description|strict|defer_loading|allowed_callers|input_examples)$|^messages\..*\.(caller|is_error|status|citations)$|\.tool_result\.content$/;

/** The fix for a value of the wrong type, where its meaning is plain. */
export function typeFix({ location: at, path }: Fault, request: unknown): Fix | undefined {
  const value = valueAt(request, at);
  const place = path.join(".");
  if (value === null && OPTIONAL.test(place)) return removeKey(at);
  if (RESULT_CONTENT.test(place)) {
    const json = jsonOf(value);
    if (json === undefined) return undefined;
    return isObject(value) && value.type === "text"
      ? setTo(at, [value], "Put the block in a list.")
      : setTo(at, json, "Wrote the result as JSON text.");
  }
  if (/^messages\.\d+\.content$/.test(place)) {
    if (value === null) return setTo(at, [], "Replaced null with no content.");
    if (isObject(value) && value.type) return setTo(at, [value], "Put the block in a list.");
  }
  if (
    typeof value === "string" &&
    /^messages\.\d+\.content\.\d+(\.tool_result\.content\.\d+)?$/.test(place)
  )
    return setTo(at, { type: "text", text: value }, "Made the string a text block.");
  return undefined;
}
