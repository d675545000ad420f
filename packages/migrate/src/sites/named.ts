// The last search, for prompts that reach their call by a way that cannot be followed, such as a
// framework's state, a template engine or an HTTP request. It goes by the name of what holds a text.

import { posix } from "node:path";
import { isPair, isScalar, parseDocument, visit } from "yaml";
import { emptyModule } from "../parse.ts";
import type { Project } from "../project.ts";
import { type Part, text, unknown, type Value } from "../resolve/value.ts";
import { lastName } from "../syntax/read.ts";
import type { Expr, Module } from "../syntax/tree.ts";
import { type Found, textOf } from "./found.ts";
import { isKey } from "./shapes.ts";

const NAME =
  /^(?!.*_(path|file|key|label|placeholder|description|desc|hint|help|title|error|tip)$)(.*_)?(system$|sys(tem)?_?((\w+_)?prompt|instruction|template)s?(_|$))/;
/** Hidden files, translations, logs and manuals such as `BILLING_SYSTEM.md`. */
const NOT_DATA = /(^|\/)(\.|docs?\/|locales?\/|i18n\/|lang\/|logs?\/)|[A-Z]_SYSTEM\.md$/;
const MAX_DATA_LENGTH = 200_000;
/** `{name}`, `{{ name }}` and Go's `{{.Name}}`. */
const PLACEHOLDER = /(\{\{ *\.?[a-z_][\w.]* *\}\}|\{[a-z_]\w*\})/i;
const TEMPLATE_LOGIC = /\{%|\{\{[ -]*[#/$.a-z]|%[sv]\b/i;
const NO_CALL = "It was found by its name alone. Find its call, and check its params.";

/** The variables, attributes and calls of a module that are named like a system prompt. */
export function namedIn({ names, calls, fields, scope }: Module): Expr[] {
  const constants = [...scope.bindings].filter(([name]) => isKey(name, NAME));
  return [
    ...calls.filter(({ callee }) => isKey(lastName(callee), NAME)),
    ...names.filter(({ name }) => isKey(name, NAME)),
    ...fields.flatMap(({ key, value }) => (isKey(key, NAME) ? value : [])),
    ...constants.flatMap(([, { writes }]) => writes[0]?.value ?? []),
  ];
}

/** A file that is named like a system prompt, or the strings under such keys in YAML or JSON. */
export function namedInData(file: string, project: Project): Expr[] {
  const isData = /\.(ya?ml|json)$/.test(file);
  const stem = posix.basename(file).split(".")[0]?.replaceAll("-", "_");
  const isText = /\.(md|txt|te?mpl|tpl|j2|jinja2?|prompt|hbs)$/.test(file) && isKey(stem, NAME);
  const isWanted =
    !NOT_DATA.test(file) && (isText || (isData && /system/i.test(project.peek(file))));
  const source = (isWanted && project.read(file)) || "";
  if (!source || source.length > MAX_DATA_LENGTH) return [];
  const at = { module: emptyModule(file, source, "javascript"), start: 0, end: source.length };
  if (isText) return [{ ...at, kind: "literal", value: source }];
  const found: Expr[] = [];
  visit(parseDocument(source), {
    Scalar(role, { value, range }, path) {
      const keys = path.filter(isPair).map(({ key }) => String(isScalar(key) && key.value));
      if (role !== "value" || typeof value !== "string" || !isKey(keys.at(-1), NAME)) return;
      found.push({ ...at, start: range?.[0] ?? 0, label: keys.join("/"), kind: "literal", value });
    },
  });
  return found;
}

/** Adds a site for each text that is neither a known prompt nor a part of one. */
export function addNamed(texts: Value[], found: Found): void {
  // The longest go first, so that a whole prompt is kept and its parts are dropped.
  for (const value of texts.toSorted((a, b) => textOf(b).length - textOf(a).length)) {
    if (found.hasPlace(value) || found.includes(value, { anywhere: true })) continue;
    const call = value.origin;
    const prompts = [withPlaceholders(value)];
    found.add({ api: "other", call, argument: call, bodies: [], prompts, obstacle: NO_CALL });
  }
}

function withPlaceholders(value: Value): Value {
  const { origin } = value;
  const holeFor = (name: string): Part => ({ ref: { expr: origin }, name, unpatchable: NO_CALL });
  const parts = (value.kind === "text" ? value.parts : []).flatMap((part) =>
    typeof part === "string"
      ? part.split(PLACEHOLDER).map((piece, index) => (index % 2 ? holeFor(piece) : piece))
      : part,
  );
  const filled = { ...value, ...text(origin, parts) };
  const reason = "It is a template with conditions, loops or formats. Rewrite it as a profile.";
  return TEMPLATE_LOGIC.test(textOf(filled)) ? unknown(origin, reason) : filled;
}
