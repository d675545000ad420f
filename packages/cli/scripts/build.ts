import { rmSync } from "node:fs";
import { writeLicenses } from "@zerolayer/licenses";
import { build, type Plugin } from "esbuild";

/**
 * A chunk that is split off for a CommonJS module has only a default export. Google's HTTP client
 * imports its proxy agent by name, so that import gets a module which has the name.
 */
const namedProxyAgent: Plugin = {
  name: "named-proxy-agent",
  setup(bundler) {
    bundler.onResolve({ filter: /^https-proxy-agent$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path, namespace: "named", pluginData: resolveDir } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "named" }, ({ pluginData }) => ({
      contents: 'export { HttpsProxyAgent } from "https-proxy-agent";',
      resolveDir: pluginData,
    }));
  },
};

// One bundle starts several times faster than a tree of modules. Splitting keeps each command from
// loading what only the others need.
rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { zerolayer: "src/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Native parsers cannot be bundled. Only `migrate` loads them. SQLite's native driver is not
  // listed, because a thread loads it by name at run time.
  external: ["@ast-grep/*"],
  conditions: ["@zerolayer/source"],
  // CommonJS dependencies still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  // write-file-atomic hashes this CommonJS global into the name of its temporary file.
  define: { __filename: "import.meta.url" },
  plugins: [namedProxyAgent],
  metafile: true,
  logLevel: "warning",
});
writeLicenses(metafile, "dist");
