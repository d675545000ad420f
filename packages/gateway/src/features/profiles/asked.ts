import { isDeepStrictEqual } from "node:util";
import { parseSelector, type Selector } from "@zerolayer/profiles";
import { isObject, listOf, parseJson, parseKeepingDigits } from "@zerolayer/wire/json";
import { type JsonDocument, stringify } from "@zerolayer/wire/json/document";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import { isSet } from "../../core/fields.ts";
import { HEADER, headerText } from "../../core/headers.ts";

/** What a request says of profiles, before its key has a say. */
export interface Asked {
  selector?: Selector;
  params?: unknown;
  /** The messages that name a profile of their own, by index. */
  turns: ReadonlyMap<number, Selector>;
}

/** `inMessages` says whether any message names a profile. If none does, they are not parsed. */
export function readAsked({ body, headers }: Call, inMessages: boolean): Asked {
  const selector = agreed(
    selectorAt("context_profile", body.get("context_profile")),
    selectorAt("X-Context-Profile", headers[HEADER.profile]),
    "context_profile and X-Context-Profile",
  );
  const inBody = body.get("context_params");
  const params = agreed(
    isSet(inBody) ? parseKeepingDigits(stringify(inBody)) : undefined,
    paramsIn(headers[HEADER.params]),
    "context_params and X-Context-Params",
  );
  return { selector, params, turns: inMessages ? turnsIn(body) : new Map() };
}

function turnsIn(body: JsonDocument): Map<number, Selector> {
  const turns = new Map<number, Selector>();
  for (const [index, message] of listOf(body.get("messages")).entries()) {
    if (!isObject(message) || message.context_profile === undefined) continue;
    const place = `messages.${index}.context_profile`;
    const own = selectorAt(place, message.context_profile);
    if (message.role !== "user" || !own?.name || own.debug) {
      const rule = "Only a user message takes a profile, as `name` or `name@version`.";
      throw badRequest("invalid_profile", `${place}: ${rule}`);
    }
    turns.set(index, own);
  }
  return turns;
}

function selectorAt(place: string, value: unknown): Selector | undefined {
  if (!isSet(value)) return undefined;
  if (typeof value === "string") return parseSelector(value);
  throw badRequest("invalid_profile", `${place}: Must be a string, \`name\` or \`name@version\`.`);
}

function paramsIn(header: string | undefined): unknown {
  if (header === undefined) return undefined;
  try {
    return parseKeepingDigits(headerText(header), parseJson);
  } catch {
    const message = 'X-Context-Params: Must be a JSON object, such as {"tone":"formal"}.';
    throw badRequest("invalid_param", message);
  }
}

function agreed<Value>(inBody: Value, inHeader: Value, names: string): Value {
  if (inBody === undefined) return inHeader;
  if (inHeader === undefined || isDeepStrictEqual(inBody, inHeader)) return inBody;
  throw badRequest("profile_disagreement", `${names} disagree. Send only one of them.`);
}
