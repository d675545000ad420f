import { example, tool } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isReleasedBefore } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";
import { isToolSearch, isWebTool } from "../../view/tools.ts";

const counting = (each: unknown): Example =>
  example({ max_tokens: undefined, tools: [each] }, { route: "countTokens" });

export const countTokensLimits: RuleDefinition = {
  id: "count-tokens-limits",
  summary: "A token count has no server tools, MCP servers, or URL or file sources.",
  explanation:
    "`count_tokens` refuses these, though a message may have them. The advisor is accepted. Counts with server tools are reported to pass on the 5.5 models, so from those on they are a warning, and so is tool search on any model.",
  cure: "Leave them out of the count, and send files as base64.",
  failing: counting({ type: "web_search_20250305", name: "web_search" }),
  passing: counting(tool()),
  check({ generates, builtInTools, blocks, params, model }, report) {
    if (generates) return;
    const refused = builtInTools.filter(
      ({ value }) =>
        isWebTool(value) || isToolSearch(value) || value.type?.startsWith("code_execution"),
    );
    const isCertain =
      isReleasedBefore(model, "2026-09") && !refused.every(({ value }) => isToolSearch(value));
    if (refused[0])
      report({
        at: locate(refused[0]),
        path: "",
        severity: isCertain ? "error" : "warning",
        message: `Server tools are not supported in the count_tokens endpoint: ${refused.map(({ value }) => value.type).join(", ")}. Use the /v1/messages endpoint instead.`,
      });
    if (params.mcp_servers?.length)
      report({
        at: ["mcp_servers"],
        path: "",
        message: "The mcp_servers parameter is not supported on the count_tokens endpoint",
      });
    for (const item of [...blocks.of("image"), ...blocks.of("document")]) {
      const { type } = item.value.source;
      if (type === "file" || type === "url")
        report({
          at: locate(item, "source"),
          path: "",
          message: `${type === "url" ? "URL" : "File"} sources are not supported in the token counting endpoint.`,
        });
    }
  },
};
