import { fileURLToPath } from "node:url";
import { noPython, python } from "@zerolayer/testing/python";
import { describe } from "vitest";
import { conformance } from "../src/suite.ts";

const driver = fileURLToPath(new URL("../drivers/python.py", import.meta.url));

describe.skipIf(noPython).each(["sync", "async"])("Python, %s", (mode) => {
  conformance(async () => [await python(), driver, mode]);
});
