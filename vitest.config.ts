import { defaultServerConditions } from "vite";
import { defaultExclude, defineConfig } from "vitest/config";

// No test may pick up a real key or address from the developer's shell.
for (const name of Object.keys(process.env)) {
  if (name.startsWith("ANTHROPIC_")) delete process.env[name];
}

// Vitest hands these to Node, where `module` would pick builds that only a bundler can load.
const nodeConditions = defaultServerConditions.filter((condition) => condition !== "module");

export default defineConfig({
  ssr: { resolve: { conditions: ["@zerolayer/source", ...nodeConditions] } },
  test: {
    include: ["{packages,tools,examples}/*/{src,test}/**/*.test.ts"],
    // These need ONNX Runtime and a model: see `npm run test:model`.
    exclude: [...defaultExclude, "packages/local/test/model/**"],
    globalSetup: "tools/testing/src/build-cli.ts",
    // Many tests wait on a server, so every core gets a worker.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
