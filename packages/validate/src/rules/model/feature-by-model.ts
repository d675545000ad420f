import type { ToolUnion } from "@zerolayer/schema/beta";
import type { FeatureSpec } from "@zerolayer/schema/models";
import { example, tool } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { isCited, isCustom, outputFormatOf } from "../../view/facts.ts";
import { type Item, locate } from "../../view/item.ts";
import type { View } from "../../view/view.ts";

type Use = (view: View) => Key[] | undefined;

const first = (item: Item | undefined): Key[] | undefined => item && locate(item);
const toolWith =
  (test: (tool: ToolUnion) => unknown): Use =>
  ({ tools }) =>
    first(tools.find(({ value }) => test(value)));
const strictTool = toolWith((each) => "strict" in each && each.strict === true);
const editOf =
  (prefix: string): Use =>
  ({ params }) =>
    params.context_management?.edits?.some(({ type }) => type.startsWith(prefix))
      ? ["context_management"]
      : undefined;

const USES: [feature: keyof FeatureSpec, name: string, use: Use][] = [
  ["image_input", "images", ({ blocks }) => first(blocks.of("image")[0])],
  ["pdf_input", "PDFs", (view) => first(view.pdfs[0]?.item)],
  ["citations", "citations", ({ blocks }) => first(blocks.of("document").find(isCited))],
  ["batch", "batches", ({ options }) => (options.inBatch ? ["model"] : undefined)],
  [
    "structured_outputs",
    "structured outputs",
    (view) => outputFormatOf(view)?.at ?? strictTool(view),
  ],
  ["web_search", "web search", toolWith(({ type }) => type?.startsWith("web_search"))],
  ["code_execution", "code execution", toolWith(({ type }) => type?.startsWith("code_execution"))],
  [
    "programmatic_tool_calls",
    "programmatic tool calling",
    toolWith(
      (each) => isCustom(each) && each.allowed_callers?.some((caller) => caller !== "direct"),
    ),
  ],
  ["context_editing", "context editing", editOf("clear_")],
  ["compaction", "compaction", editOf("compact_")],
];

const calledFromCode = (model: string): Example =>
  example({
    model,
    tools: [
      { type: "code_execution_20260120", name: "code_execution" },
      tool({ allowed_callers: ["code_execution_20260120"] }),
    ],
  });

export const featureByModel: RuleDefinition = {
  id: "feature-by-model",
  summary: "The model has each feature that the request uses.",
  explanation:
    "The model table says which models lack images, PDFs, structured outputs, server tools or context management. What it leaves unsaid is accepted.",
  cure: "Use a model that has the feature.",
  failing: calledFromCode("claude-haiku-4-5"),
  passing: calledFromCode("claude-opus-5"),
  check(view, report) {
    for (const [feature, name, use] of USES) {
      const at = view.model?.features?.[feature] === false && use(view);
      if (at) report({ at, path: "", message: `'${view.params.model}' does not support ${name}.` });
    }
  },
};
