import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The licence notices of the packages that went into a bundle, as one text. */
export function licenseNotices(metafile: { inputs: object }): string {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

/** A bundle copies its dependencies' code, so it must carry their notices. */
export function writeLicenses(metafile: { inputs: object }, outdir: string): void {
  writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), licenseNotices(metafile));
}
