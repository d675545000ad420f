import { rmSync } from "node:fs";
import { writeLicenses } from "@zerolayer/licenses";
import { build } from "esbuild";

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
  metafile: true,
  logLevel: "warning",
});
writeLicenses(metafile, "dist");
