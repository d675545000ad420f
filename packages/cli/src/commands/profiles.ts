import type { Command } from "@commander-js/extra-typings";
import { addDiff } from "./profiles-diff.ts";
import { addExplain } from "./profiles-explain.ts";
import { addCheck, addLock } from "./profiles-lock.ts";
import { addRender } from "./profiles-render.ts";
import { dirOption, loadDrafts } from "./profiles-shared.ts";
import { addList, addShow } from "./profiles-show.ts";

export function addProfiles(program: Command): void {
  const profiles = program
    .command("profiles")
    .description("work with profiles: typed, versioned replacements for system prompts");
  for (const add of [
    addList,
    addShow,
    addRender,
    addCheck,
    addLock,
    addDiff,
    addTypes,
    addExplain,
  ]) {
    add(profiles);
  }
}

function addTypes(profiles: Command): void {
  profiles
    .command("types")
    .description("print types that make a wrong profile name or param a compile error")
    .option("--lang <language>", "the language of the types", "typescript")
    .addOption(dirOption)
    .action(async ({ dir, lang }) => {
      const { printTypes } = await import("@zerolayer/profiles");
      process.stdout.write(printTypes(await loadDrafts(dir), lang));
    });
}
