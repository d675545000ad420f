import type { ToolsetActionConfig } from "@zerolayer/schema/beta";
import { example, tool } from "../../examples.ts";
import { BrowserToolsetConfigs, ComputerToolsetConfigs } from "../../gen/messages.ts";
import type { RuleDefinition } from "../../rule.ts";
import { childOf, locate } from "../../view/item.ts";
import type { Toolset } from "../../view/tools.ts";
import { isToolset } from "../../view/tools.ts";

const STREAMING = "fine-grained-tool-streaming-2025-05-14";
const BROWSER = { type: "browser_toolset_20260801" };

/** The browser's members that are off unless `configs` turns them on. */
const OFF_BY_DEFAULT = new Set(["file_upload", "javascript_exec", "read_console", "read_network"]);

/** The entry in `configs`, if there is one, of each member that the model can use. */
function enabledMembersOf({ type, configs }: Toolset): (ToolsetActionConfig | undefined)[] {
  const shape =
    type === "browser_toolset_20260801" ? BrowserToolsetConfigs : ComputerToolsetConfigs;
  // A shape answers an unknown key with the keys that it allows, which are the members.
  const members = shape({ unknown: null })?.[0]?.allowed ?? [];
  return members.flatMap((member) => {
    const config = childOf(configs, member as string) as ToolsetActionConfig | undefined;
    return (config?.enabled ?? !OFF_BY_DEFAULT.has(member as string)) ? [config] : [];
  });
}

export const toolsetEntry: RuleDefinition = {
  id: "toolset-entry",
  summary: "A computer or browser toolset stands once, and shares its name with no tool.",
  explanation:
    "`tool_choice` cannot name it. At least one member is enabled, and all such have the same `defer_loading`. A deferred toolset has no cache marker. It excludes the beta `fine-grained-tool-streaming-2025-05-14`.",
  cure: "Remove what conflicts with the toolset.",
  failing: example({ model: "claude-opus-5", tools: [BROWSER, tool({ name: "browser" })] }),
  passing: example({ model: "claude-opus-5", tools: [BROWSER, tool()] }),
  check({ tools, builtInTools, params, options }, report) {
    for (const item of builtInTools) {
      if (!isToolset(item.value)) continue;
      const { type } = item.value;
      const name = type.slice(0, type.indexOf("_"));
      const refuse = (message: string, at = locate(item)): void => report({ at, message });
      const rival = tools.find(
        (other) =>
          childOf(other.value, "name") === name ||
          (other.value.type === type && other.index < item.index),
      );
      if (rival) refuse(`\`${type}\` cannot be declared twice, or beside a tool named \`${name}\``);
      if (options.betas?.includes(STREAMING))
        refuse(`\`${type}\` cannot be used with the beta \`${STREAMING}\``);
      if (params.tool_choice?.type === "tool") {
        const forced = params.tool_choice.name;
        if (!tools.some(({ value }) => childOf(value, "name") === forced) && !params.mcp_servers)
          refuse("`tool_choice` cannot name a toolset or one of its members", [
            "tool_choice",
            "name",
          ]);
      }
      const deferrals = enabledMembersOf(item.value).map(
        (config) => config?.defer_loading === true,
      );
      if (deferrals.length === 0)
        refuse("`configs` must leave at least one member enabled", locate(item, "configs"));
      else if (new Set(deferrals).size > 1)
        refuse("`defer_loading` must be the same on every enabled member", locate(item, "configs"));
      else if (deferrals[0] && item.value.cache_control)
        refuse("Tools with defer_loading cannot use prompt caching", locate(item, "cache_control"));
    }
  },
};
