import { defineConfig } from "vitest/config";
import root from "../../../../vitest.config.ts";

// These checks need Helm and Compose, so `.ci/deployment` runs them, and `npm test` does not.
export default defineConfig({
  ...root,
  test: { ...root.test, include: ["packages/gateway/test/deployment/*.check.ts"] },
});
