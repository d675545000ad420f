import { exchange, tool, toolResult, toolUse } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isCustom, toolNamesOf } from "../../view/facts.ts";
import { type Item, locate, pathOf } from "../../view/item.ts";
import type { PairedCall } from "../../view/pairing.ts";
import type { View } from "../../view/view.ts";

const WAIT = { type: "wait_20261101", name: "wait" };
const running = (...tools: unknown[]): Example =>
  exchange([toolUse()], [toolResult({ status: "running" })], { tools });

/** `names` is undefined when the request's tools are not all in sight. */
function objection(
  { value }: PairedCall["item"],
  view: View,
  names: Set<string> | undefined,
): string | undefined {
  if (view.model?.features?.async_tools === false) return "is not supported on this model";
  if (value.caller && value.caller.type !== "direct")
    return "is only for a call that the model made directly";
  if (names && !names.has("wait")) return "requires the `wait_20261101` tool";
  return !names || names.has(value.name)
    ? undefined
    : "is only for a custom tool that the request defines";
}

/** The custom tools and the wait tool. */
function namesOf(view: View): Set<string> | undefined {
  if (!toolNamesOf(view)) return undefined;
  return new Set(
    view.tools.flatMap(({ value }) => {
      if (value.type === "wait_20261101") return "wait";
      return isCustom(value) && value.name !== "wait" ? value.name : [];
    }),
  );
}

export const runningResult: RuleDefinition = {
  id: "running-result",
  summary:
    "A `running` result is for a direct call to a custom tool, and comes with the wait tool.",
  explanation:
    "`running` keeps a call open for later results. The model needs `wait_20261101` to wait for them.",
  cure: 'Declare the tool, and add {"type": "wait_20261101", "name": "wait"} to `tools`.',
  failing: running(tool()),
  passing: running(tool(), WAIT),
  check(view, report) {
    const calls = view.pairing.calls.filter(
      ({ results }) => results[0]?.value.status === "running",
    );
    const names = calls.length > 0 ? namesOf(view) : undefined;
    for (const { item, results } of calls) {
      const result = results[0] as Item;
      const reason = view.isSound(item.value) && objection(item, view, names);
      if (reason)
        report({
          at: locate(result, "status"),
          path: `${pathOf(result)}.tool_result.status`,
          message: `\`status: "running"\` ${reason}`,
        });
    }
  },
};
