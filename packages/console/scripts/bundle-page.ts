// Bundles the console's page into a module, so that no server reads a file to serve it.
import { buildSync } from "esbuild";
import writeFileAtomic from "write-file-atomic";

function bundled(name: string, entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [`src/page/${entry}`],
    bundle: true,
    format: "esm",
    target: "es2023",
    conditions: ["@zerolayer/source"],
    write: false,
  });
  return `export const ${name} = ${JSON.stringify(outputFiles[0]?.text)};\n`;
}

// A test that is already running may import the file at any moment.
writeFileAtomic.sync(
  "src/server/page-bundle.js",
  bundled("SCRIPT", "main.ts") + bundled("STYLE", "styles/index.css"),
);
