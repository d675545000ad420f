import type { DescMethod } from "@bufbuild/protobuf";
import type { Route } from "./model.ts";
import type { Context } from "./read-declaration.ts";
import { readDoc, readPackage } from "./read-doc.ts";

export function readRoute(method: DescMethod, context: Context): Route {
  const http = context.option(method, "http");
  if (!http) throw new Error(`${method}: it needs the http option`);
  const framing = http.framing || "json";
  if (framing !== "json" && framing !== "sse" && framing !== "jsonl") {
    throw new Error(`${method}: the framing must be sse or jsonl`);
  }
  context.declare(method.input);
  context.declare(method.output);

  const pathParams = http.path.match(/(?<=\{)\w+(?=\})/g) ?? [];
  const place = http.method === "POST" || http.method === "PUT" ? "body" : "query";
  return {
    id: method.localName,
    package: readPackage(method.parent.file),
    doc: readDoc(method),
    name: http.name,
    method: http.method,
    path: http.path,
    pathParams,
    carrier: method.input.fields.length > pathParams.length ? place : undefined,
    framing,
    when: http.when || undefined,
    request: method.input.typeName,
    answer: method.output.typeName,
  };
}
