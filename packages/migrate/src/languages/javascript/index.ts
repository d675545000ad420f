import dedent from "dedent";
import { parsed } from "../../resolve/data.ts";
import { folderOf, joinPaths, pathOf, readFile } from "../../resolve/files.ts";
import { memberOf } from "../../resolve/members.ts";
import { join, replace, rewrite, trim } from "../../resolve/strings.ts";
import { constant } from "../../resolve/text.ts";
import { type Builtin, first, type Method, same, text } from "../../resolve/value.ts";
import { codeOf } from "../../syntax/read.ts";
import type { Expr } from "../../syntax/tree.ts";
import { withUnixNewlines } from "../escapes.ts";
import type { Language } from "../language.ts";
import { expressions } from "./expressions.ts";
import { locate, modules } from "./modules.ts";
import { statements } from "./statements.ts";

const SPACE = /\s/;
const KEEPS_TEXT = /^(Boolean|\(?(\w+)\)?(: \w+ is string)? ?=> ?(!!)?\2(\.length > 0)?)$/;

const read: Builtin = (call) => {
  const options = call.args[1] ? codeOf(call.args[1].expr) : "utf8";
  return /utf-?8/i.test(options) ? readFile(call, call.args[0]) : undefined;
};

function rawOf(template: Expr): string {
  return withUnixNewlines(codeOf(template).slice(1, -1));
}

const raw: Builtin = ({ args, expr }) => {
  const template = args[0]?.expr;
  const isPlain = template?.kind === "template" && template.parts.length === 1;
  return isPlain ? [text(expr, [rawOf(template)])] : undefined;
};

/** As a template tag, `dedent` reads the raw text, so escapes are not decoded for it. */
const dedented: Builtin = (call) => {
  const { expr } = call.args[0] ?? {};
  if (expr?.kind !== "template" || expr.end !== call.expr.end)
    return rewrite(call, call.args[0], dedent);
  const raw = rawOf(expr);
  return rewrite(call, call.args[0], (cooked) => dedent(Object.assign([cooked], { raw: [raw] })));
};

/** A regular expression that can match only one string, such as `/\{name\}/g`. */
const FIXED_PATTERN = /^\/((?:[\w %<>-]|\\\W|\{(?!\d)|\})+)\/(g?)$/;

function replacing(count: number): Method {
  return (call, self) => {
    const [target, ...rest] = call.args;
    const [, fixed, global] = (target && FIXED_PATTERN.exec(codeOf(target.expr))) ?? [];
    if (!target || !fixed) return replace(call, self, call.args, { count, patterns: true });
    const expr: Expr = { ...target.expr, kind: "literal", value: fixed.replace(/\\(.)/g, "$1") };
    const options = { count: global ? undefined : 1, patterns: true };
    return replace(call, self, [{ expr }, ...rest], options);
  };
}

const url: Builtin = (call) => {
  const [path, base] = call.args.map((arg) => constant(call.cx, arg));
  return path && base ? [text(call.expr, [`${base}/../${path}`])] : undefined;
};

export const javascript: Language = {
  grammar: { ...expressions, ...statements, ...modules },
  locate,
  library: {
    constants: {
      __dirname: folderOf,
      __filename: pathOf,
      "import.meta.dirname": folderOf,
      "import.meta.filename": pathOf,
      "import.meta.url": pathOf,
    },
    functions: {
      "fs.readFileSync": read,
      "fs.readFile": read,
      "fs.promises.readFile": read,
      "fs/promises.readFile": read,
      "Deno.readTextFile": read,
      "path.join": joinPaths,
      "path.resolve": joinPaths,
      "path.dirname": (call) => rewrite(call, call.args[0], (path) => `${path}/..`),
      "process.cwd": ({ expr }) => [text(expr, ["."])],
      "url.fileURLToPath": first,
      "Object.freeze": first,
      "Promise.all": first,
      "langsmith/traceable.traceable": first,
      URL: url,
      dedent: dedented,
      "String.raw": raw,
      "JSON.parse": parsed(JSON.parse),
    },
    methods: {
      trim: (call, self) => trim(call, self, SPACE, "both"),
      trimStart: (call, self) => trim(call, self, SPACE, "start"),
      trimEnd: (call, self) => trim(call, self, SPACE, "end"),
      toString: same,
      concat: ({ args, expr }, self) => {
        if (self.kind !== "list") return undefined;
        const added = args.map((arg) => ({ ...arg, maybe: true }));
        const caveat = "It is joined to another list.";
        return [{ ...self, origin: expr, items: [...self.items, ...added], caveat }];
      },
      find: ({ cx, expr }, self) => memberOf(self, undefined, expr, cx),
      join: (call, self) => join(call, self, call.args[0] ? constant(call.cx, call.args[0]) : ","),
      replace: replacing(1),
      replaceAll: replacing(Number.POSITIVE_INFINITY),
      filter: ({ args, cx }, self) => {
        if (self.kind !== "list") return undefined;
        const keepsText = args[0] && KEEPS_TEXT.test(codeOf(args[0].expr));
        const items = self.items.map((item) => {
          const [value, ...others] = keepsText ? cx.local.get(item) : [];
          const parts = value?.kind === "text" && others.length === 0 ? value.parts : [];
          return parts.some((part) => typeof part === "string") ? item : { ...item, maybe: true };
        });
        const kept = items.filter((item) => !keepsText || constant(cx, item) !== "");
        return [{ ...self, items: kept }];
      },
    },
  },
  convert: (code) => `String(${code})`,
  key: (name) => (/^\w+$/.test(name) ? name : JSON.stringify(name)),
  object: (entries) => `{ ${entries} }`,
};
