import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@zerolayer/testing/paths";
import { checkCompatibility } from "./compatibility.ts";

if (existsSync(join(ROOT, ".git"))) {
  const { compatible, report } = await checkCompatibility(ROOT);
  console.log(report);
  if (!compatible) process.exitCode = 1;
} else {
  console.log("Skipped the compatibility check: it needs the git history.");
}
