// Finds code that looks as if it carries a system prompt, from syntax alone. Nothing here knows a
// library, so it also covers clients and wrappers that the scanner has never met. These shapes are
// why a prompt that cannot be followed is reported as unresolved, and not missed.

import { bindingOf, codeOf, lastName, snakeCase, stringOf } from "../syntax/read.ts";
import type { Expr, Module, Of } from "../syntax/tree.ts";

/** Code that has one of the shapes. */
export interface Match {
  /** The message, request or call. */
  holder: Expr;
  /** The prompt in it. */
  value: Expr;
  /** Other code has this shape too, so a short label or an unrelated name does not count. */
  isWeak?: boolean;
  /** Translations have such keys too, so a short literal counts only in a call. */
  mayBeLabel?: boolean;
}

/** These patterns are tested on names in snake case. */
const PROMPT_KEY =
  /(?<!(^|_)(no|has|is|use|supports?))(^|_)sys(tem)?_?(prompt|message|msg|instruction|content)s?(_override|_text)?$/;
const INSTRUCTIONS_KEY = /^(instructions?|preamble|backstory)$/;
const ARGUMENT_KEY = /^(content|instructions?|backstory)$/;
const REQUEST_KEY = /^(model|model_id|max_tokens|llm)$/;
const NEIGHBOUR_KEY = /^(messages|prompt|user|user_\w+|tools|temperature|input)$/;
const SETS_PROMPT = /^(with|set|add|append)_system(_prompt|_message|_instructions?)?$/;
const MAKES_MESSAGE = /(^|_)(system|developer)_(chat_)?message(_part|_param)?$/;
const TAKES_ROLE = /message|msg|parts|turn|^setdefault$/;
export const SENDS =
  /^(a?create|new)$|(^|_)(chat|complet\w+|generate|ask|query|send|a?invoke|stream|llm)(_|$)/;
const SYSTEM_ROLE =
  /^(system|developer)$|^[\w.]*((role|type)[._]?system|system_?role|\.system)(\.value)?$/i;
