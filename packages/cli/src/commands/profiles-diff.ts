import type { Command } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";
import {
  dirOption,
  formatOption,
  loadDraft,
  PROFILE_ARGUMENT,
  printJson,
  printTable,
} from "./profiles-shared.ts";

const DESCRIPTION = `compare two versions, with all that they inherit. It exits with 1 if a change is breaking or weaker.

A change is breaking if a request that worked may be refused:

- The profile has a new name, or loses its default max_tokens.
- A param is removed, becomes required or restricted, or gets a narrower range or another pattern.
- Consent becomes required, max_context_window shrinks, or JSON output is turned on or off.
- A guard is new or stricter, or unscanned input becomes refused.

A change is weaker if something that was stopped may get through:

- A param stops being restricted, or a restricted one gets another default or a wider range.
- A param with "strict" or "safety" in its name gets a lower default.
- An enforced param is removed or may be weaker, or user_consent becomes true by default.
- A detector, pattern or direction loses its guard. A rewritten pattern counts as lost.
- An action moves down the order block, restart, redact.
- A tool becomes exempt, or unscanned input becomes allowed.

Anything else is safe, including new text`;

export function addDiff(profiles: Command): void {
  profiles
    .command("diff")
    .summary(
      "compare two versions, and exit with 1 if the change breaks callers or weakens protection",
    )
    .description(DESCRIPTION)
    .argument("<before>", PROFILE_ARGUMENT)
    .argument("<after>", PROFILE_ARGUMENT)
    .addOption(dirOption)
    .addOption(formatOption)
    .action(async (first, second, { dir, format }) => {
      const { diffProfiles, openProfile } = await import("@zerolayer/profiles");
      const [before, set] = await loadDraft(dir, first);
      const diff = diffProfiles(before, await openProfile(set, second));
      if (diff.breaking || diff.weakens) process.exitCode = EXIT.findings;
      if (format === "json") return printJson(diff);

      if (diff.patch) console.log(diff.patch);
      printTable(
        diff.changes.map(({ breaking, weakens, message }) => [
          weakens ? "weaker" : breaking ? "breaking" : "safe",
          message,
        ]),
      );
      if (diff.changes.length === 0) console.log("Nothing changes for callers.");
      else console.log(diff.breaking ? "\nThis breaks callers." : "\nThis breaks no caller.");
      if (diff.weakens) console.log("This weakens protection.");
    });
}
