import type { Route } from "@zerolayer/schema";
import { ZerolayerError } from "../errors.ts";
import { type JsonObject, setKey } from "../json/values.ts";

export interface RouteMatch<Id extends string> {
  id: Id;
  route: Route;
  /** From the path and the query. The body is the caller's to read. */
  params: JsonObject;
}

export type Router<Id extends string> = (method: string, url: string) => RouteMatch<Id> | undefined;

/** Matches requests with a generated route table. A route with `when` is left to its sibling. */
export function createRouter<Id extends string>(table: Record<Id, Route>): Router<Id> {
  const entries = (Object.entries(table) as [Id, Route][])
    .filter(([, route]) => !route.when)
    .map(([id, route]) => {
      const pattern = new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);
      return { id, route, pattern: route.path.includes("{") ? pattern : undefined };
    });

  return (method, url) => {
    const path = pathOf(url);
    for (const { id, route, pattern } of entries) {
      if (route.method !== method) continue;
      const groups = pattern?.exec(path)?.groups;
      if (pattern ? !groups : path !== route.path) continue;
      const params = route.query ? readQuery(url.slice(path.length), route.query) : {};
      for (const name in groups) params[name] = decodeSegment(groups[name] ?? "");
      return { id, route, params };
    }
    return undefined;
  };
}

export function pathOf(url: string): string {
  const query = url.indexOf("?");
  return query === -1 ? url : url.slice(0, query);
}

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch (cause) {
    const message = `The path segment "${segment}" has a broken percent-escape.`;
    throw new ZerolayerError("invalid_path", message, { status: 400, cause });
  }
}

function readQuery(search: string, types: Readonly<Record<string, string>>): JsonObject {
  const query = new URLSearchParams(search);
  const params: JsonObject = {};
  for (const [name, type] of Object.entries(types)) {
    const texts = [...query.getAll(name), ...query.getAll(`${name}[]`)];
    const values = texts.map((text) => readScalar(text, type));
    if (values.length > 0) setKey(params, name, type.endsWith("[]") ? values : values.at(-1));
  }
  return params;
}

/** Text that is not of its type stays text, for the validator to refuse. */
function readScalar(text: string, type: string): unknown {
  if (type.startsWith("number") && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (type.startsWith("boolean") && (text === "true" || text === "false")) return text === "true";
  return text;
}

/** Whether a request asks for the console's page, which the mock and the gateway both serve. */
export function isConsolePage({ method, url }: { method: string; url: string }): boolean {
  return method === "GET" && /^\/_zerolayer\/?(\?|$)/.test(url);
}
