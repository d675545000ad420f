// What a request needs that a platform lacks. The model table says what each platform lacks, and
// `PLATFORM_FEATURES` how a request shows each feature. The checker reads the same two. This runs for
// every request, so it reads the body's outline and parses only built-in tools and small fields.
import type { PlatformSpec } from "@zerolayer/schema/models";
import { type JsonDocument, ROOT, type Token } from "@zerolayer/wire/json/document";
import { findFeatureField, PLATFORM_FEATURES, type ToolTraits } from "@zerolayer/wire/prompt";
import { findFields, mentions } from "../../core/fields.ts";

/** What the model table knows of a platform. */
export type PlatformFacts = Omit<PlatformSpec, "id">;

const MEGABYTE = 2 ** 20;
const TRAITS: readonly (keyof ToolTraits)[] = ["type", "allowed_callers", "strict"];

/** Names the routes that the platform lacks, if one of them has this name in the schema. */
export function lackedRoute({ lacks = [] }: PlatformFacts, route: string): string | undefined {
  const all = lacks.map((feature) => PLATFORM_FEATURES[feature].routes);
  return all.find((routes) => routes && route.startsWith(routes.prefix))?.name;
}

/**
 * The first feature or size that a message or a count needs and the platform lacks. Tools and blocks
 * are read as the caller sent them, since the gateway adds only custom tools and inline content.
 */
export function lackedInBody(platform: PlatformFacts, body: JsonDocument): string | undefined {
  const { outline } = body;
  const tools = toolsOf(body);
  const sources = findFields(body, "source")
    .filter(({ section }) => section === "messages")
    .map(({ value }) => value);
  const read = (field: string): unknown => body.get(field);
  for (const feature of platform.lacks ?? []) {
    const signs = PLATFORM_FEATURES[feature];
    const { tool, source, block } = signs;
    const isUsed =
      findFeatureField(signs, read) ||
      (tool && tools.some(tool)) ||
      (source && sources.some((each) => outline.is(outline.member(each, "type"), source))) ||
      (block && hasBlock(body, block));
    if (isUsed) return signs.name;
  }
  return excessOf(platform, body, sources);
}

/** The traits of each tool that has any. Most tools are custom ones, and have none. */
function toolsOf({ outline }: JsonDocument): ToolTraits[] {
  const list = outline.member(ROOT, "tools");
  if (list === undefined) return [];
  const found: ToolTraits[] = [];
  for (const tool of outline.childrenOf(list)) {
    let traits: Record<string, unknown> | undefined;
    for (const name of TRAITS) {
      const value = outline.member(tool, name);
      if (value !== undefined) traits = { ...traits, [name]: outline.parse(value) };
    }
    if (traits) found.push(traits);
  }
  return found;
}

function hasBlock(body: JsonDocument, type: string): boolean {
  if (!mentions(body, type)) return false;
  return findFields(body, "type").some(
    ({ section, value }) => section === "messages" && body.outline.is(value, type),
  );
}

function excessOf(
  { max_body_bytes = Infinity, max_image_bytes = Infinity }: PlatformFacts,
  body: JsonDocument,
  sources: Token[],
): string | undefined {
  const { outline } = body;
  // Measuring a changed body takes a pass over it, and the gateway's changes are small.
  if (outline.bytes.length > max_body_bytes / 2 && body.byteLength > max_body_bytes)
    return `room for a request over ${max_body_bytes / MEGABYTE} MB`;
  const isTooLarge = (source: Token): boolean => {
    const data = outline.member(source, "data");
    if (data === undefined || outline.endOf(data) - outline.startOf(data) <= max_image_bytes)
      return false;
    const mediaType = outline.member(source, "media_type");
    const isImage = mediaType !== undefined && `${outline.parse(mediaType)}`.startsWith("image/");
    // Escapes make the JSON longer than the base64 that it holds.
    return isImage && `${outline.parse(data)}`.length > max_image_bytes;
  };
  return sources.some(isTooLarge)
    ? `room for an image over ${max_image_bytes / MEGABYTE} MB`
    : undefined;
}
