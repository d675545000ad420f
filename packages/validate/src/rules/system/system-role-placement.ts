import { example, system, user } from "../../examples.ts";
import type { Example, Finding, Fix, RuleDefinition } from "../../rule.ts";
import { type Item, locate, slotOf } from "../../view/item.ts";
import { isServerResult } from "../../view/server-pairing.ts";
import type { Turn } from "../../view/turns.ts";

const onOpus = (...messages: unknown[]): Example => example({ model: "claude-opus-5", messages });

function objection(before: Turn, after: Turn | undefined): string | undefined {
  const last = before.blocks.at(-1);
  if (before.role === "assistant" && !before.opaque && !(last && isServerResult(last.value)))
    return "must follow a 'user' message or an 'assistant' message ending in a server tool result";
  return after?.role === "user"
    ? "must precede an 'assistant' message or end the array"
    : undefined;
}

function moveAfter(turn: Turn, user: Turn): Fix {
  return (draft) => {
    for (const message of turn.messages)
      draft.insert(slotOf(user.messages.at(-1) as Item, 1), draft.remove(slotOf(message)));
    return "Moved the system message to after the user's turn.";
  };
}

export const systemRolePlacement: RuleDefinition = {
  id: "system-role-placement",
  summary: "A system message follows a user turn, and is last or precedes an assistant turn.",
  explanation:
    "It may also follow an assistant turn that ends in a server tool's result. It may not part a call from its result.",
  cure: "Move it to the end of the user's turn.",
  repairable: true,
  failing: onOpus(user("Hello"), system("Be brief."), user("Name a bird.")),
  passing: onOpus(user("Hello"), user("Name a bird."), system("Be brief.")),
  check({ turns, model }, report) {
    if (model?.system_messages === false) return;
    // From the end, so that each system turn knows where the user next finishes speaking.
    let lastUser: Turn | undefined;
    let assistantFollows = true;
    const findings: Finding[] = [];
    for (let index = turns.length - 1; index > 0; index--) {
      const turn = turns[index] as Turn;
      if (turn.role !== "system") {
        if (turn.role === "user" && assistantFollows) lastUser = turn;
        assistantFollows = turn.role !== "user";
        continue;
      }
      const reason = objection(turns[index - 1] as Turn, turns[index + 1]);
      if (reason)
        findings.push({
          at: locate(turn.messages[0]),
          message: `role 'system' ${reason}`,
          fix: lastUser && moveAfter(turn, lastUser),
        });
    }
    for (const finding of findings.reverse()) report(finding);
  },
};
