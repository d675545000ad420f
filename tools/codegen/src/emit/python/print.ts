import { type GeneratedFile, NOTICE, wrap } from "../emitter.ts";

const WIDTH = 100;

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(
    /\s+/,
  ),
);

/** A JSON string is a Python one too. */
export const quote: (value: string) => string = JSON.stringify;

/** A module of the package's `gen` folder. Of `imports`, it keeps the names that the code uses. */
export function moduleFile(
  name: string,
  doc: string,
  imports: Record<string, string[]>,
  sections: string[],
): GeneratedFile {
  const code = sections.join("\n\n\n");
  const bare = code.replace(/"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|#.*/g, "");
  const used = new Set(["annotations", ...(bare.match(/\w+/g) ?? [])]);
  const lines = Object.entries(imports).flatMap(([module, names]) => {
    const needed = names.filter((each) => used.has(each.split(" as ").at(-1) ?? each));
    return needed.length > 0 ? `from ${module} import ${needed.join(", ")}` : [];
  });
  const head = [`# ${NOTICE}\n${docstring(doc)}`, lines.join("\n")].filter(Boolean).join("\n\n");
  const content = [head, code].filter(Boolean).join("\n\n\n");
  return { path: `sdk-python/src/zerolayer/gen/${name}.py`, content };
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "    ");
}

export function docstring(doc: string): string {
  const text = doc.replaceAll("\\", "\\\\").replace(/"(?="|$)/g, '\\"');
  const lines = wrap(text, WIDTH - 12);
  return lines.length > 1 ? `"""${lines.join("\n")}\n"""` : `"""${text}"""`;
}

/** Editors show the string that follows an attribute or an alias. */
export function documented(code: string, doc: string): string {
  return doc ? `${code}\n${docstring(doc)}` : code;
}

export function printClass(head: string, doc: string, members: string[], gap = "\n"): string {
  const body = [doc && docstring(doc), members.join(gap)].filter(Boolean).join("\n\n");
  return `class ${head}:\n${indent(body || "pass")}`;
}

/** On one line if that is short, and else an item a line. */
export function enclose(open: string, items: string[], close: string): string {
  const line = items.join(", ");
  if (open.length + line.length <= WIDTH - 20 && !line.includes("\n")) return open + line + close;
  return `${open}\n${items.map((item) => `${indent(item)},\n`).join("")}${close}`;
}

export function tuple(items: string[]): string {
  return items.length === 1 ? `(${items[0]},)` : enclose("(", items, ")");
}

export function dictionary(entries: [key: string, code: string][]): string {
  const items = entries.map(([key, code]) => `${quote(key)}: ${code}`);
  return enclose("{", items, "}");
}

type Keywords = Record<string, string | number | boolean | undefined>;

/** Strings in `keywords` are code. Those that are false or undefined are left out. */
export function call(name: string, args: string[], keywords: Keywords = {}): string {
  const named = Object.entries(keywords).flatMap(([key, value]) =>
    value === undefined || value === false ? [] : `${key}=${value === true ? "True" : value}`,
  );
  return enclose(`${name}(`, [...args, ...named], ")");
}

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name);
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function pascalCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
