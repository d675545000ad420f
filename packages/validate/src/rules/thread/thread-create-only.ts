import type { RuleDefinition } from "../../rule.ts";
import { continuing } from "./threaded.ts";

export const threadCreateOnly: RuleDefinition = {
  id: "thread-create-only",
  summary: "A request that continues a thread has no `system` and no `tools`.",
  explanation: "The thread keeps those with which it was created.",
  cure: "Leave it out. To change it, create a new thread.",
  failing: continuing({ system: "Be brief." }),
  passing: continuing({}),
  check({ params, continues }, report) {
    if (!continues) return;
    for (const name of ["system", "tools"] as const) {
      if (params[name] !== undefined)
        report({ at: [name], message: "Not allowed in a request that continues a thread" });
    }
  },
};