const FLAG = /^--(append-)?system(-prompt)?$/;
/** Patterns in source text that reveal a prompt, where there is no expression to follow. */
const TRACES = [
  // A flag in a command line, or one whose value is a file or is added later.
  /(?<!(argument|option)\(\s*["'])--(append-)?system-prompt(-file["']|=[$%{"']| +["']?[$%{]|(?<=(push|append)\(.{1,30})["']\))/g,
  /^[ \t]*@\w+\.(system_prompt|instructions)\b/gm,
  /(?<=\.role = )["']system["']/gi,
  // JSON that is written as a string.
  /`(?=[^`]{0,2000}"system")\{\s*"(model|messages|max_tokens|system)"/g,
];
const IS_TRACE = "It seems to set a system prompt, in a way that the scan does not follow.";

export function shapesIn(module: Module): Match[] {
  const { objects, calls, lists, fields, source } = module;
  const traces = TRACES.flatMap((pattern) => [...source.matchAll(pattern)]);
  return [
    ...traces.map(({ index: start }) => {
      const value: Expr = { kind: "unknown", reason: IS_TRACE, module, start, end: start };
      return { holder: value, value };
    }),
    ...objects.flatMap((object) => [...messageShape(object), ...requestShapes(object)]),
    ...calls.flatMap(callShapes),
    ...lists.flatMap((list) => afterMarker(list, list.items, list.items.length === 2)),
    // `body["system"] = …`
    ...fields
      .filter(({ owner, key }) => !owner && (isKey(key, /^system$/) || isKey(key, PROMPT_KEY)))
      .map(({ key, value }) => ({ holder: value, value, isWeak: isKey(key, /^system$/) })),
  ];
}

export function isKey(key: string | undefined, pattern: RegExp): boolean {
  return key !== undefined && pattern.test(snakeCase(key));
}

export function entryOf({ entries }: Of<"object">, pattern: RegExp): Expr | undefined {
  return entries.find(({ key }) => isKey(key, pattern))?.value;
}

/** `"system"`, a constant such as `RoleSystem`, or a choice that has one of them. */
function isSystemRole(expr: Expr | undefined): boolean {
  if (expr?.kind === "choice") return expr.options.some(isSystemRole);
  if (rolesOf(expr).includes("system")) return true;
  if (expr?.kind === "call") return expr.args.length === 1 && isSystemRole(expr.args[0]);
  return expr !== undefined && SYSTEM_ROLE.test(stringOf(expr) ?? codeOf(expr));
}

/** The strings that are assigned to a variable. */
function rolesOf(expr: Expr | undefined): (string | undefined)[] {
  return ((expr?.kind === "name" && bindingOf(expr)?.writes) || []).map(({ value }) =>
    stringOf(value),
  );
}

/** `{ role: "system", content }`, as an object, a struct or keywords. */
export function messageShape(holder: Of<"object">): Match[] {
  const [first, second] = holder.entries;
  // Go's `Message{"system", …}` and `SystemMessageParam{Content: …}`.
  if (second && !first?.key && isSystemRole(first?.value)) return [{ holder, value: second.value }];
  const value = entryOf(holder, /^((\w+_)?contents?|text|parts|message|blocks)$/);
  if (value && isKey(holder.type, MAKES_MESSAGE)) return [{ holder, value }];
  const role = entryOf(holder, /^role$/) ?? entryOf(holder, /^type$/);
  // A chat window keeps its own notices as messages, with an id, a time or a type.
  const isWeak = !entryOf(holder, /^role$/) || !!entryOf(holder, /^(id|time(stamp)?|created_at)$/);
  if (!value || !isSystemRole(role)) return [];
  // Where a variable picks the role, there is no telling which contents go with `system`.
  const isMixed = rolesOf(role).length > 1;
  return [{ holder, value: isMixed ? { ...value, kind: "unknown" } : value, isWeak }];
}

/** `systemPrompt: …` or `system: …` anywhere, and `instructions: …` among a request's other keys. */
function requestShapes(holder: Of<"object">): Match[] {
  const isRequest = entryOf(holder, REQUEST_KEY) !== undefined;
  const mayBeRequest = isRequest || entryOf(holder, NEIGHBOUR_KEY) !== undefined;
  // One of the Agent SDK's subagents.
  const isAgent = entryOf(holder, /^description$/) && entryOf(holder, /^tools$/);
  return holder.entries.flatMap(({ key, value }): Match[] => {
    if (isKey(key, PROMPT_KEY)) return [{ holder, value, mayBeLabel: !isRequest }];
    const isOneWord = /^\w+$/.test(stringOf(value) ?? "");
    if (isKey(key, /^system$/))
      return [{ holder, value, isWeak: !isRequest && (isOneWord || !mayBeRequest) }];
    const isPrompt = isKey(key, INSTRUCTIONS_KEY) ? mayBeRequest : isAgent && key === "prompt";
    return isPrompt ? [{ holder, value, isWeak: !isRequest }] : [];
  });
}

/** `WithSystemPrompt(…)`, `SystemMessage(…)`, `Message("system", …)` and `chat(systemPrompt, …)`. */
function callShapes(holder: Of<"call">): Match[] {
  const { callee, args, keywords } = holder;
  const name = snakeCase(lastName(callee) ?? "");
  const options = keywords ?? args[0];
  const named = options?.kind === "object" && entryOf(options, ARGUMENT_KEY);
  const value = args[0] ?? named;
  if (value && (SETS_PROMPT.test(name) || MAKES_MESSAGE.test(name)))
    return [{ holder, value, isWeak: /^(add|append|set)_system_message|_system$/.test(name) }];
  if (named && /(^|_)agent$/.test(name)) return [{ holder, value: named }];
  const passed =
    SENDS.test(name) || /call|claude/.test(name)
      ? args.filter((arg) => isKey(lastName(arg), PROMPT_KEY))
      : [];
  return [
    ...passed.map((each) => ({ holder, value: each })),
    ...(/argument|option|^(includes|index_of|get|has)$/.test(name)
      ? []
      : afterMarker(holder, args, TAKES_ROLE.test(name))),
  ];
}

/** What follows a role, as in `("system", …)`, or a command's `--system-prompt`. */
function afterMarker(holder: Expr, items: Expr[], takesRole: boolean): Match[] {
  return items.flatMap((item, index) => {
    const value = items[index + 1];
    const isMarker = FLAG.test(stringOf(item) ?? "") || (takesRole && isSystemRole(item));
    return value && isMarker ? { holder, value, isWeak: isKey(stringOf(item), /^\w+$/) } : [];
  });
}
