import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@zerolayer/testing";
import { expect, test } from "vitest";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("each result in the README is one that a tutorial shows, and so is tested", () => {
  const tutorials = readdirSync(join(ROOT, "docs/tutorials")).map((name) =>
    read(`docs/tutorials/${name}`),
  );
  const results = [...read("README.md").matchAll(/```text\n(.*?)```/gs)].map(([, text]) => text);
  expect(results).toHaveLength(tutorials.length);
  for (const result of results) expect(tutorials.join("")).toContain(result);
});
