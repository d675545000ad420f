import { parse as parseYaml } from "yaml";
import { parsed } from "../../resolve/data.ts";
import { joinPaths, pathOf, readFile } from "../../resolve/files.ts";
import { fieldOf, memberOf } from "../../resolve/members.ts";
import { join, replace, rewrite, trim } from "../../resolve/strings.ts";
import { constant } from "../../resolve/text.ts";
import type { Builtin, Invocation, Library, Method, Value } from "../../resolve/value.ts";
import { first, isEmpty, same, text, unknown } from "../../resolve/value.ts";
import { withUnixNewlines } from "../escapes.ts";
import { cleandoc, dedent, format, formatTemplate, percent, substitute } from "./formats.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these as whitespace.
const SPACE = /[\p{White_Space}\x1c-\x1f]/u;

/** A file in text mode has its line ends translated. */
function readText(
  call: Invocation,
  path: Invocation["args"][number] | Value | undefined,
): Value[] | undefined {
  const encoding = fieldOf(call.keywords, "encoding");
  const isUtf8 = !encoding || /^utf-?8$/i.test(constant(call.cx, encoding) ?? "");
  if (!isUtf8 || fieldOf(call.keywords, "newline")) return undefined;
  return readFile(call, path, withUnixNewlines);
}

function strip(sides: "both" | "start" | "end"): Method {
  return (call, self) => {
    const chars = call.args[0] && constant(call.cx, call.args[0]);
    if (call.args[0] && chars === undefined) return undefined;
    const space = chars === undefined ? SPACE : { test: (char: string) => chars.includes(char) };
    return trim(call, self, space, sides);
  };
}

const keywords: Builtin = (call) =>
  call.args.length === 0 && call.keywords ? [call.keywords] : first(call);
const defaultOf: Builtin = ({ args, keywords, cx }) => {
  const value = args[0] ?? fieldOf(keywords, "default");
  return value && cx.get(value);
};
const environment: Builtin = ({ args, cx, expr }) => [
  unknown(expr),
  ...(args[1] ? cx.get(args[1]) : []),
];

export const library: Library = {
  constants: { __file__: pathOf },
  functions: {
    dict: keywords,
    "anthropic.types.TextBlockParam": keywords,
    "anthropic.types.beta.BetaTextBlockParam": keywords,
    "typing.cast": ({ args, cx }) => args[1] && cx.get(args[1]),
    "textwrap.dedent": (call) => rewrite(call, call.args[0], dedent),
    "inspect.cleandoc": (call) => rewrite(call, call.args[0], cleandoc),
    "string.Template": first,
    "langchain_core.prompts.PromptTemplate().format": formatTemplate,
    "langchain_core.prompts.PromptTemplate.from_template().format": formatTemplate,
    "langchain.prompts.PromptTemplate().format": formatTemplate,
    "langchain.prompts.PromptTemplate.from_template().format": formatTemplate,
    "dataclasses.field": defaultOf,
    "pydantic.Field": defaultOf,
    "json.load": parsed(JSON.parse),
    "json.loads": parsed(JSON.parse),
    "yaml.safe_load": parsed((source) => parseYaml(source, { version: "1.1", logLevel: "error" })),
    "pathlib.Path": joinPaths,
    "os.path.join": joinPaths,
    "os.path.abspath": first,
    "os.path.realpath": first,
    "os.path.dirname": (call) => rewrite(call, call.args[0], (path) => `${path}/..`),
    "os.getenv": environment,
    "os.environ.get": environment,
    // An open file is modelled as its text, which `read` returns unchanged.
    open: (call) => {
      const mode = call.args[1] ? constant(call.cx, call.args[1]) : "r";
      return mode === "r" || mode === "rt" ? readText(call, call.args[0]) : undefined;
    },
  },
  properties: { parent: (path) => `${path}/..` },
  methods: {
    strip: strip("both"),
    lstrip: strip("start"),
    rstrip: strip("end"),
    format,
    "%": percent,
    substitute,
    replace: (call, self) =>
      call.args.length === 2 ? replace(call, self, call.args, {}) : undefined,
    join: (call, self) => {
      const [items, ...others] = call.args[0] ? call.cx.local.get(call.args[0]) : [];
      return items && others.length === 0 ? join(call, items, constant(call.cx, self)) : undefined;
    },
    get: ({ args, cx, expr }, self) => {
      if (self.kind !== "object") return args[1] && [unknown(expr), ...cx.get(args[1])];
      const key = args[0] && constant(cx, args[0]);
      const found = memberOf(self, key, expr, cx);
      const mayMiss = key === undefined || found.some(isEmpty);
      return args[1] && mayMiss
        ? [...found.filter((each) => !isEmpty(each)), ...cx.get(args[1])]
        : found;
    },
    copy: (_, self) => [self],
    read: (call, self) => (call.args.length === 0 ? same(call, self) : undefined),
    read_text: readText,
    resolve: same,
    absolute: same,
    "/": (call, self) => joinPaths(call, self),
    joinpath: (call, self) => joinPaths(call, self),
    with_name: (call, self) => joinPaths(call, text(call.expr, [`${constant(call.cx, self)}/..`])),
  },
};
