import { join } from "node:path";
import {
  GO_SDK,
  GO_TIMEOUT,
  go,
  gofmt,
  noGo,
  noRecordings,
  ROOT,
  readRecordings,
  tempDir,
} from "@zerolayer/testing";
import { createEventDecoder, eventsToMessage } from "@zerolayer/wire";
import { describe, expect, test } from "vitest";

describe.skipIf(noGo())("Go", { timeout: GO_TIMEOUT }, () => {
  test.each([
    "packages/sdk-go",
    "tools/conformance/drivers/go",
    "tools/conformance/official/go",
    "tools/bench/peers/go",
  ])("gofmt leaves %s as it is", (folder) => expect(gofmt(join(ROOT, folder))).toBe(""));

  test.each(["packages/sdk-go", "tools/conformance/drivers/go"])(
    "go vet passes %s",
    async (folder) => expect(await go(join(ROOT, folder), ["vet", "./..."])).toBe(""),
  );

  test("go test passes", async () => {
    const printed = await go(GO_SDK, ["test", "-count=1", "-vet=off", "./..."]);
    expect(printed).toMatch(/^ok\s+zerolayer\s/m);
  });

  test("only the envelope links anything but the standard library", async () => {
    const format = "{{if not .Standard}}{{.Module.Path}}{{end}}";
    const modules = await go(GO_SDK, ["list", "-deps", "-f", format, ".", "./zerolayertest"]);
    expect(new Set(modules.trim().split("\n"))).toEqual(new Set(["zerolayer"]));
  });

  test.skipIf(noRecordings)("real traffic is read, and written back as it came", async () => {
    const recordings = readRecordings()
      .filter(({ status, path }) => status === 200 && !path.includes("count_tokens"))
      .map((each) => ({
        ...each,
        response: each.response ?? eventsToMessage(createEventDecoder()(each.sse)),
      }));
    const dir = tempDir({ "recordings.json": JSON.stringify(recordings) });
    const env = { ZEROLAYER_GO_RECORDINGS: join(dir, "recordings.json") };
    const printed = await go(GO_SDK, ["test", "-vet=off", "-v", "-run", "Recordings"], env);
    expect(printed.match(/--- PASS: TestRecordings\//g)).toHaveLength(recordings.length);
  });
});
