import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@zerolayer/testing";
import Slugger from "github-slugger";
import { expect, test } from "vitest";

const tracked = (...patterns) =>
  execFileSync("git", ["ls-files", "-z", "--", ...patterns], { cwd: ROOT, encoding: "utf8" })
    .split("\0")
    .filter((file) => file && !file.endsWith("CHANGELOG.md") && !file.includes("/test/"));
const proseOf = (file) => readFileSync(join(ROOT, file), "utf8").replace(/^```.*?^```/gms, "");
const linksIn = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(
    ([, path, anchor]) => ({
      target: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );

function anchorsIn(page) {
  const slugger = new Slugger();
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugger.slug(heading));
}

test("every link in a page leads to a file, and to a heading that it has", () => {
  const broken = tracked("README.md", "*/README.md", "docs/*.md").flatMap((page) =>
    linksIn(page)
      .filter(
        ({ target, anchor }) =>
          !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor)),
      )
      .map(({ target, anchor }) => `${page}: ${target}#${anchor ?? ""}`),
  );
  expect(broken).toEqual([]);
});

test("every page that the code names exists", () => {
  const broken = tracked(
    "*.ts",
    "*.py",
    "*.go",
    "*.proto",
    "*.yaml",
    "*.yml",
    "Dockerfile",
  ).flatMap((file) =>
    (readFileSync(join(ROOT, file), "utf8").match(/(?<![\w/])docs\/[\w/-]+\.md/g) ?? [])
      .filter((page) => !existsSync(join(ROOT, page)))
      .map((page) => `${file}: ${page}`),
  );
  expect(broken).toEqual([]);
});

test("the index lists every page", () => {
  const listed = new Set(linksIn("docs/README.md").map(({ target }) => target));
  expect(tracked("docs/*.md").filter((page) => !listed.has(page))).toEqual(["docs/README.md"]);
});
