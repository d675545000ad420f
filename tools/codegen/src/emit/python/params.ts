import type { Field, ObjectDeclaration } from "../../model/model.ts";
import { isAlwaysPresent } from "../../model/select.ts";
import { describeField, type GeneratedFile } from "../emitter.ts";
import { literal, orNone, printAlias, printHint } from "./hints.ts";
import {
  call,
  dictionary,
  documented,
  isIdentifier,
  moduleFile,
  printClass,
  quote,
} from "./print.ts";
import type { View } from "./view.ts";

/** Where an answer, or a part of one, may be sent back as it came. */
const SENT_BACK: Record<string, string[]> = {
  MessageParam: ["_types.Message", "_types.ContextMessage"],
  ContentBlockParam: ["_types.ContentBlock"],
};

/** A `TypedDict` for each object of a request, so that a request is the wire JSON. */
export function paramsFile(view: View): GeneratedFile {
  const routes = view.routes.filter(({ carrier }) => carrier);
  return moduleFile(
    `${view.prefix}params`,
    "What requests are made of.",
    {
      "collections.abc": ["Mapping", "Sequence"],
      typing: ["Any", "Literal", "TypeAlias"],
      typing_extensions: ["NotRequired", "TypedDict"],
      "zerolayer.gen": ["types as _types"],
    },
    view.reach(routes.map(({ request }) => request)).map((each) => {
      if (each.kind !== "object") return printAlias(each, view, "in", SENT_BACK[each.name]);
      // The choice of method sets such a field.
      const implied = routes.filter((r) => view.resolve(r.request) === each).map((r) => r.when);
      const fields = each.fields.filter(({ name }) => !implied.includes(name));
      return printObject({ ...each, fields }, view);
    }),
  );
}

type Key = [name: string, hint: string, doc: string];

function printObject({ name, doc, tag, fields, rest }: ObjectDeclaration, view: View): string {
  // Type checkers do not yet agree on a TypedDict that takes other keys too.
  if (rest) return documented(`${name}: TypeAlias = Mapping[str, Any]`, doc);
  const keys = fields.map((field) => keyOf(field, view));
  if (tag) {
    const hint = literal(tag.values);
    keys.unshift([tag.key, tag.optional ? `NotRequired[${orNone(hint)}]` : hint, ""]);
  }
  if (keys.every(([key]) => isIdentifier(key))) {
    const lines = keys.map(([key, hint, about]) => documented(`${key}: ${hint}`, about));
    return printClass(`${name}(TypedDict)`, doc, lines);
  }
  const hints = dictionary(keys.map(([key, hint]) => [key, hint]));
  return documented(`${name} = ${call("TypedDict", [quote(name), hints])}`, doc);
}

function keyOf(field: Field, view: View): Key {
  const bare = printHint(field.type, view, "in");
  const hint = field.nullable ? orNone(bare) : bare;
  const isRequired = isAlwaysPresent(field) && !field.nullOmitted;
  return [field.name, isRequired ? hint : `NotRequired[${hint}]`, describeField(field)];
}
