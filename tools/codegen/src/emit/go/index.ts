import { mergedView } from "../../model/merge.ts";
import type { Declaration, Model } from "../../model/model.ts";
import { servedNames } from "../../model/model-table.ts";
import { MOCK_PACKAGE, SDK_PACKAGES } from "../../model/select.ts";
import type { Emitter, GeneratedFile } from "../emitter.ts";
import { printMappings } from "./envelope.ts";
import { documented, goFile, goName, indent, quote, table } from "./print.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { printRoutes, printServices } from "./services.ts";
import { printStruct } from "./structs.ts";
import { printEnum, printMembers, printUnion } from "./unions.ts";

/**
 * The Go SDK. A Go package is one folder, and users should need one import, so these files stand
 * beside the runtime as `*.gen.go`. They are printed as gofmt would leave them.
 */
export const emitGo: Emitter = (model) => {
  // A `Raw` already holds any JSON.
  const view = mergedView(model, { anyJson: false });
  const sdk = scopeOf(view, "zerolayer", SDK_PACKAGES);
  const mock = scopeOf(view, "zerolayertest", [MOCK_PACKAGE], sdk);
  return [
    typesFile(sdk),
    goFile(sdk.pkg, "client", [...printServices(sdk), printRoutes(sdk)]),
    goFile(sdk.pkg, "models", [printModels(model)]),
    goFile("envelope", "mappings", printMappings(model)),
    typesFile(mock),
    goFile(mock.pkg, "routes", [printRoutes(mock)]),
  ];
};

function typesFile(scope: Scope): GeneratedFile {
  const declarations = scope.declared.map((each) => printDeclaration(scope, each));
  return goFile(scope.pkg, "types", [...declarations, ...printMembers(scope)]);
}

function printDeclaration(scope: Scope, declaration: Declaration): string {
  switch (declaration.kind) {
    case "object":
      return printStruct(scope, declaration);
    case "union":
      return printUnion(scope, declaration);
    case "enum":
      return printEnum(scope, declaration);
  }
}

function printModels({ modelTable }: Model): string {
  const rows = servedNames(modelTable).map((id) => ({
    cells: [`Model${goName(id)}`, `= ${quote(id)}`],
  }));
  const doc = `The models that were served on ${modelTable.date}. Any other string will do too.`;
  return documented(doc, `const (\n${indent(table(rows))}\n)`);
}
