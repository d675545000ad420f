// Turns the shapes of a module into sites, for code that no library's own search has claimed.

import type { Context, Value } from "../resolve/value.ts";
import { codeOf, lastName } from "../syntax/read.ts";
import type { Expr, Module, Of } from "../syntax/tree.ts";
import { textOf } from "./found.ts";
import { systemMessages } from "./messages.ts";
import { entryOf, isKey, type Match, messageShape, SENDS } from "./shapes.ts";
import { type Site, textsIn } from "./site.ts";

const OTHER_API =
  "The patch knows no way to name a profile here. Send this request with the Messages API.";
/** Other meanings of "system": a chat notice, a schema field or the operating system. */
const NOT_A_PROMPT = /^((Error|Failed)\b|[✅❌⚠]|(z|Joi|yup|platform)\.\w+\()/u;
const ABOUT_MODELS = /anthropic|claude|openai|llm|model|messages?\b|\.create\(/i;
const ONLY_STORES = /^(append|push|unshift|insert|dict)$|[Mm]essage$/;
/** Shorter texts are labels. A Chinese or Japanese character counts as three. */
const MIN_PROSE_BYTES = 20;

export function isProse(value: Value): boolean {
  const text = textOf(value).trim();
  return Buffer.byteLength(text) >= MIN_PROSE_BYTES && /[^!-~]/.test(text);
}

/** For each expression that is written in a call's arguments, that call. */
export function callsByArgument({ calls }: Module): Map<Expr, Of<"call">> {
  const found = new Map<Expr, Of<"call">>();
  const visit = (expr: Expr | undefined, call: Of<"call">): void => {
    if (expr) found.set(expr, call);
    if (expr?.kind === "object") for (const { value } of expr.entries) visit(value, call);
    if (expr?.kind === "list") for (const item of expr.items) visit(item, call);
    if (expr?.kind === "choice") for (const option of expr.options) visit(option, call);
  };
  for (const call of calls) for (const arg of [...call.args, call.keywords]) visit(arg, call);
  return found;
}

/** The system messages in a request's `messages`, wherever they are written. */
export function messagesOf(request: Of<"object">, cx: Context): Match[] {
  const messages = entryOf(request, /^model$/) && entryOf(request, /^(messages|input)$/);
  return (messages ? cx.of(messages) : [])
    .flatMap((list) => systemMessages(list, cx))
    .flatMap(({ origin }) => (origin.kind === "object" ? messageShape(origin) : []));
}

/** Whether a call leaves the project's code, and does not only pass the prompt on within it. */
export function isOutgoing(call: Expr, cx: Context): boolean {
  if (call.kind !== "call" || ONLY_STORES.test(lastName(call.callee) ?? "")) return false;
  return cx.local.of(call.callee).every(({ kind }) => kind === "external");
}

export function otherSite(shape: Match, call: Expr, cx: Context): Site {
  const { holder, value, mayBeLabel } = shape;
  const isWeak = shape.isWeak || (mayBeLabel && value.kind === "literal" && call.kind !== "call");
  const isSent = call.kind === "call" && isKey(lastName(call.callee), SENDS);
  const isNamed = /prompt|instruction|persona/i.test(codeOf(value)) && value.kind !== "literal";
  const counts = (each: Value): boolean => {
    if (/^(scalar|function|class)$/.test(each.kind)) return false;
    if (NOT_A_PROMPT.test(textOf(each) || codeOf(value))) return false;
    if (!isWeak || isSent || isNamed) return true;
    return each.kind === "text" ? isProse(each) : ABOUT_MODELS.test(value.module.source);
  };
  const prompts = textsIn(cx.of(value), cx).prompts.filter(counts);
  return { api: "other", call, argument: holder, bodies: [], prompts, obstacle: OTHER_API };
}
