import type { Model, ObjectDeclaration } from "@zerolayer/codegen";
import { type Blocks, code, table } from "./markdown.ts";

function routesIn({ routes }: Model, protoPackage: string): string {
  const rows = routes
    .filter((route) => route.package === protoPackage)
    .map(({ method, path, name, scope, doc }) => [
      code(`${method} ${path}`),
      code(name),
      describeScope(scope),
      doc,
    ]);
  return table(["Route", "SDK method", "Scope", "Job"], rows);
}

function describeScope(scope: string | undefined): string {
  if (scope === undefined) return "Closed";
  return scope === "any" ? "Any key" : code(scope);
}

export function routesPage(model: Model): Blocks {
  const usageRow = model.declarations["zerolayer.context.v1.UsageRow"] as ObjectDeclaration;
  return [
    "# Routes and SDK methods",
    "Methods are spelled as in TypeScript. The [scope](../guides/keys.md#scopes) is what a gateway key needs. A closed route works through the gateway only if that has no key file.",
    "## Anthropic's routes",
    routesIn(model, "messages"),
    "## The gateway's own routes",
    routesIn(model, "context"),
    "## A row of a usage report",
    usageRow.doc,
    table(
      ["Key", "Meaning"],
      usageRow.fields.map(({ name, doc }) => [code(name), doc]),
    ),
  ];
}
