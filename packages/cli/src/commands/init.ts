import type { Command } from "@commander-js/extra-typings";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a commented gateway config and a first profile")
    .argument("[folder]", "where to write them", ".")
    .action(async (folder) => {
      const { initFolder } = await import("@zerolayer/gateway");
      for (const { file, written } of await initFolder(folder)) {
        console.log(written ? `wrote ${file}` : `kept ${file}, which exists`);
      }
      console.log("Run `zerolayer serve` beside the config to try the profile on the mock.");
    });
}
