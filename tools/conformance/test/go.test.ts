import { join } from "node:path";
import { go, noGo, ROOT } from "@zerolayer/testing";
import { describe } from "vitest";
import { conformance } from "../src/suite.ts";

describe.skipIf(noGo())("Go", () =>
  conformance(async () => {
    const driver = join(ROOT, "tools/conformance/dist/go-driver");
    await go(join(ROOT, "tools/conformance/drivers/go"), ["build", "-o", driver]);
    return [driver];
  }),
);
