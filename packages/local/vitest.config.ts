import { defineConfig } from "vitest/config";
import root from "../../vitest.config.ts";

export default defineConfig({
  ...root,
  test: {
    ...root.test,
    include: ["packages/local/test/*.test.ts"],
    exclude: [],
    env: { ORT_DISABLE_TELEMETRY: "1" },
    // One model at a time, which has the processor to itself and is downloaded once.
    fileParallelism: false,
    hookTimeout: 600_000,
    testTimeout: 120_000,
  },
});
