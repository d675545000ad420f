import {
  assistant,
  example,
  searchCall,
  searchResult,
  system,
  tool,
  user,
} from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { toolChangesOf } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";
import { isServerResult } from "../../view/server-pairing.ts";

const removingAfter = (...earlier: unknown[]): Example =>
  example(
    {
      model: "claude-opus-5",
      tools: [tool()],
      messages: [
        user("What time is it?"),
        ...earlier,
        system({ type: "tool_removal", tool: { type: "tool_reference", name: "clock" } }),
      ],
    },
    { betas: ["mid-conversation-tool-changes-2026-07-01"] },
  );

export const toolChangeAllowed: RuleDefinition = {
  id: "tool-change-allowed",
  summary: "Tools are added or removed only on a model that allows it, and not in a paused turn.",
  explanation:
    "A system message may follow an assistant turn that ends in a server tool's result, but then it holds only text.",
  cure: "Resume the paused turn first. On a model without tool changes, edit `tools`.",
  failing: removingAfter(assistant(searchCall(), searchResult())),
  passing: removingAfter(),
  check(view, report) {
    const [first] = toolChangesOf(view);
    if (!first) return;
    if (view.model?.refused_parameters?.includes("tool_changes"))
      report({
        at: locate(first),
        message: "tool_addition/tool_removal is not supported on this model",
      });
    view.turns.forEach(({ role, blocks }, index) => {
      const last = role === "system" && view.turns[index - 1]?.blocks.at(-1);
      const change =
        last && isServerResult(last.value) && blocks.find(({ value }) => value.type !== "text");
      if (change)
        report({
          at: locate(change),
          message: `\`${change.value.type}\` blocks cannot directly follow a paused assistant turn`,
        });
    });
  },
};
