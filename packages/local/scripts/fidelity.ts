// Compiles profiles, and prints how well each stands for its text on the held-out questions.
// Usage: fidelity.ts [--gate] [--rope-offset] [PROFILE...]
// A profile is a built-in that has a subject, or `long`. With none, all of those built-ins are measured.
import { parseArgs } from "node:util";
import { loadProfiles, variantsOf } from "@zerolayer/profiles";
import heldOut from "./held-out.json" with { type: "json" };
import { longProfile } from "./long-profile.ts";
import { scratchFolder, startEngine } from "./support.ts";

const { values: flags, positionals } = parseArgs({
  options: { gate: { type: "boolean" }, "rope-offset": { type: "boolean" } },
  allowPositionals: true,
});
const questions: Record<string, string[]> = heldOut.questions;
// The long profile covers every subject, so it gets the first two questions of each.
const mixed = Object.values(questions).flatMap((each) => each.slice(0, 2));

const engine = await startEngine();
const builtIns = await loadProfiles();
await using folder = await scratchFolder();
for (const name of positionals.length > 0 ? positionals : Object.keys(questions)) {
  const profile = name === "long" ? (await longProfile(engine, 2000)).profile : builtIns.get(name);
  const report = await engine.compile({
    profile: { id: profile.id, hash: profile.hash },
    ...variantsOf(profile),
    check: questions[name] ?? mixed,
    alpha: flags.gate ? { short: 1, long: 1, long_from: 1 } : undefined,
    ropeOffset: flags["rope-offset"] === true,
    folder: folder.path,
    minFidelity: 0,
  });
  console.log(JSON.stringify({ ...report, file: undefined }));
}
