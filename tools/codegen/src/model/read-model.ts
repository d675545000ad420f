import type { DescFile } from "@bufbuild/protobuf";
import type { Model } from "./model.ts";
import type { OptionReader } from "./options.ts";
import { type Context, readDeclaration } from "./read-declaration.ts";
import { readRoute } from "./read-route.ts";
import { isMarker } from "./read-type.ts";

/** Reads everything that a route, a file format or a binary document can reach. */
export function readModel(
  files: readonly DescFile[],
  option: OptionReader,
  modelTable: Model["modelTable"],
): Model {
  const started = new Set<string>();
  const context: Context = {
    option,
    declarations: {},
    declare(desc) {
      if (desc.typeName in context.declarations) return;
      // Emitters count on this: generated code needs no forward references, and its depth is bounded.
      if (started.has(desc.typeName)) throw new Error(`${desc}: it may not contain itself`);
      started.add(desc.typeName);
      context.declarations[desc.typeName] = readDeclaration(desc, context);
    },
  };

  const services = files.flatMap((file) => file.services);
  const routes = services.flatMap(({ methods }) => methods.map((m) => readRoute(m, context)));
  for (const message of files.flatMap((file) => file.messages)) {
    const isBinaryRoot = message.fields.some((field) => isMarker(field, "Leftover"));
    if (isBinaryRoot || option(message, "file_format")) context.declare(message);
  }

  return {
    declarations: context.declarations,
    routes,
    apiVersions: services.flatMap((service) => option(service, "api_version") ?? []),
    modelTable,
  };
}
