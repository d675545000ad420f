import type { Use } from "../prompts.ts";
import { memberOf } from "../resolve/members.ts";
import { plainText } from "../resolve/text.ts";
import { type Context, type Hole, isEmpty } from "../resolve/value.ts";
import { NOT_ANTHROPIC, type Site } from "../sites/site.ts";
import { bindingOf, contains, quote } from "../syntax/read.ts";
import type { Of } from "../syntax/tree.ts";
import { usesHeaders } from "./naming.ts";

const CLOUD_CLIENT = /Anthropic(Bedrock|Vertex|Foundry)|(bedrock|vertex|foundry)(-sdk|\.With)/;
/** Escaped, these take at most 3 KB, well under the 8 KB that nginx allows a header. */
const MAX_HEADER_CHARACTERS = 500;
const MAX_NUMBER_CHARACTERS = 25;

/** Why a request cannot be edited where it is written, if it cannot. */
export function obstacleAt(
  { site, params }: Use,
  call: Of<"call">,
  cx: Context,
): string | undefined {
  const { api, argument, bodies, holder } = site;
  const [body, other] = bodies;
  if (site.obstacle) return site.obstacle;
  const { language } = call.module;
  const files = [call, ...site.prompts.map(({ origin }) => origin)].map((at) => at.module.file);
  if (cx.code.project.skipped.some(({ file }) => files.includes(file)))
    return "Its file was read only in part.";
  const methods = api === "sdk" ? cx.of(call.callee) : [];
  if (methods.some(({ kind }) => kind === "function"))
    return "The client may be a class of your own, which would not take the new fields.";
  const paths = methods.map((each) => ("path" in each ? each.path : ""));
  // Go has one type of client for every platform, so any file may have set it up for a cloud.
  const isUnsure = api === "sdk" && (language === "go" || paths.includes(""));
  const setUps = isUnsure ? cx.code.search("", call.module, CLOUD_CLIENT) : [];
  if (setUps[0] || (api === "sdk" && CLOUD_CLIENT.test(`${paths} ${call.module.source}`)))
    return "The client may be for a cloud platform, whose requests do not pass through the gateway.";
  const models = site.models?.(cx).map(plainText) ?? [];
  if (models.some((name) => name && !/claude|opus|sonnet|haiku/i.test(name))) return NOT_ANTHROPIC;
  let room = MAX_HEADER_CHARACTERS;
  for (const [name, hole] of usesHeaders(site) ? params : []) {
    room -= name.length + maxLengthOf(hole, cx);
    if (room < 0)
      return `${quote(hole.ref.expr)} may not fit in a header, which is all that this library can add. Use Anthropic's SDK for this call.`;
  }
  if (!body || !holder || other || body.caveat || holder.frame || !isPrivate(site, call))
    return "The request is put together elsewhere, or is used for more than this call.";
  if (!contains(body.origin, holder.expr)) return "The prompt is added after the request is made.";
  if (contains(holder.expr, body.origin)) return "The request is read from a file of data.";
  if (call.args.some(({ kind }) => kind === "spread"))
    return "The call's arguments are spread into it.";

  if (body.kind === "list") {
    const hasOptions =
      call.args.length > 1 ||
      call.keywords?.entries.some(({ key }) => !key || key === "extra_body");
    if (body.items[0] !== holder || body.items.length === 1)
      return "The system message is not the first of several.";
    return hasOptions ? "The call has options of its own." : undefined;
  }
  if (body.kind !== "object" || api === "langchain")
    return "The messages are passed to an agent or a chain.";
  const type = body.origin.kind === "object" ? body.origin.type : undefined;
  if (api === "raw" && type && !/^map\[string\](any|interface\{\})$|\b(any|unknown)\b/.test(type))
    return `The body is a \`${type}\`, which needs the new fields too.`;
  const rest = { ...body, properties: body.properties.filter((each) => each !== holder) };
  const added =
    api === "ai-sdk" ? "headers" : language === "python" ? "extra_body" : "context_params";
  const keys = ["system", "context_profile", added];
  const clash = keys.find((key) => !memberOf(rest, key, argument, cx.local).every(isEmpty));
  return clash && `The request may already have \`${clash}\`.`;
}

/** Whether the request is written in the call, or in a variable that only the call reads. */
function isPrivate({ argument, bodies }: Site, call: Of<"call">): boolean {
  const origin = bodies[0]?.origin;
  if (origin?.module !== call.module) return false;
  if (contains(argument, origin)) return true;
  const binding = argument.kind === "name" ? bindingOf(argument) : undefined;
  const [first, ...later] = binding?.writes ?? [];
  if (!first || !contains(first.value, origin) || binding?.scope.fn !== call.scope.fn) return false;
  const isExported = !binding?.scope.parent && !binding?.declaration;
  const uses = call.module.names.filter((name) => bindingOf(name) === binding);
  return !isExported && uses.length === 1 + later.length;
}

/** The most characters that a value can have. Only a choice among literals has a known bound. */
function maxLengthOf({ ref }: Hole, cx: Context): number {
  const lengths = cx.local.get(ref).map((value) => {
    if (value.kind === "scalar" && !value.caveat) return MAX_NUMBER_CHARACTERS;
    return (value.caveat ? undefined : plainText(value)?.length) ?? Number.POSITIVE_INFINITY;
  });
  return Math.max(...lengths);
}
