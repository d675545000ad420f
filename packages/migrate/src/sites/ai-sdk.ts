import { fieldOf } from "../resolve/members.ts";
import { type Context, type Value, withoutEmpty } from "../resolve/value.ts";
import { dottedName } from "../syntax/read.ts";
import type { Of } from "../syntax/tree.ts";
import { contentOf, systemMessages } from "./messages.ts";
import { libraryPaths, NOT_ANTHROPIC, type Site, textsIn, wireField } from "./site.ts";

const AI_SDK =
  /^ai\.((experimental_)?(generate|stream)(Text|Object)|(Experimental_|ToolLoop)?Agent)$|^(ai|@ai-sdk)\/rsc\.streamUI$/;
const IS_MESSAGE = "The prompt is a system message, which may have options of its own.";

/** A file may import these functions through one of the application's own modules. */
export const MENTIONS_AI_SDK = /["']ai["']|(generate|stream)(Text|Object|UI)\b/;

export function aiSdkSite(call: Of<"call">, cx: Context): Site | undefined {
  const [argument] = call.args;
  const mayBeOurs = call.callee.kind !== "member" || /Text$|Object$/.test(dottedName(call.callee));
  if (!argument || !mayBeOurs || !libraryPaths(call, cx).some((each) => AI_SDK.test(each)))
    return undefined;
  const bodies = cx.of(argument);
  const field = (name: string) => bodies.flatMap((body) => wireField(body, name, cx));
  const messages = [...field("messages"), ...field("prompt")].flatMap((list) =>
    systemMessages(list, cx),
  );
  const instructions = field("instructions");
  const stated =
    withoutEmpty(instructions).length > 0
      ? [...withoutEmpty(field("system")), ...instructions]
      : field("system");
  const items = stated.flatMap((each) =>
    each.kind === "list" ? each.items.flatMap((item) => cx.get(item)) : each,
  );
  const systems = [
    ...items.flatMap((each) => contentOf(each, cx) ?? each),
    ...messages.flatMap(({ values }) => values),
  ];
  const hasMessage = messages.length > 0 || items.some(({ kind }) => kind === "object");
  const providers = field("model");
  const models = (cx: Context): Value[] =>
    providers.flatMap((each) =>
      each.kind === "external" && each.call?.args[0] ? cx.get(each.call.args[0]) : [],
    );
  const { prompts, obstacle: inTexts } = textsIn(systems, cx);
  const holder = fieldOf(bodies[0], "system") ?? fieldOf(bodies[0], "instructions");
  const inCall = hasMessage ? IS_MESSAGE : inTexts;
  const obstacle = providers.every(isAnthropic) ? inCall : NOT_ANTHROPIC;
  return { api: "ai-sdk", call, argument, bodies, models, prompts, holder, obstacle };
}

function isAnthropic(provider: Value): boolean {
  return provider.kind === "external" && provider.path.startsWith("@ai-sdk/anthropic");
}
