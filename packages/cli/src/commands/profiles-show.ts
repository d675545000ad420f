import type { Command } from "@commander-js/extra-typings";
import {
  dirOption,
  folderOf,
  formatOption,
  loadDraft,
  loadDrafts,
  PROFILE_ARGUMENT,
  printJson,
  printTable,
} from "./profiles-shared.ts";

export function addList(profiles: Command): void {
  profiles
    .command("list")
    .description("list your profiles and the built-in ones")
    .addOption(dirOption)
    .addOption(formatOption)
    .action(async ({ dir, format }) => {
      const { compareWithLock } = await import("@zerolayer/profiles");
      const set = await loadDrafts(dir);
      if (format === "json") return printJson(set.list());

      const changes = folderOf(dir) === undefined ? [] : await compareWithLock(set, dir);
      const unapproved = new Set(changes?.map(({ id }) => id));
      const ownFirst = set.latest().sort((a, b) => Number(a.builtIn) - Number(b.builtIn));
      const rows = ownFirst.map(({ name, builtIn, file, description }) => {
        const versions = set
          .versions(name)
          .map(({ id, version }) => (unapproved.has(id) ? `${version}*` : version));
        return [name, versions.join(", "), builtIn ? "built in" : file, description];
      });
      printTable([["NAME", "VERSIONS", "SOURCE", "DESCRIPTION"], ...rows]);
      if (unapproved.size > 0)
        console.log("\n* Differs from the lock. See `zerolayer profiles check`.");
    });
}

export function addShow(profiles: Command): void {
  profiles
    .command("show")
    .description("show a profile's params, settings and template, with all that it inherits")
    .argument("<profile>", PROFILE_ARGUMENT)
    .addOption(dirOption)
    .addOption(formatOption)
    .action(async (reference, { dir, format }) => {
      const { describeRange, describeUse } = await import("@zerolayer/profiles");
      const [profile, set] = await loadDraft(dir, reference);
      const { file, hash, parent, defaults, tools, guards, exemptTools, allowUnscanned } = profile;
      const settings = {
        file,
        hash,
        extends: parent?.id,
        defaults,
        tools,
        guards,
        exempt_tools: exemptTools,
        allow_unscanned: allowUnscanned,
        gate: profile.gate,
        cache: profile.cache,
      };
      const template = profile.templates.map(({ body }) => body).join("\n\n");
      if (format === "json") return printJson({ ...set.describe(profile), ...settings, template });

      console.log(`${profile.id}  ${profile.description}`.trim());
      const shown = Object.entries(settings)
        .map(([key, value]) => [
          key,
          typeof value === "string" ? value : JSON.stringify(value ?? []),
        ])
        .filter(([, text = ""]) => !["[]", "{}", "false"].includes(text));
      printTable(shown, "Settings");
      const params = [...profile.params.values()].flatMap((param) => [
        [param.name, `${describeRange(param.schema)}; ${describeUse(param)}`],
        ...(param.schema.description ? [["", param.schema.description]] : []),
      ]);
      printTable(params, "Params");
      console.log(`\nTemplate\n${template.replace(/^(?=.)/gm, "  ")}`);
    });
}
