// How a request shows that it uses a feature which a platform may lack. The checker looks for these
// signs in a parsed request, and the gateway in the outline of a body. Which platform lacks which
// feature is in the model table.
import type { ContentBlockParam } from "@zerolayer/schema/beta";
import type { SpecPlatformFeature } from "@zerolayer/schema/models";
import { fieldsOf } from "../json/values.ts";

/** The fields of a tool that tell which features it uses. Their values are unchecked. */
export interface ToolTraits {
  readonly type?: unknown;
  readonly allowed_callers?: unknown;
  readonly strict?: unknown;
}

/** A request uses the feature if it has any one of the signs. */
export interface FeatureSigns {
  /** What a message calls the feature. */
  readonly name: string;
  /** The feature's own routes: what their names in the schema start with, and what a message calls them. */
  readonly routes?: { readonly prefix: string; readonly name: string };
  /** Places in the body, each as a list of keys. See `findFeatureField`. */
  readonly fields?: readonly (readonly [string, ...string[]])[];
  /** The one value of `fields` that counts, if not every value does. */
  readonly value?: string;
  readonly tool?: (tool: ToolTraits) => boolean;
  /** The `type` of an image's or a document's `source`. */
  readonly source?: string;
  /** The `type` of a content block. */
  readonly block?: ContentBlockParam["type"];
}

const typeStartsWith =
  (prefix: string) =>
  ({ type }: ToolTraits): boolean =>
    typeof type === "string" && type.startsWith(prefix);

export const isWebTool: (tool: ToolTraits) => boolean = typeStartsWith("web_");

/** Whether a tool is the computer use or the browser use toolset. */
export function isToolset({ type }: ToolTraits): boolean {
  return type === "browser_toolset_20260801" || type === "computer_toolset_20260801";
}

/** The web tools of 2026 filter their results in code, unless `allowed_callers` says otherwise. */
export function isCalledFromCode(tool: ToolTraits): boolean {
  const callers = tool.allowed_callers;
  if (Array.isArray(callers)) return callers.some((caller) => caller !== "direct");
  return isWebTool(tool) && (tool.type as string).slice(-8) >= "20260209";
}

export const PLATFORM_FEATURES: Readonly<Record<SpecPlatformFeature, FeatureSigns>> = {
  batches: { name: "batches", routes: { prefix: "messages.batches.", name: "batches" } },
  models_api: { name: "the Models API", routes: { prefix: "models.", name: "the Models API" } },
  files: {
    name: "file sources",
    routes: { prefix: "files.", name: "the Files API" },
    source: "file",
    block: "container_upload",
  },
  url_sources: { name: "URL sources", source: "url" },
  structured_outputs: {
    name: "structured outputs",
    fields: [
      ["output_config", "format", "schema"],
      ["output_format", "schema"],
    ],
    tool: ({ strict }) => strict === true,
  },
  web_search: { name: "web search", tool: typeStartsWith("web_search") },
  web_fetch: { name: "web fetch", tool: typeStartsWith("web_fetch") },
  code_execution: { name: "code execution", tool: typeStartsWith("code_execution") },
  advisor: { name: "the advisor tool", tool: typeStartsWith("advisor") },
  toolsets: { name: "toolsets", tool: isToolset },
  programmatic_tool_calls: { name: "programmatic tool calling", tool: isCalledFromCode },
  skills: {
    name: "skills",
    routes: { prefix: "skills.", name: "the Skills API" },
    fields: [["container", "skills"]],
  },
  mcp_connector: { name: "the MCP connector", fields: [["mcp_servers"]] },
  on_demand_compaction: { name: "on-demand compaction", fields: [["compaction"]] },
  fallbacks: { name: "fallbacks", fields: [["fallbacks"]] },
  diagnostics: { name: "cache diagnostics", fields: [["diagnostics"]] },
  automatic_caching: { name: "a top-level `cache_control`", fields: [["cache_control"]] },
  fast_speed: { name: "fast mode", fields: [["speed"]], value: "fast" },
};

/**
 * The first of a feature's `fields` that a request sets. A null or an empty list sets nothing.
 * `read` gives the value of a top-level field.
 */
export function findFeatureField(
  { fields, value: wanted }: FeatureSigns,
  read: (field: string) => unknown,
): readonly string[] | undefined {
  return fields?.find((keys) => {
    let value = read(keys[0]);
    for (let at = 1; at < keys.length; at++) value = fieldsOf(value)[keys[at] as string];
    if (wanted !== undefined) return value === wanted;
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  });
}
