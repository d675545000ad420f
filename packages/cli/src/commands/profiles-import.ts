import type { Command } from "@commander-js/extra-typings";
import { dirOption, printTable } from "./profiles-shared.ts";

export function addImport(profiles: Command): void {
  profiles
    .command("import")
    .summary("make a profile from each prompt that is kept as text or Markdown")
    .description(
      "make a profile from each prompt that is kept as text or Markdown. Braces and front matter stay as text, and a byte order mark is dropped. If a name belongs to a different profile, or any file cannot be imported, nothing is written",
    )
    .argument(
      "<files...>",
      "files of UTF-8 text, each with one prompt of up to a million characters",
    )
    .option(
      "--name <name>",
      "the profile's name, for a single file (default: the file's name, after its folder's name if two files share it)",
    )
    .addOption(dirOption)
    .action(async (files, { dir, name }) => {
      const { importProfiles } = await import("@zerolayer/profiles");
      const imported = await importProfiles(files, dir, { name });
      printTable(
        imported.map(({ created, file, source }) => [
          created ? "created" : "unchanged",
          file,
          `from ${source}`,
        ]),
      );
      if (imported.some(({ created }) => created))
        console.log("Review them, then approve them with `zerolayer profiles lock`.");
    });
}
