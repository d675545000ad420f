import type { Command } from "@commander-js/extra-typings";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("show a rule, with an example and its cure")
    .argument("<rule>", "the id that check prints, such as orphan-tool-result")
    .action(async (id) => {
      const { explainRule } = await import("@zerolayer/validate/files");
      console.log(explainRule(id));
    });
}
