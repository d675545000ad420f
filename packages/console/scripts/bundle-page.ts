// Bundles the console's page into a module, so that no server reads a file to serve it.
import { licenseNotices } from "@zerolayer/licenses";
import { buildSync } from "esbuild";
import writeFileAtomic from "write-file-atomic";

const { outputFiles, metafile } = buildSync({
  entryPoints: ["src/page/main.tsx"],
  outdir: "page",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  conditions: ["@zerolayer/source"],
  jsx: "automatic",
  jsxImportSource: "preact",
  legalComments: "none",
  metafile: true,
  write: false,
});

const outputOf = (extension: string): string =>
  outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";

// Each browser gets a copy of the libraries, so their notices are in the script itself. An HTML
// parser turns CRLF into LF, after which the script would no longer have its hash.
const notices = licenseNotices(metafile).replaceAll("\r", "").replaceAll("*/", "* /");
const script = `${outputOf(".js")}/*! This page includes these libraries.\n\n${notices}*/`;

// A test that is already running may import the file at any moment.
writeFileAtomic.sync(
  "src/server/page-bundle.js",
  `export const SCRIPT = ${JSON.stringify(script)};\n` +
    `export const STYLE = ${JSON.stringify(outputOf(".css"))};\n`,
);
