// A scan has four stages. `sites/` finds the calls that send a system prompt, in files that
// `languages/` translates to one syntax tree. `resolve/` works out each prompt's text, in which a
// "hole" is a part known only at run time. `proposals.ts` makes a profile of each text, with a
// param for each hole. `patch/` then rewrites the calls that can be changed safely.
import { statSync } from "node:fs";
import { ZerolayerError } from "@zerolayer/wire";
import { duplicatesAmong } from "./advice/duplicates.ts";
import { notesOn } from "./advice/notes.ts";
import { suggestionsFor } from "./advice/suggestions.ts";
import { Codebase } from "./codebase.ts";
import { patchFor } from "./patch/patch.ts";
import { Project } from "./project.ts";
import { promptsOf } from "./prompts.ts";
import { type Proposal, Proposals } from "./proposals.ts";
import type { Report } from "./report.ts";
import { findSites, type Progress } from "./sites/find.ts";
import { placeOf } from "./syntax/read.ts";
import { breakagesAt } from "./upstream.ts";

export interface MigrateOptions {
  /** Makes the suggested params part of the profiles. */
  takeSuggestions?: boolean;
  /** The day that decides which models are retired. By default the model table's own. */
  asOf?: string;
  /** Is called very often during a scan, so it should return quickly. */
  onProgress?(progress: Progress): void;
}

export interface Migration {
  report: Report;
  profiles: Proposal[];
  /** For `git apply`, in the scanned folder. Empty if no call can be changed. */
  patch: string;
}

/** Reads a folder of code and plans its move to profiles. It writes nothing and runs nothing. */
export function planMigration(folder: string, options: MigrateOptions = {}): Migration {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    const message = `${folder}: This is not a folder. Give the folder that holds the code.`;
    throw new ZerolayerError("invalid_file", message);
  }
  const project = new Project(folder);
  const code = new Codebase(project);
  const sites = findSites(code, options.onProgress);
  const { prompts, unresolved } = promptsOf(sites);
  const proposals = new Proposals(project);
  const planned = prompts.flatMap(
    (prompt) =>
      code.attempt(prompt.origin, () => {
        const suggestions = suggestionsFor(prompt.parts);
        const { name } = proposals.for(prompt, options.takeSuggestions ? suggestions : []);
        return { ...prompt, suggestions, name };
      }) ?? [],
  );
  const profileOfUse = new Map(planned.flatMap(({ uses, name }) => uses.map((use) => [use, name])));
  const { diff, instructions } = patchFor(profileOfUse, code);

  const report: Report = {
    files: code.files.length,
    prompts: planned.map(({ origin, parts, uses, suggestions, name }) => ({
      ...placeOf(origin),
      profile: name,
      text: parts.map((part) => (typeof part === "string" ? part : `{{ ${part.param} }}`)).join(""),
      params: [...(uses[0]?.params.keys() ?? [])],
      suggestions: suggestions.map(({ param, value, sentence }) => ({
        param,
        value,
        sentence: sentence.text,
      })),
      notes: notesOn(parts),
      calls: uses.map((use) => ({
        ...placeOf(use.site.call),
        api: use.site.api,
        patched: !instructions.has(use),
        instruction: instructions.get(use),
      })),
    })),
    unresolved: unresolved.map(({ origin, reason, site }) => ({
      ...placeOf(origin),
      reason,
      call: placeOf(site.call),
    })),
    duplicates: duplicatesAmong(prompts).map(({ kind, prompts }) => ({
      kind,
      places: prompts.map(({ origin }) => placeOf(origin)),
    })),
    upstream: sites.flatMap((site) => {
      const breakages = code.attempt(site.call, (cx) => breakagesAt(site, options.asOf, cx)) ?? [];
      return breakages.map((each) => ({ ...placeOf(site.call), ...each }));
    }),
    skipped: project.skipped,
    minified: code.minified,
  };
  return { report, profiles: proposals.all, patch: diff };
}
