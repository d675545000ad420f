import type { Command } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";
import { parseList } from "../flags.ts";
import { printJson } from "./profiles-shared.ts";
import { targetCommand } from "./target-shared.ts";

export function addDoctor(program: Command): void {
  targetCommand(program, "doctor")
    .description("check a deployment of the gateway from end to end")
    .option(
      "--scopes <list>",
      "the scopes that the key should have (default: messages.read,messages.write)",
      parseList,
    )
    .option(
      "--no-spend",
      "skip the streaming check, the only one that spends tokens or needs consent",
    )
    .action(async (url, flags) => {
      const probe = await import("@zerolayer/probe");
      await using target = await probe.openTarget(url, flags);
      if (flags.spend) await probe.askToSpend(target.url, probe.doctorSpend(flags), flags);
      const report = await probe.runDoctor(target, flags);
      if (flags.format === "json") printJson(report);
      else console.log(probe.formatDoctor(report));
      if (!report.ok) process.exitCode = EXIT.findings;
    });
}
