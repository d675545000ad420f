import { constant, plain } from "../resolve/text.ts";
import { type Context, certain, type Item, type Value } from "../resolve/value.ts";
import type { Expr, Of, Scope } from "../syntax/tree.ts";
import { wireField } from "./site.ts";

export const LANGCHAIN = /^@?lang(chain|graph)/;

/** `SystemMessage(…)`, `("system", …)` and `{ role: "system", content: … }` in a list. */
export function systemMessages(
  list: Value,
  cx: Context,
): { item: Item; origin: Expr; values: Value[] }[] {
  return (list.kind === "list" ? list.items : []).flatMap((item) =>
    cx.get(item).flatMap((message) => {
      const values = contentOf(message, cx);
      return values ? { item, origin: message.origin, values } : [];
    }),
  );
}

export function contentOf(message: Value, cx: Context): Value[] | undefined {
  if (message.kind === "list") {
    const [role, content] = message.items;
    return role && content && constant(cx, role) === "system" ? cx.get(content) : undefined;
  }
  if (message.kind === "object") {
    const isSystem = plain(certain(wireField(message, "role", cx.local))) === "system";
    return isSystem ? wireField(message, "content", cx) : undefined;
  }
  const call =
    message.kind === "external" &&
    LANGCHAIN.test(message.path) &&
    message.path.endsWith(".SystemMessage()") &&
    message.call;
  if (!call) return undefined;
  const values = call.args[0] ? cx.get(call.args[0]) : [call.keywords ?? message];
  return values.flatMap((each) => (each.kind === "object" ? wireField(each, "content", cx) : each));
}

/**
 * What the system messages say that callers pass to the function around a call. A wrapper for
 * several providers takes its prompt that way, and lifts it out of the list for Claude.
 */
export function passedSystemMessages(call: Of<"call">, cx: Context): Value[] {
  const params: Expr[] = [];
  for (let scope: Scope | undefined = call.scope; scope; scope = scope.parent) {
    const firsts = [...scope.bindings.values()].flatMap(({ writes }) => writes[0]?.value ?? []);
    params.push(
      ...firsts.filter(
        (value) => (value.kind === "member" ? value.object : value).kind === "param",
      ),
    );
  }
  return params
    .flatMap((param) => cx.of(param))
    .flatMap((value) => (value.kind === "object" ? wireField(value, "messages", cx) : value))
    .flatMap((list) => systemMessages(list, cx))
    .flatMap(({ values }) => values);
}
