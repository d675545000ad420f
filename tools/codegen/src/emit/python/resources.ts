import type { Route } from "../../model/model.ts";
import type { GeneratedFile } from "../emitter.ts";
import {
  call,
  docstring,
  enclose,
  indent,
  moduleFile,
  pascalCase,
  printClass,
  quote,
  snakeCase,
} from "./print.ts";
import { pageItemOf, type View } from "./view.ts";

/** Its answer's type depends on the client's API version, and the tool loop stands beside it. */
const CREATE = "createMessage";

export type Flavour = "" | "Async";

export function routesFile(view: View): GeneratedFile {
  const print = (route: Route): string => {
    const args = [
      quote(route.name.split(".").map(snakeCase).join(".")),
      quote(route.method),
      quote(route.path),
    ];
    const made = call(
      "Route",
      [...args, route.framing === "sse" ? "Model" : `types.${view.name(route.answer)}`],
      {
        carrier: route.carrier && quote(route.carrier),
        when: route.when && quote(route.when),
        shape: route.carrier && !view.prefix && quote(shapeOf(view, route)),
      },
    );
    return `${constantOf(route)} = ${made}`;
  };
  return moduleFile(
    `${view.prefix}routes`,
    "Where each method goes, and what comes back.",
    {
      "zerolayer._model": ["Model"],
      "zerolayer._route": ["Route"],
      "zerolayer.gen": [aliased(view, "types")],
    },
    view.routes.map(print),
  );
}

/** The name of a route's request in the module of shapes, which renames nothing. */
function shapeOf(view: View, route: Route): string {
  return view.resolve(route.request).id.split(".").at(-1) as string;
}

const constantOf = (route: Route): string => snakeCase(route.id).toUpperCase();

const aliased = ({ prefix }: View, name: string): string =>
  prefix ? `${prefix}${name} as ${name}` : name;

/** The methods, as thin calls into the runtime. */
export function resourcesFile(view: View, flavours: Flavour[]): GeneratedFile {
  const keywords = view.routes
    .filter(({ carrier }) => carrier)
    .map((r) => `class ${keywordsOf(r)}(params.${view.name(r.request)}, CallOptions): ...`);
  const module = `from zerolayer.gen import ${aliased(view, "params")}`;
  return moduleFile(
    `${view.prefix}resources`,
    "The methods of a client.",
    {
      __future__: ["annotations"],
      "collections.abc": ["AsyncIterator", "Iterator"],
      functools: ["cached_property"],
      typing: ["TYPE_CHECKING", "Generic", "cast"],
      typing_extensions: ["Unpack"],
      "zerolayer._loop": ["AsyncToolRunner", "MessageT", "ToolRunner"],
      "zerolayer._options": ["CallOptions"],
      "zerolayer._pages": ["AsyncPages", "Pages"],
      "zerolayer._resource": ["AsyncResource", "Resource"],
      "zerolayer._stream": ["AsyncStream", "Stream"],
      "zerolayer.gen": [aliased(view, "routes"), aliased(view, "types")],
    },
    [
      `if TYPE_CHECKING:\n${indent([module, ...keywords].join("\n\n"))}`,
      ...flavours.flatMap((flavour) => printGroup(view, view.routes, [], flavour)),
    ],
  );
}

const keywordsOf = (route: Route): string =>
  route.carrier ? `_${pascalCase(route.id)}` : "CallOptions";

/** The class of the routes whose names start with `path`, after those of the groups in it. */
function printGroup(view: View, routes: Route[], path: string[], flavour: Flavour): string[] {
  const partOf = (route: Route): string => route.name.split(".")[path.length] as string;
  const creates = (some: Route[]): boolean => some.some(({ id }) => id === CREATE);
  const leaves = routes.filter((route) => route.name.split(".").length === path.length + 1);
  const parts = new Set(routes.filter((route) => !leaves.includes(route)).map(partOf));
  const classes: string[] = [];
  const members = [...parts].map((part) => {
    const group = routes.filter((route) => partOf(route) === part);
    classes.push(...printGroup(view, group, [...path, part], flavour));
    const name = flavour + pascalCase(part);
    const hint = creates(group) ? `${name}[MessageT]` : name;
    return `@cached_property\ndef ${snakeCase(part)}(self) -> ${hint}:\n    return ${name}(self._session)`;
  });
  members.push(
    ...leaves.map((route) => printMethod(view, route, snakeCase(partOf(route)), flavour)),
  );

  const plain = `${flavour}Resource${creates(routes) ? ", Generic[MessageT]" : ""}`;
  const base = creates(leaves) ? `${flavour}ToolRunner[MessageT]` : plain;
  const name = flavour + pascalCase(path.at(-1) ?? "resources");
  return [...classes, printClass(`${name}(${base})`, "", members, "\n\n")];
}

function printMethod(view: View, route: Route, name: string, flavour: Flavour): string {
  const [helper, result] = resultOf(view, route, flavour);
  const waits = flavour === "Async" && helper === "_fetch";
  const args = [
    "self",
    ...route.pathParams.map((id) => `${id}: str`),
    `**kwargs: Unpack[${keywordsOf(route)}]`,
  ];
  const passed = [`routes.${constantOf(route)}`, "kwargs", ...route.pathParams];
  const made = call(`${waits ? "await " : ""}self.${helper}`, passed);
  const body = `${docstring(route.doc)}\nreturn ${route.id === CREATE ? `cast(MessageT, ${made})` : made}`;
  return `${enclose(`${waits ? "async " : ""}def ${name}(`, args, ")")} -> ${result}:\n${indent(body)}`;
}

function resultOf(view: View, route: Route, flavour: Flavour): [helper: string, hint: string] {
  const answer = `types.${view.name(route.answer)}`;
  if (route.framing === "sse") return ["_stream", `${flavour}Stream`];
  if (route.framing === "jsonl") return ["_results", `${flavour}Iterator[${answer}]`];
  const item = pageItemOf(view, route);
  if (item) return ["_pages", `${flavour}Pages[${answer}, types.${view.name(item)}]`];
  return ["_fetch", route.id === CREATE ? "MessageT" : answer];
}
