import { callOf } from "../resolve/calls.ts";
import { fieldOf } from "../resolve/members.ts";
import { fill } from "../resolve/strings.ts";

import type { Call, Context, Value } from "../resolve/value.ts";
import { dottedName, lastName, snakeCase } from "../syntax/read.ts";
import type { Expr, Of } from "../syntax/tree.ts";
import { requestOf } from "./anthropic.ts";
import { contentOf, LANGCHAIN, systemMessages } from "./messages.ts";
import { given, libraryPaths, type Site, textsIn, wireField } from "./site.ts";

const AI_SDK = /^ai\.((generate|stream)(Text|Object)|(Experimental_|ToolLoop)?Agent)$/;
const NOT_ANTHROPIC =
  "It is not certain that the model is Anthropic's, and only that provider sends to the gateway.";

export const MENTIONS_FRAMEWORK = /["']ai["']|lang(chain|graph)/;

export function aiSdkSite(call: Of<"call">, cx: Context): Site | undefined {
  const [argument] = call.args;
  if (
    !argument ||
    (call.callee.kind === "member" && !/Text$|Object$/.test(dottedName(call.callee)))
  )
    return undefined;
  const path = libraryPaths(call, cx).find((each) => AI_SDK.test(each));
  if (!path) return undefined;
  const bodies = cx.of(argument);
  const field = (name: string) => bodies.flatMap((body) => wireField(body, name, cx));
  const messages = field("messages").flatMap((list) => systemMessages(list, cx));
  const systems = [
    ...field("system"),
    ...given(field("instructions")),
    ...messages.flatMap((each) => each.values),
  ];
  const providers = field("model");
  const isAnthropic = (value: Value) =>
    value.kind === "external" && value.path.startsWith("@ai-sdk/anthropic");
  const models = providers.flatMap((each) =>
    each.kind === "external" && each.call?.args[0] ? cx.get(each.call.args[0]) : [],
  );
  const { prompts, obstacle } = textsIn(systems, cx);
  const holder = fieldOf(bodies[0], "system") ?? fieldOf(bodies[0], "instructions");
  return {
    api: "ai-sdk",
    call,
    argument,
    bodies,
    models,
    prompts,
    holder,
    obstacle: providers.every(isAnthropic) ? obstacle : NOT_ANTHROPIC,
  };
}

/** A prompt template's `{name}` is filled when the chain runs. */
function asTemplate(values: Value[], call: Call): Value[] {
  const stuck = "The prompt is a LangChain template.";
  const ref = { expr: { ...call.expr, kind: "unknown" as const } };
  return values.flatMap(
    (value) =>
      fill(call, value, /\{\{|\}\}|\{(\w+)\}/g, ([whole, name]) =>
        name ? { ref, name, stuck } : whole[0],
      ) ??
      (value.kind === "text" &&
      !value.parts.some((part) => typeof part === "string" && /[{}]/.test(part))
        ? value
        : {
            kind: "unknown",
            origin: value.origin,
            reason: "It is a template that is itself put together at run time.",
          }),
  );
}

/** A call that takes a list of messages. `taken` gains those that it accounts for. */
export function langChainListSite(
  call: Of<"call">,
  taken: Set<Expr>,
  cx: Context,
): Site | undefined {
  const name = snakeCase(lastName(call.callee) ?? "");
  const isTemplate = /^(from_messages|chat_prompt_template)$/.test(name);
  const [argument] = call.args;
  if (!argument || !(isTemplate || /^a?(invoke|stream)$/.test(name))) return undefined;
  const bodies = cx.of(argument);
  const lists = bodies.flatMap((body) =>
    body.kind === "object" ? wireField(body, "messages", cx) : body,
  );
  const messages = lists.flatMap((list) => systemMessages(list, cx));
  if (messages.length === 0) return undefined;
  for (const { origin } of messages) taken.add(origin);
  const systems = messages.flatMap(({ origin, values }) =>
    isTemplate && origin.kind !== "call" ? asTemplate(values, callOf(call, cx)) : values,
  );
  const site: Site = {
    api: "langchain",
    call,
    argument,
    bodies,
    models: [],
    holder: messages[0]?.item,
    ...textsIn(systems, cx),
  };
  if (isTemplate)
    site.obstacle =
      "The prompt is part of a chain. Take it out of the template, and name the profile where the model is called.";
  else if (
    !cx
      .of(call.callee)
      .every(
        (each) =>
          each.kind === "external" &&
          /\.ChatAnthropic\(\)(\.bind_?[tT]ools\(\))?\.\w+$/.test(each.path),
      )
  ) {
    site.obstacle ??= NOT_ANTHROPIC;
  }
  return site;
}

/** A system message on its own, an agent's prompt, or a model's settings. */
export function langChainSite(call: Of<"call">, cx: Context): Site | undefined {
  const argument = requestOf(call) ?? call.args[0];
  if (!argument || !/System|Anthropic|agent|TextParts/i.test(dottedName(call.callee)))
    return undefined;
  const site = (systems: Value[]): Site => ({
    ...{
      api: "langchain",
      call,
      argument,
      bodies: [],
      models: [],
      prompts: textsIn(systems, cx).prompts,
    },
    obstacle:
      "The call that sends this message was not found. Name the profile where the model is called.",
  });
  if (call.args[0] && lastName(call.args[0]) === "ChatMessageTypeSystem")
    return site(cx.of(argument));
  const path = snakeCase(libraryPaths(call, cx).find((each) => LANGCHAIN.test(each)) ?? "");
  if (path.endsWith(".system_message"))
    return site(cx.of(call).flatMap((each) => contentOf(each, cx) ?? []));
  if (path.endsWith(".system_message_prompt_template.from_template")) {
    return site(asTemplate(cx.of(call.args[0] ?? argument), callOf(call, cx)));
  }
  const bodies = path ? cx.of(argument).filter(({ kind }) => kind === "object") : [];
  const fields = (...names: string[]) =>
    bodies.flatMap((body) => names.flatMap((name) => wireField(body, name, cx)));
  if (path.endsWith(".chat_anthropic"))
    return { ...site([]), bodies, models: fields("model", "model_name") };
  if (!/\.create_(react_)?agent$/.test(path)) return undefined;
  return site(fields("system_prompt", "prompt").filter((each) => each.kind !== "external"));
}
