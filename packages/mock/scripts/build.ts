import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { writeLicenses } from "@zerolayer/licenses";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** These are bundled, since finding and reading each one's files would delay every start. */
const NEEDED_AT_START = ["lru-cache", "mime"];

rmSync("dist", { recursive: true, force: true });
execSync("tsc --emitDeclarationOnly", { stdio: "inherit" });

// Every test file imports the mock. With the checker it is hundreds of modules, which take several
// times as long to load as one bundle. Splitting keeps what only some scripts need out of it.
const { metafile } = await build({
  entryPoints: Object.values(manifest.exports).map((entry) => entry["@zerolayer/source"]),
  outbase: "src",
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["@zerolayer/source"],
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
    (name) => !name.startsWith("@zerolayer/") && !NEEDED_AT_START.includes(name),
  ),
  minifyWhitespace: true,
  sourcemap: true,
  metafile: true,
  logLevel: "warning",
});
writeLicenses(metafile, "dist");
