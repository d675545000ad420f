import { messagesRoutes, type Route } from "@zerolayer/schema";
import { check } from "@zerolayer/validate";
import { type JsonObject, setKey } from "@zerolayer/wire/json";
import { type ApiCall, report } from "../api/call.ts";
import type { FormLimits } from "./multipart.ts";

/**
 * Reads a multipart body, and checks it against the route's schema. The result is the
 * route's params with those of the path, and each file in it is a `ReceivedFile`.
 */
export async function readForm<Params extends object>(
  route: "uploadFile" | "createSkill" | "createSkillVersion",
  pathParams: Params,
  call: ApiCall,
  limits: FormLimits,
): Promise<Params> {
  // Most runs upload nothing, and need not load the parser.
  const { invalidForm, readParts } = await import("./multipart.ts");
  const { form = {} }: Route = messagesRoutes[route];
  const params: JsonObject = {};
  for (const [part, value] of await readParts(call, form, limits)) {
    const name = part.replace(/\[\]$/, "");
    const isNumber = form[name] === "number" && /^-?\d+$/.test(`${value}`);
    const read = isNumber ? Number(value) : value;
    const earlier = Object.hasOwn(params, name) ? params[name] : undefined;
    if (Array.isArray(earlier)) earlier.push(read);
    else if (earlier !== undefined) throw invalidForm(`The part "${name}" comes twice.`);
    else
      setKey(
        params,
        name,
        typeof form[name] === "string" && form[name].endsWith("[]") ? [read] : read,
      );
  }
  Object.assign(params, pathParams);
  report(call, check(params, { route, ...call.checking }).diagnostics);
  return params as Params;
}
