import type { Model } from "../../model/model.ts";
import { API_PACKAGE, GATEWAY_PACKAGE } from "../../model/select.ts";
import type { Emitter, GeneratedFile } from "../emitter.ts";
import { answersFile } from "./answers.ts";
import { paramsFile } from "./params.ts";
import { indent, moduleFile, quote } from "./print.ts";
import { resourcesFile, routesFile } from "./resources.ts";
import { shapesFile } from "./shapes.ts";
import { viewOf } from "./view.ts";

const CONTEXT_MESSAGE = "zerolayer.context.v1.ContextMessage";
const ENVELOPE = "zerolayer.context.v1.MessageRequest";

/** The Python SDK's types, methods and shapes, and the same for the mock's control routes. */
export const emitPython: Emitter = (model) => {
  const api = viewOf(model, "", [API_PACKAGE, GATEWAY_PACKAGE]);
  const mock = viewOf(model, "mock_", ["mock"]);
  const requests = api.routes.flatMap((r) => (r.carrier ? api.resolve(r.request).id : []));
  return [
    moduleFile("__init__", "What the schema says, as Python.", {}, []),
    answersFile(api, [CONTEXT_MESSAGE]),
    answersFile(mock, []),
    ...[api, mock].flatMap((view) => [paramsFile(view), routesFile(view)]),
    resourcesFile(api, ["", "Async"]),
    resourcesFile(mock, [""]),
    shapesFile(model, [...requests, ENVELOPE]),
    descriptorsFile(model),
  ];
};

function descriptorsFile({ descriptors }: Model): GeneratedFile {
  const lines = (descriptors.match(/.{1,92}/g) ?? []).map((line) => quote(line));
  return moduleFile(
    "descriptors",
    "The envelope's schema, for the Protobuf runtime.",
    { base64: ["b64decode"] },
    [
      `ROOT = ${quote(ENVELOPE)}\n\nFILE_DESCRIPTOR_SET = b64decode(\n${indent(lines.join("\n"))}\n)`,
    ],
  );
}
