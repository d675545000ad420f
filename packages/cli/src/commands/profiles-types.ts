import { type Command, Option } from "@commander-js/extra-typings";
import type { Profile, ProfileSet } from "@zerolayer/profiles";
import { dirOption, loadDrafts } from "./profiles-shared.ts";

export function addTypes(profiles: Command): void {
  profiles
    .command("types")
    .summary("print types that make a wrong profile name or param a compile error")
    .description(
      "print types that make a wrong profile name or param a compile error. They cover your own profiles, or the built-in ones if you have none",
    )
    .addOption(
      new Option("--lang <language>", "the language of the types")
        .choices(["typescript", "python", "go"] as const)
        .default("typescript" as const),
    )
    .option("--built-in [names...]", "add these built-in profiles, or with no names all of them")
    .addOption(dirOption)
    .action(async ({ dir, lang, builtIn }) => {
      const { printProfileTypes } = await import("@zerolayer/codegen/profiles");
      const set = await loadDrafts(dir);
      process.stdout.write(printProfileTypes(set, choose(set, builtIn), lang));
    });
}

/** The user's own profiles, and the built-in ones that were asked for. */
function choose(set: ProfileSet, builtIn: string[] | true | undefined): readonly Profile[] {
  if (builtIn === true) return set.all;
  if (!builtIn && set.all.every((profile) => profile.builtIn)) {
    console.error("You have no profiles of your own, so these are the built-in profiles' types.");
    return set.all;
  }
  const asked = (builtIn ?? []).flatMap((reference) => {
    const profile = set.get(reference);
    return reference === profile.name ? set.versions(reference) : [profile];
  });
  return set.all.filter((profile) => !profile.builtIn || asked.includes(profile));
}
