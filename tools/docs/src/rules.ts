import { type Example, formatExample, type Rule, rules } from "@zerolayer/validate";
import { type Blocks, code, table } from "./markdown.ts";

function exampleOf(title: string, example: Example): Blocks {
  const options = example.options && ` With the options ${code(JSON.stringify(example.options))}:`;
  return [title + (options ?? ""), `\`\`\`json\n${formatExample(example)}\n\`\`\``];
}

function sectionOf({ id, summary, explanation, cure, failing, passing }: Rule): Blocks {
  return [
    `## ${id}`,
    `${summary} ${explanation}`,
    `**Cure.** ${cure}`,
    "<details><summary>Examples</summary>",
    ...exampleOf("This breaks the rule.", failing),
    ...exampleOf("This keeps it.", passing),
    "</details>",
  ];
}

export function rulesPage(): Blocks {
  const sorted = rules.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const rows = sorted.map(({ id, summary, status, repairable }) => {
    return [`[${code(id)}](#${id})`, summary, status, repairable ? "yes" : ""];
  });
  return [
    "# Rules",
    `The checker has ${rules.length} rules. \`zerolayer explain RULE\` prints one, and [the checker's guide](../guides/checker.md) shows how to run them. \`…\` marks where a long example is cut.`,
    table(["Rule", "What must hold", "Status", "Repaired"], rows),
    ...sorted.flatMap(sectionOf),
  ];
}
