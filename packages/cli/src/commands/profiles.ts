import type { Command } from "@commander-js/extra-typings";
import { addCompile } from "./profiles-compile.ts";
import { addDiff } from "./profiles-diff.ts";
import { addExplain } from "./profiles-explain.ts";
import { addImport } from "./profiles-import.ts";
import { addCheck, addLock } from "./profiles-lock.ts";
import { addRender } from "./profiles-render.ts";
import { addList, addShow } from "./profiles-show.ts";
import { addTypes } from "./profiles-types.ts";

export function addProfiles(program: Command): void {
  const profiles = program
    .command("profiles")
    .description("work with profiles: typed, versioned replacements for system prompts");
  for (const add of [
    addList,
    addShow,
    addRender,
    addImport,
    addCheck,
    addLock,
    addDiff,
    addTypes,
    addExplain,
    addCompile,
  ]) {
    add(profiles);
  }
}
