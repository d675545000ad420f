import { defineConfig } from "vitest/config";
import root from "../../vitest.config.ts";

export default defineConfig({
  ...root,
  test: {
    ...root.test,
    include: ["packages/local/test/model/*.test.ts"],
    exclude: [],
    env: { ORT_DISABLE_TELEMETRY: "1" },
    globalSetup: ["tools/testing/src/build-cli.ts", "packages/local/test/model/fetch-model.ts"],
    // Each file gives its model one thread.
    maxWorkers: 2,
    testTimeout: 120_000,
  },
});
