import { fieldOf } from "../resolve/members.ts";
import { type Context, type Value, withoutEmpty } from "../resolve/value.ts";
import { bindingOf, dottedName, lastName, snakeCase } from "../syntax/read.ts";
import type { Expr, Of } from "../syntax/tree.ts";
import { type Api, hasKey, requestOf, type Site, textsIn, wireField } from "./site.ts";

const SDK_CALL =
  /(^|[._])messages(\.with_\w+_response)?\.(create|stream|parse|count_tokens|tool_runner|new|new_streaming)$/;
/** A Go client that is not Anthropic's own. */
const OTHER_CALL = /\.CreateMessages(Stream)?$/;

export const MENTIONS_CLAUDE = /anthropic|claude|\/v1\/messages/i;

export function siteOf(
  api: Api,
  call: Of<"call">,
  argument: Expr,
  bodies: Value[],
  cx: Context,
): Site {
  const systems = bodies
    .filter(({ kind }) => kind !== "text" && kind !== "list")
    .flatMap((each) => (each.kind === "object" ? wireField(each, "system", cx) : each));
  const models = (cx: Context) => bodies.flatMap((each) => wireField(each, "model", cx));
  const holder = fieldOf(bodies[0], "system") ?? fieldOf(bodies[0], "System");
  return { api, call, argument, bodies, models, holder, ...textsIn(systems, cx) };
}

/** A call of the Messages API through an SDK. Its shape decides, since its client may be unknown. */
export function sdkSite(call: Of<"call">, cx: Context): Site | undefined {
  // Python hands the method and its keywords to `asyncio.to_thread`, `partial` or a retry helper.
  const handed = call.keywords && call.args.find((arg) => SDK_CALL.test(dottedName(arg)));
  const callee = handed ?? call.callee;
  const argument = requestOf(call);
  const isOther = OTHER_CALL.test(dottedName(callee));
  const names = namesOf(callee).map(snakeCase);
  if (!argument || !(isOther || names.every((name) => SDK_CALL.test(name)))) return undefined;
  const bodies = withoutEmpty(cx.of(argument));
  const has = (key: RegExp) => bodies.some((body) => body.kind === "object" && hasKey(body, key));
  // Twilio, OpenAI's threads and a Go program's own store have a `messages.create` too.
  const isLookAlike =
    !MENTIONS_CLAUDE.test(call.module.source) ||
    /twilio|mailgun/i.test(call.module.source) ||
    /\bthreads\.|\.Create$/.test(dottedName(callee));
  if (isLookAlike && !has(/^(model|system|messages)$/)) return undefined;

  const site = siteOf("sdk", call, argument, bodies, cx);
  if (handed) site.obstacle ??= "The method is handed to another function, which makes the call.";
  if (isOther)
    site.obstacle = "This client has no way to add a field. Send the profile in headers.";
  return site;
}

/** What a callee is called once aliases are expanded, as in `api = client.messages; api.create()`. */
function namesOf(expr: Expr, depth = 0): string[] {
  if (expr.kind === "choice") return expr.options.flatMap((each) => namesOf(each, depth));
  if (expr.kind === "member")
    return namesOf(expr.object, depth).map((name) => `${name}.${lastName(expr)}`);
  const writes = expr.kind === "name" && depth < 2 ? (bindingOf(expr)?.writes ?? []) : [];
  const aliases = writes.slice(0, 4).flatMap(({ value }) => namesOf(value, depth + 1));
  return aliases.some((name) => /messages\b/i.test(name)) ? aliases : [dottedName(expr)];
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
