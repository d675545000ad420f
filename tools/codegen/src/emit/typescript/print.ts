import type { Declaration, Model } from "../../model/model.ts";
import { declarationOf, references } from "../../model/select.ts";
import { type GeneratedFile, NOTICE, wrap } from "../emitter.ts";

const WIDTH = 100;

export const quote: (value: unknown) => string = JSON.stringify;

/** A source file of sections, a blank line apart. */
export function sourceFile(path: string, sections: string[]): GeneratedFile {
  return { path, content: [`// ${NOTICE}`, ...sections].filter(Boolean).join("\n\n") };
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Puts a doc comment above the code, if there is anything to say. */
export function documented(doc: string, code: string): string {
  if (!doc) return code;
  const text = doc.replaceAll("*/", "*\\/");
  if (text.length <= WIDTH - 9 && !text.includes("\n")) return `/** ${text} */\n${code}`;
  const lines = wrap(text, WIDTH - 6);
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n${code}`;
}

/** `{ a, b }` or `[a, b]`: on one line if that is short, and else an item a line. */
export function enclose(brackets: "{}" | "[]", items: string[]): string {
  const [open, close] = brackets;
  const line = items.join(", ");
  if (line.length > WIDTH - 40 || line.includes("\n")) {
    return `${open}\n${items.map((item) => `${indent(item)},\n`).join("")}${close}`;
  }
  return open === "{" && line ? `{ ${line} }` : `${open}${line}${close}`;
}

export function property(key: string, code: string, optional = false): string {
  return `${/^[A-Za-z_$][\w$]*$/.test(key) ? key : quote(key)}${optional ? "?" : ""}: ${code}`;
}

/** An object literal whose values are code. Those that are undefined are left out. */
export function record(entries: Record<string, string | undefined>): string {
  const present = Object.entries(entries).flatMap(([k, code]) => (code ? property(k, code) : []));
  return enclose("{}", present);
}

/** A JSON value as a literal. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return enclose("[]", value.map(literal));
  if (typeof value !== "object" || value === null) return quote(value);
  return record(Object.fromEntries(Object.entries(value).map(([k, item]) => [k, literal(item)])));
}

/** A call whose options are left out when none is set. */
export function call(name: string, args: string[], options: Record<string, unknown> = {}): string {
  const printed = literal(options);
  return `${name}(${[...args, ...(printed === "{}" ? [] : [printed])].join(", ")})`;
}

/** How the file of one package names declarations. Other packages are imported whole. */
export interface Scope {
  name(id: string): string;
  /** The other packages that the file needs. */
  packages: string[];
}

export function scopeOf(
  model: Model,
  own: string,
  declared: Declaration[],
  used: string[] = [],
): Scope {
  const referred = [...declared.flatMap(references), ...used].map((id) => declarationOf(model, id));
  return {
    packages: [...new Set(referred.map((each) => each.package))].filter((name) => name !== own),
    name(id) {
      const target = declarationOf(model, id);
      return target.package === own ? target.name : `${target.package}.${target.name}`;
    },
  };
}

export function camelCase(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}
