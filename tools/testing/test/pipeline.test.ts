import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tempDir } from "../src/index.ts";
import { machineHash } from "../src/machine.ts";

test("a pass is not reused once a program is installed or a recording changes", () => {
  const env = { PATH: tempDir(), ZEROLAYER_RECORDINGS: tempDir({ "messages.jsonl": "{}" }) };
  const hashes = [machineHash(env), machineHash(env)];
  writeFileSync(join(env.PATH, "redis-server"), "");
  hashes.push(machineHash(env));
  writeFileSync(join(env.ZEROLAYER_RECORDINGS, "messages.jsonl"), "{}\n{}");
  hashes.push(machineHash(env));
  expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 0, 2, 3]);
});

test("every build has the schema among its inputs, and the tests have all that they read", () => {
  const plan = execFileSync(
    join(ROOT, "node_modules/.bin/turbo"),
    ["run", "build", "test", "--dry=json"],
    { cwd: ROOT, env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" }, maxBuffer: 2 ** 26 },
  );
  const tasks = new Map(JSON.parse(plan).tasks.map((task) => [task.taskId, task]));
  const inputsOf = (id) => {
    const ids = new Set([id]);
    for (const each of ids) for (const next of tasks.get(each).dependencies) ids.add(next);
    return [...ids].flatMap((each) => {
      const { directory, inputs } = tasks.get(each);
      return Object.keys(inputs).map((path) => join(directory, path));
    });
  };

  const builds = [...tasks.keys()].filter(
    (id) => id.endsWith("#build") && tasks.get(id).directory.startsWith("packages"),
  );
  expect(builds).toContain("zerolayer#build");
  for (const id of builds)
    expect(inputsOf(id), id).toContain("proto/zerolayer/messages/v1/request.proto");
  expect(inputsOf("@zerolayer/testing#test")).toEqual(
    expect.arrayContaining([
      "README.md",
      "docs/guides/sdk-go.md",
      "fixtures/cases/requests.jsonl",
      "packages/sdk-go/go.mod",
      "packages/wire/test/envelope.test.ts",
      "vitest.config.ts",
    ]),
  );
});
