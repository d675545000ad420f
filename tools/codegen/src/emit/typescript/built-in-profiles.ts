import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GeneratedFile } from "../emitter.ts";
import { documented, sourceFile } from "./print.ts";

/** The CLI is one bundle, so the built-in profiles travel as code and not as files. */
export function embedProfiles(folder: string): GeneratedFile {
  const files = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const entries = files.sort().map((name) => {
    const text = readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
    return `  "${name}": \`${text.replace(/[\\`]|\$(?=\{)/g, "\\$&")}\`,\n`;
  });
  return sourceFile("profiles/src/gen/built-in.ts", [
    documented(
      "The text of each built-in profile, by file name.",
      `export const builtInFiles: Record<string, string> = {\n${entries.join("")}};`,
    ),
  ]);
}
