import type { TextBlockParam } from "@zerolayer/schema/beta";
import { assistant, CITATION, chat, note, text, user } from "../../examples.ts";
import { removeAt } from "../../repair/fixes.ts";
import type { Example, Finding, RuleDefinition } from "../../rule.ts";
import { type Item, locate, pathOf, roleOf, rootOf } from "../../view/item.ts";
import type { View } from "../../view/view.ts";

const citing = (source: unknown): Example =>
  chat(user(source), assistant(text("Noon.", { citations: [CITATION] })), user("Thanks."));

function objectionTo(
  citation: NonNullable<TextBlockParam["citations"]>[number],
  item: Item,
  { blocks }: View,
): Pick<Finding, "message" | "severity"> | undefined {
  if (citation.type === "search_result_location") {
    const index = citation.search_result_index;
    return index < blocks.of("search_result").length
      ? undefined
      : { message: `Invalid search result index in citation: ${index}` };
  }
  if (citation.type !== "web_search_result_location") {
    const count = blocks.of("document").length + blocks.of("web_fetch_tool_result").length;
    return citation.document_index < count
      ? undefined
      : { message: `Invalid document index in citation: ${citation.document_index}` };
  }
  const search = blocks.of("web_search_tool_result")[0];
  if (search && rootOf(search).index <= rootOf(item).index) return undefined;
  // An answer may leave out the searches that its code made.
  return {
    message: "Could not find search result for citation index.",
    severity: blocks.of("code_execution_tool_result").length > 0 ? "warning" : "error",
  };
}

export const citationTarget: RuleDefinition = {
  id: "citation-target",
  summary: "A citation's source is in the conversation.",
  explanation:
    "Dropping a document or a web search, while keeping the text that cites it, breaks this. `repair` removes the citation and keeps the text.",
  cure: "Keep the source, or remove the citation.",
  repairable: true,
  failing: citing(text("It is noon.")),
  passing: citing(note()),
  check(view, report) {
    const { blocks, continues, params } = view;
    // A summary or a thread may stand in for the messages that held the sources.
    if (continues || !params.messages || blocks.of("compaction").length > 0) return;
    for (const item of blocks.of("text")) {
      const { citations } = item.value;
      if (!citations || roleOf(item) !== "assistant") continue;
      citations.forEach((citation, index) => {
        const objection = objectionTo(citation, item, view);
        if (!objection) return;
        const at = locate(item, "citations", index);
        report({
          at,
          path: pathOf(item),
          ...objection,
          fix: removeAt(at, "Removed a citation whose source is gone."),
        });
      });
    }
  },
};
