import { posix } from "node:path";
import { modelsByName } from "@zerolayer/wire/prompt";
import { ancestorsOf, type Project } from "../../project.ts";
import { folderOf, joinPaths, readFile } from "../../resolve/files.ts";
import { fill, join, replace, trim } from "../../resolve/strings.ts";
import { constant } from "../../resolve/text.ts";
import { type Builtin, first, type Method, same, text } from "../../resolve/value.ts";
import { codeOf } from "../../syntax/read.ts";
import type { Module } from "../../syntax/tree.ts";
import type { Language } from "../language.ts";
import { expressions } from "./expressions.ts";
import { statements } from "./statements.ts";

export const GO_SDK = "github.com/anthropics/anthropic-sdk-go";

function packageIn(folder: string, project: Project): string[] {
  return project.filesIn(folder).filter((file) => /(?<!_test)\.go$/.test(file));
}

function locate(from: string, { file }: Module, project: Project): string[] {
  if (from.startsWith("."))
    return [posix.join(file, "..", from)].filter((path) => project.has(path));
  const root = ancestorsOf(file).find((folder) => project.has(posix.join(folder, "go.mod")));
  const name =
    root && /^module\s+"?([^\s"]+)/m.exec(project.read(posix.join(root, "go.mod")) ?? "")?.[1];
  if (!root || !name || !`${from}/`.startsWith(`${name}/`)) return [];
  return packageIn(posix.join(root, from.slice(name.length + 1)), project);
}

/** Adapts a method to a Go function, which takes the receiver as its first argument. */
function onFirst(method: Method): Builtin {
  return (call) => {
    const [self, ...args] = call.args;
    const results = self && call.cx.get(self).map((value) => method({ ...call, args }, value));
    return results?.every((each) => each !== undefined) ? results.flat() : undefined;
  };
}

const VERB = /%(?:\[(\d+)\])?([-+ #0]*\d*(?:\.\d+)?[a-zA-Z%])?/g;
const SDK_WRAPPERS = ["F", "Float", "Int", "String", "Model", "NewTextBlock"];

const sprintf: Method = (call, self) => {
  const values = [...call.args];
  let indexed = false;
  let next = 0;
  const result = fill(call, self, VERB, ([, index, verb]) => {
    if (verb === "%" || verb === undefined) return verb;
    indexed ||= index !== undefined;
    if (index) next = Number(index) - 1;
    const ref = values[next++];
    return ref && { ref, format: `%${verb}` };
  });
  // Go appends `%!(EXTRA …)` to the text if arguments are left over.
  return indexed || next === values.length ? result : undefined;
};

const squeeze = (name: string) => name.replace(/[^a-z\d]/gi, "").toLowerCase();

export const go: Language = {
  grammar: { ...expressions, ...statements },
  locate,
  siblings: ({ file }, project) => packageIn(posix.dirname(file), project),
  library: {
    // The SDK's `ModelClaudeHaiku4_5` is `claude-haiku-4-5`.
    named: (path) => {
      if (!path.startsWith(`${GO_SDK}.Model`)) return undefined;
      const wanted = squeeze(path.slice(`${GO_SDK}.Model`.length));
      return [...modelsByName().keys()].find((name) => squeeze(name) === wanted);
    },
    constants: {},
    functions: {
      ...Object.fromEntries(SDK_WRAPPERS.map((name) => [`${GO_SDK}.${name}`, first])),
      string: first,
      int64: first,
      "fmt.Sprintf": onFirst(sprintf),
      "strings.TrimSpace": onFirst((call, self) => trim(call, self, /\p{White_Space}/u, "both")),
      "strings.Join": onFirst((call, self) =>
        join(call, self, call.args[0] && constant(call.cx, call.args[0])),
      ),
      "strings.ReplaceAll": onFirst((call, self) => replace(call, self, call.args, {})),
      "strings.Replace": onFirst((call, self) => {
        const count = Number(call.args[2] && codeOf(call.args[2].expr));
        return Number.isNaN(count)
          ? undefined
          : replace(call, self, call.args, count < 0 ? {} : { count });
      }),
      append: onFirst(({ args }, self) => {
        const added = args.map((arg) => ({ ...arg, maybe: arg.expr.kind === "spread" }));
        return self.kind === "list" ? [{ ...self, items: [...self.items, ...added] }] : undefined;
      }),
      make: ({ args: [type], expr }) =>
        type && codeOf(type.expr).startsWith("[]") && /^make\([^,]*, 0[,)]/.test(codeOf(expr))
          ? [{ kind: "list", origin: expr, items: [] }]
          : undefined,
      "path/filepath.Join": joinPaths,
      "path.Join": joinPaths,
      "os.ReadFile": (call) => readFile(call, call.args[0]),
      "io/ioutil.ReadFile": (call) => readFile(call, call.args[0]),
      "embed.FS.ReadFile": (call) =>
        readFile(call, joinPaths(call, text(call.expr, [folderOf(call.expr.module)]))?.[0]),
    },
    methods: { String: same },
  },
  convert: (code, format) => (format ? `fmt.Sprintf("${format}", ${code})` : code),
  key: (name) => JSON.stringify(name),
  object: (entries) => `map[string]any{${entries}}`,
};
