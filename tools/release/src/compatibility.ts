import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import readChangesets from "@changesets/read";
import { breakingChanges, loadModel } from "@zerolayer/codegen";
import { run } from "./run.ts";

const MANIFEST = "packages/cli/package.json";

export interface Verdict {
  compatible: boolean;
  report: string;
}

/** A schema change that breaks the last release needs a changeset that says so. */
export async function checkCompatibility(root: string): Promise<Verdict> {
  const { version } = JSON.parse(readFileSync(join(root, MANIFEST), "utf8"));
  // A release is the commit that set its version.
  const release = run(
    "git",
    ["log", "-1", "--format=%H", `-S"version": "${version}"`, "--", MANIFEST],
    root,
  );
  if (!release)
    return { compatible: true, report: "There is no release to compare the schema with." };

  const changes = changesSince(release, root);
  if (changes.length === 0)
    return { compatible: true, report: `The schema is compatible with ${version}.` };
  const changesets = await readChangesets(root);
  const compatible = changesets.some(({ releases }) =>
    releases.some(({ type }) => type === "major"),
  );
  const advice = compatible
    ? "A major changeset covers that."
    : "Undo that, or add a major changeset with the upgrade step: npx changeset";
  return {
    compatible,
    report: `The schema breaks ${version}:\n  ${changes.join("\n  ")}\n${advice}`,
  };
}

/** buf sees the binary form. The generator's model also has the options, which decide the JSON. */
function changesSince(release: string, root: string): string[] {
  const released = mkdtempSync(join(tmpdir(), "zerolayer-"));
  try {
    run("git", ["archive", "-o", join(released, "proto.tar"), release, "proto"], root);
    run("tar", ["-xf", "proto.tar"], released);
    const [older, newer] = [join(released, "proto"), join(root, "proto")];
    const buf = spawnSync("buf", ["breaking", newer, "--against", older], { encoding: "utf8" });
    if (buf.error || buf.stderr) throw buf.error ?? new Error(buf.stderr);
    return [
      ...buf.stdout.split("\n").filter(Boolean),
      ...breakingChanges(loadModel(older), loadModel(newer)),
    ];
  } finally {
    rmSync(released, { recursive: true });
  }
}
