// Where a request uses each feature that a model or a platform may lack.
import type { FeatureSpec, SpecPlatformFeature } from "@zerolayer/schema/models";
import type { JsonObject } from "@zerolayer/wire/json";
import { type FeatureSigns, findFeatureField, PLATFORM_FEATURES } from "@zerolayer/wire/prompt";
import type { Key } from "../shape/fault.ts";
import { isCited } from "./facts.ts";
import { type Item, locate } from "./item.ts";
import type { View } from "./view.ts";

/** The first place where the request uses a feature, if it does. */
type Use = (view: View) => Key[] | undefined;

const first = (item: Item | undefined): Key[] | undefined => item && locate(item);
const editOf =
  (prefix: string): Use =>
  ({ params }) =>
    params.context_management?.edits?.some(({ type }) => type.startsWith(prefix))
      ? ["context_management"]
      : undefined;
const inBatch: Use = ({ options }) => (options.inBatch ? ["model"] : undefined);

function findSigns(signs: FeatureSigns, { params, tools, blocks }: View): Key[] | undefined {
  const { tool, source, block } = signs;
  const field = findFeatureField(signs, (name) => (params as JsonObject)[name]);
  if (field) return [...field];
  if (tool) return first(tools.find(({ value }) => tool(value)));
  if (!source) return undefined;
  const media = [...blocks.of("image"), ...blocks.of("document")];
  const found = media.find(({ value }) => value.source.type === source);
  return first(found ?? (block && blocks.of(block)[0]));
}

const platformFeatures = Object.fromEntries(
  Object.entries(PLATFORM_FEATURES).map(([feature, signs]) => [
    feature,
    { name: signs.name, usedAt: (view: View) => findSigns(signs, view) },
  ]),
) as Record<SpecPlatformFeature, { name: string; usedAt: Use }>;

export type Feature = Exclude<keyof FeatureSpec, "async_tools"> | SpecPlatformFeature;

export const FEATURES: Readonly<Record<Feature, { name: string; usedAt: Use }>> = {
  ...platformFeatures,
  image_input: { name: "images", usedAt: ({ blocks }) => first(blocks.of("image")[0]) },
  pdf_input: { name: "PDFs", usedAt: ({ pdfs }) => first(pdfs[0]?.item) },
  citations: {
    name: "citations",
    usedAt: ({ blocks }) => first(blocks.of("document").find(isCited)),
  },
  batch: { name: "batches", usedAt: inBatch },
  batches: { name: "batches", usedAt: inBatch },
  context_editing: { name: "context editing", usedAt: editOf("clear_") },
  compaction: { name: "compaction", usedAt: editOf("compact_") },
};
