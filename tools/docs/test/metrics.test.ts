import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@zerolayer/testing";
import { expect, test } from "vitest";

// The page comes from a running gateway, so it would miss a metric whose feature is off there.
test("the reference has every metric that the gateway's source names", () => {
  const args = ["grep", "-ohE", '"zerolayer_[a-z_]+[a-z]"', "packages/gateway/src"];
  const names = execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).match(/\w+/g);
  const page = readFileSync(join(ROOT, "docs/reference/metrics-and-alerts.md"), "utf8");
  expect(names.filter((name) => !page.includes(`| \`${name}\` |`))).toEqual([]);
});
