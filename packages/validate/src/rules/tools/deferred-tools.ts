import type { ToolUnion } from "@zerolayer/schema/beta";
import { example, tool } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { isDeferred, isToolSearch } from "../../view/tools.ts";

const MAX_DEFERRED = 10_000;
const SEARCH = { type: "tool_search_tool_bm25", name: "tool_search_tool_bm25" };

export const deferredTools: RuleDefinition = {
  id: "deferred-tools",
  summary: "At least one tool is not deferred, and no deferred tool has a cache marker.",
  explanation:
    "The model needs a loaded tool with which to find the others. A deferred tool is no part of the cached prefix. At most 10,000 tools may be deferred.",
  cure: "Add a tool search tool without `defer_loading`, and mark only tools that are loaded.",
  failing: example({ tools: [tool({ defer_loading: true })] }),
  passing: example({ tools: [SEARCH, tool({ defer_loading: true })] }),
  check({ params: { tools }, builtInTools, marked, blocks, options }, report) {
    if (tools?.length && tools.every(isDeferred)) {
      report({
        at: ["tools"],
        path: "",
        message: "At least one tool must have defer_loading=false. All tools cannot be deferred.",
        // It is documented as accepted where a message defines a tool, and as refused elsewhere.
        severity:
          blocks.of("tool_addition").length > 0 ||
          options.betas?.includes("inline-tools-2026-09-15")
            ? "warning"
            : "error",
      });
    } else {
      const search = builtInTools.find(({ value }) => isToolSearch(value) && isDeferred(value));
      if (search)
        report({
          at: locate(search, "defer_loading"),
          severity: "warning",
          message: "A tool search tool must not be deferred itself",
        });
    }
    if (tools && tools.length > MAX_DEFERRED && tools.filter(isDeferred).length > MAX_DEFERRED)
      report({
        at: ["tools"],
        message: `At most ${MAX_DEFERRED} tools may be deferred`,
        hint: "Send fewer tools.",
      });
    for (const item of marked) {
      if (item.list[0] === "tools" && isDeferred(item.value as ToolUnion))
        report({
          at: locate(item, "cache_control"),
          message: "Tools with defer_loading cannot use prompt caching",
        });
    }
  },
};
