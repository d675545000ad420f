import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@zerolayer/testing/paths";
import { manifestOf } from "./packing.ts";
import { run } from "./run.ts";

/** What carries the version and is no package of the workspace. A Go module's version is a tag. */
const FOLLOWERS = ["package.json", "packages/sdk-python/pyproject.toml", "deploy/chart/Chart.yaml"];

run("changeset", ["version"]);
const { version } = manifestOf("packages/cli");
for (const file of FOLLOWERS.map((path) => join(ROOT, path))) {
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(/(?<=^ *"?version"?(?::| =) "?)\d[\w.-]*/m, version),
  );
}
console.log(`Every package is at ${version}. Commit that, and tag it v${version}.`);
