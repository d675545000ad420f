import { modelTable } from "@zerolayer/schema";
import { check } from "@zerolayer/validate";
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { findModel, isRetired } from "@zerolayer/wire/prompt";
import { plainText } from "./resolve/text.ts";
import { type Context, type Value, withoutEmpty } from "./resolve/value.ts";
import { type Site, wireField } from "./sites/site.ts";
import { snakeCase } from "./syntax/read.ts";

/** Something in a request that the API refuses, or soon will. */
export interface Breakage {
  rule: string;
  severity: "error" | "warning";
  model?: string;
  /** The field of the request. */
  field: string;
  message: string;
  hint: string;
}

/** The settings to check. An unknown value gets a placeholder that is valid if any value is. */
const SETTINGS: JsonObject = {
  max_tokens: undefined,
  temperature: 1,
  top_p: 1,
  top_k: 1,
  thinking: undefined,
  tool_choice: undefined,
  output_config: undefined,
};
const USER = { role: "user", content: "…" };

/** Builds a request from what the code says for certain, and lets the checker judge it. */
export function breakagesAt(site: Site, asOf: string | undefined, cx: Context): Breakage[] {
  const names = (site.models?.(cx) ?? []).map(plainText);
  const models = new Set(names.filter((name) => name?.startsWith("claude")));
  if (models.size === 0 && site.api !== "sdk") return [];
  // The AI SDK adapts the settings to the model itself.
  const [body] = site.api === "ai-sdk" || site.bodies.length > 1 ? [] : site.bodies;
  const all = [...(models.size > 0 ? models : [undefined])].flatMap((model) => {
    // Where the model varies, a setting may be meant for only some of them.
    const request = body ? requestOf(body, models.size > 1 ? cx.local : cx) : { messages: [USER] };
    const whole = { max_tokens: 1e9, ...request, model: model ?? "unknown" };
    const { diagnostics } = check(whole, { asOf });
    const isKnown = ([field = "", ...rest]: unknown[]): boolean => {
      if (field === "model") return model !== undefined;
      return field === "messages" || (String(field) in request && !rest.includes("name"));
    };
    // The request here is incomplete, so most errors in its shape would not be the application's.
    const found = diagnostics
      .filter(({ location, rule }) => isKnown(location) && !/^shape-(?!removed)/.test(rule))
      .map(({ rule, severity, location, message, hint }) => {
        return { rule, severity, model, field: location.join("."), message, hint };
      });
    return [...found, ...retiring(model, asOf)];
  });
  return [...new Map(all.map((each) => [each.field + each.message, each])).values()];
}

function retiring(model: string | undefined, day = modelTable.date): Breakage[] {
  const spec = model === undefined ? undefined : findModel(model);
  if (!spec?.retires || isRetired(spec, day)) return [];
  const message = `${model} retires on ${spec.retires}.`;
  const hint = "Move to a current model before then.";
  return [{ rule: "model-retiring", severity: "warning", model, field: "model", message, hint }];
}

function requestOf(body: Value, cx: Context): JsonObject {
  const request: JsonObject = {
    messages: endsInPrefill(body, cx) ? [USER, { ...USER, role: "assistant" }] : [USER],
  };
  for (const [name, standIn] of Object.entries(SETTINGS)) {
    const isWritten =
      body.kind === "object" && body.properties.some(({ key }) => key && snakeCase(key) === name);
    const values = withoutEmpty(wireField(body, name, cx));
    const known = values.length === 1 && values[0] ? jsonOf(values[0], cx) : undefined;
    const value = known ?? (isWritten && values.length > 0 ? standIn : undefined);
    if (value !== undefined) request[name] = value;
  }
  const choice = request.tool_choice;
  if (isObject(choice))
    request.tools = [{ name: choice.name ?? "tool", input_schema: { type: "object" } }];
  return request;
}

function endsInPrefill(body: Value, cx: Context): boolean {
  return wireField(body, "messages", cx).some((list) => {
    const last = list.kind === "list" && !list.caveat ? list.items.at(-1) : undefined;
    const [message, other] = last && !last.maybe ? cx.get(last) : [];
    if (!message || other) return false;
    if (message.kind === "external") return message.path.endsWith(".NewAssistantMessage()");
    return wireField(message, "role", cx.local).every((role) => plainText(role) === "assistant");
  });
}

/** The value as JSON, or undefined if any part of it is unknown. */
function jsonOf(value: Value, cx: Context, depth = 0): unknown {
  if (value.kind === "scalar") return value.value;
  const only = (values: Value[]) =>
    values.length === 1 && values[0] && depth < 4 ? jsonOf(values[0], cx, depth + 1) : undefined;
  if (value.kind === "external" && value.call?.args[0]) {
    // Go's constructors of unions.
    const argument = only(cx.get(value.call.args[0]));
    if (value.path.endsWith("ToolChoiceParamOfTool()"))
      return { type: "tool", name: argument ?? "tool" };
    if (value.path.endsWith("ThinkingConfigParamOfEnabled()"))
      return { type: "enabled", budget_tokens: argument ?? 1024 };
  }
  if (value.kind !== "object") return plainText(value);
  const known = value.properties.map((each) => {
    const key = snakeCase(each.key ?? "");
    return [key, only(cx.get(each)) ?? { name: "tool", budget_tokens: 1024 }[key]] as const;
  });
  if (known.some(([key, each]) => !key || each === undefined)) return undefined;
  const [variant, fields] = known[0] ?? [];
  // Go's `{OfEnabled: …}`.
  return variant?.startsWith("of_") && isObject(fields)
    ? { ...fields, type: variant.slice(3) }
    : Object.fromEntries(known);
}
