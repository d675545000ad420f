import { join } from "node:path";
import type { Command } from "@commander-js/extra-typings";
import { ZerolayerError } from "@zerolayer/wire";
import { EXIT } from "../exit.ts";
import { dirOption, printTable } from "./profiles-shared.ts";

export function addCheck(profiles: Command): void {
  profiles
    .command("check")
    .summary("load the folder as the gateway would, against its lock if it has one")
    .description(
      "load the folder as the gateway would, against its lock if it has one. A fault gives its file and line, and exit status 1. Commands such as `show` and `render` ignore the lock, so they work on drafts",
    )
    .addOption(dirOption)
    .action(async ({ dir }) => {
      const { compareWithLock, loadProfiles } = await import("@zerolayer/profiles");
      try {
        const set = await loadProfiles(dir);
        const count = set.all.filter(({ builtIn }) => !builtIn).length;
        const lock = (await compareWithLock(set, dir)) ? "The lock matches." : "There is no lock.";
        console.log(`${dir}: ${count} ${count === 1 ? "version loads" : "versions load"}. ${lock}`);
      } catch (error) {
        if (!(error instanceof ZerolayerError && error.code === "invalid_file")) throw error;
        console.log(error.message);
        process.exitCode = EXIT.findings;
      }
    });
}

export function addLock(profiles: Command): void {
  profiles
    .command("lock")
    .summary("approve every version by recording its hash")
    .description(
      "approve every version by recording its hash. A hash covers the front matter, the template, the parent's hash and the text under the defaults, but not comments or the order of keys. Built-in profiles are locked too. One that an upgrade changes stops the load, and one that it adds is not served until you lock again",
    )
    .addOption(dirOption)
    .action(async ({ dir }) => {
      const { LOCK_FILE, lockProfiles } = await import("@zerolayer/profiles");
      const changes = await lockProfiles(dir);
      const file = join(dir, LOCK_FILE);
      printTable(changes.map(({ kind, id }) => [kind, id]));
      console.log(changes.length > 0 ? `Wrote ${file}.` : `${file} is up to date.`);
      if (changes.some(({ kind }) => kind !== "added")) {
        console.error(
          "warning: Live conversations on a changed or removed version may fail. A new version beside the old one is safe.",
        );
      }
    });
}
