import dedent from "dedent";
import { folderOf, joinPaths, pathOf, readFile } from "../../resolve/files.ts";
import { join, replace, rewrite, trim } from "../../resolve/strings.ts";
import { constant } from "../../resolve/text.ts";
import { type Builtin, first, same, text } from "../../resolve/value.ts";
import { codeOf } from "../../syntax/read.ts";
import { withUnixNewlines } from "../escapes.ts";
import type { Language } from "../language.ts";
import { expressions } from "./expressions.ts";
import { locate, modules } from "./modules.ts";
import { statements } from "./statements.ts";

const SPACE = /\s/;

const read: Builtin = (call) => {
  const options = call.args[1] ? codeOf(call.args[1].expr) : "utf8";
  return /utf-?8/i.test(options) ? readFile(call, call.args[0]) : undefined;
};

/** As a tag, `dedent` reads the raw text, so it is given just that. */
const dedented: Builtin = (call) => {
  const { expr } = call.args[0] ?? {};
  if (expr?.kind !== "template" || expr.end !== call.expr.end)
    return rewrite(call, call.args[0], dedent);
  const raw = withUnixNewlines(codeOf(expr).slice(1, -1));
  return rewrite(call, call.args[0], (cooked) => dedent(Object.assign([cooked], { raw: [raw] })));
};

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
      URL: url,
      dedent: dedented,
    },
    methods: {
      trim: (call, self) => trim(call, self, SPACE, "both"),
      trimStart: (call, self) => trim(call, self, SPACE, "start"),
      trimEnd: (call, self) => trim(call, self, SPACE, "end"),
      toString: same,
      join: (call, self) => join(call, self, call.args[0] ? constant(call.cx, call.args[0]) : ","),
      replace: (call, self) => replace(call, self, call.args, { count: 1, patterns: true }),
      replaceAll: (call, self) => replace(call, self, call.args, { patterns: true }),
      filter: ({ args, cx }, self) => {
        if (self.kind !== "list") return undefined;
        const keepsText = args[0] && codeOf(args[0].expr) === "Boolean";
        const items = self.items.map((item) => {
          const [value, ...others] = keepsText ? cx.local.get(item) : [];
          const parts = value?.kind === "text" && others.length === 0 ? value.parts : [];
          return parts.some((part) => typeof part === "string") ? item : { ...item, maybe: true };
        });
        return [
          { ...self, items: items.filter((item) => !keepsText || constant(cx, item) !== "") },
        ];
      },
    },
  },
  convert: (code) => `String(${code})`,
  key: (name) => (/^\w+$/.test(name) ? name : JSON.stringify(name)),
  object: (entries) => `{ ${entries} }`,
};
