import { fieldOf } from "../resolve/members.ts";
import { plain, written } from "../resolve/text.ts";
import type { Context, Value } from "../resolve/value.ts";
import { codeOf, contains, dottedName, snakeCase } from "../syntax/read.ts";
import type { Expr, Of } from "../syntax/tree.ts";
import { passedSystemMessages } from "./messages.ts";
import { type Api, given, hasKey, type Site, textsIn, wireField } from "./site.ts";

const SDK_CALL =
  /(^|[._])messages(\.with_\w+_response)?\.(create|stream|parse|count_tokens|tool_runner|new|new_streaming)$/;
/** A Go client that is not Anthropic's own. */
const OTHER_CALL = /\.CreateMessages(Stream)?$/;
const SENDS_JSON = /^(JSON\.stringify|\w*json\.dumps|json\.Marshal|.*\.(Encode|SetBody|post))$/;
const SYSTEM_ROLE = /["']system["']|Role_?System|\.SYSTEM\b/;
const PRINTS = /^(console|log|logger|logging)\.|^print$/;

export const MENTIONS_CLAUDE = /anthropic|claude|\/v1\/messages/i;

/** In Python, the request is the keywords, or the one dict that is spread into them. */
export function requestOf({ args, keywords, module }: Of<"call">): Expr | undefined {
  const [only, other] = keywords?.entries ?? [];
  if (only?.value.kind === "spread" && !other) return only.value.value;
  return keywords ?? args[module.language === "go" ? 1 : 0];
}

export function siteOf(
  api: Api,
  call: Of<"call">,
  argument: Expr,
  bodies: Value[],
  cx: Context,
): Site {
  const [body] = bodies;
  const systems = bodies.flatMap((each) =>
    each.kind === "object" ? wireField(each, "system", cx) : each,
  );
  const models = bodies.flatMap((each) => wireField(each, "model", cx));
  const holder = fieldOf(body, "system") ?? fieldOf(body, "System");
  const site = { api, call, argument, bodies, models, holder, ...textsIn(systems, cx) };
  const isLifted =
    site.prompts.some((each) => each.kind !== "text" || !written(each.parts).trim()) &&
    SYSTEM_ROLE.test(call.module.source);
  const passed = isLifted ? textsIn(passedSystemMessages(call, cx), cx).prompts : [];
  if (passed.length === 0) return site;
  const obstacle = "It is passed as a system message. Check what the wrapper adds to it.";
  return { ...site, prompts: [...site.prompts, ...passed], obstacle };
}

export function sdkSite(call: Of<"call">, cx: Context): Site | undefined {
  const name = dottedName(call.callee);
  const argument = requestOf(call);
  const isOther = OTHER_CALL.test(name);
  if (!argument || !(isOther || SDK_CALL.test(snakeCase(name)))) return undefined;
  // Twilio and OpenAI's threads have a `messages.create` too.
  const clients = cx.local
    .of(call.callee)
    .flatMap((each) => (each.kind === "external" ? each.path : []));
  if (/\bthreads\./.test(name) || clients.some((path) => /^(twilio|openai|mailgun)/i.test(path)))
    return undefined;
  const bodies = given(cx.of(argument));
  const isRequest = (body: Value) =>
    body.kind === "object" && hasKey(body, /^(model|system|messages)$/);
  if (!bodies.some(isRequest) && !MENTIONS_CLAUDE.test(call.module.source)) return undefined;

  const site = siteOf("sdk", call, argument, bodies, cx);
  const hosted = /Anthropic(Bedrock|Vertex|Foundry)|(bedrock|vertex)(-sdk|\.With)/;
  if (hosted.test(`${clients} ${call.module.source}`)) {
    site.obstacle =
      "The client may be for a cloud platform, whose requests do not pass through the gateway.";
  }
  if (isOther)
    site.obstacle = "This client has no way to add a field. Send the profile in headers.";
  return site;
}

/** One entry of a batch: `{ custom_id, params }`. */
export function batchSite(entry: Of<"object">, cx: Context): Site | undefined {
  const field = (name: string) => entry.entries.find(({ key }) => key && snakeCase(key) === name);
  const params = field("custom_id") && field("params");
  const call =
    params &&
    entry.module.calls.find(({ callee }) => /batches\.(create|new)$/i.test(dottedName(callee)));
  if (!params || !call) return undefined;
  const bodies = cx
    .of(params.value)
    .map((each) => (each.kind === "external" && each.call?.keywords) || each);
  return {
    ...siteOf("sdk", call, params.value, bodies, cx),
    obstacle: "A batch cannot name a profile.",
  };
}

/** A body that the code serialises or posts itself. `taken` has those that an SDK sends. */
export function rawSite(call: Of<"call">, taken: ReadonlySet<Expr>, cx: Context): Site | undefined {
  const name = dottedName(call.callee);
  const json = call.keywords?.entries.find(({ key }) => key === "json")?.value;
  const argument =
    json ?? (SENDS_JSON.test(name) ? call.args[name.endsWith(".post") ? 1 : 0] : undefined);
  if (!argument) return undefined;
  const { module } = call;
  const bodies = cx
    .of(argument)
    .filter((body) => !taken.has(body.origin) && isMessagesBody(body, cx));
  if (bodies.length === 0) return undefined;
  if (module.calls.some((outer) => contains(outer, call) && PRINTS.test(dottedName(outer.callee))))
    return undefined;

  const site = siteOf("raw", call, argument, bodies, cx);
  if (
    !/\/v1\/messages|anthropic-version/.test(module.source) ||
    /anthropic_?version["']?\s*:/i.test(codeOf(bodies[0]?.origin ?? argument))
  ) {
    site.obstacle = "It is not certain that this body goes to `/v1/messages`.";
  }
  return site;
}

function isMessagesBody(body: Value, cx: Context): boolean {
  if (body.kind !== "object" || !hasKey(body, /^messages$/)) return false;
  if (!hasKey(body, /^(model|max_tokens|anthropic_version)$/)) return false;
  const models = wireField(body, "model", cx.local).map(plain);
  return !models.every(
    (model) => model !== undefined && /^(gpt|o\d|gemini|llama|mistral)/.test(model),
  );
}
